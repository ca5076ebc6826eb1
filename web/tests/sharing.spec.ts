// A shared session shows its receiver what its sender saw, and carries nothing else.

import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { PAGE } from "../tools/chromium";
import { type Site, serve } from "../tools/server";
import { expect, HARD, THREE, test, Visitor } from "./visitor";

/** The name `joe = R`, as version 1 of links holds it. */
const JOE = JSON.parse(readFileSync("tests/joe.json", "utf8"));

let site: Site;

test.beforeAll(async () => {
  site = await serve();
});
test.afterAll(() => site.close());

const linkWith = (fields: object): string =>
  `${PAGE}#session=${gzipSync(JSON.stringify(fields)).toString("base64url")}`;
const carriedBy = (link: string): string =>
  String(gunzipSync(Buffer.from(link.replace(/.*#session=/, ""), "base64url")));
const answersOf = (visitor: Visitor): Promise<string[]> =>
  visitor.entries.locator(".answer").allTextContents();

async function linkOf(visitor: Visitor): Promise<string> {
  const field = visitor.page.getByLabel("Link", { exact: true });
  await expect(field).not.toHaveValue("");
  return field.inputValue();
}

/** Somebody else, with a storage of their own, who has opened the link and let it run. */
async function receiverOf(link: string, browser: Browser): Promise<Visitor> {
  const receiver = new Visitor(await (await browser.newContext()).newPage());
  await receiver.page.goto(link);
  await receiver.button("Run this session").click();
  await expect(receiver.latest).toBeAttached();
  await receiver.finish();
  return receiver;
}

test("a link carries the values that its statements read, and no others", async ({ visitor, browser }) => {
  const earlier = await visitor.secondTab(site.address);
  await earlier.run("used = [R, U]; secret = F2 B2; again = D2 L2; letters DF, UBL; scramble");
  await earlier.stored();
  const sender = await visitor.secondTab(site.address);
  await sender.open("algs.csv", "name,algorithm,remark\nSune,R U R' U R U2 R',confidential");
  const long = `moves ${"R U F' ".repeat(2000)} D`;
  const statements = [
    "last",
    "again = used Sune",
    "scramble",
    "fix = solve last",
    "scramble",
    "memo fix",
    long,
  ];
  for (const statement of [...statements, 'save "all.sym"', "undo", "fix", "help secret"])
    await sender.run(statement);
  await sender.choose("Share this session");
  await expect(sender.page.getByRole("dialog")).toContainText("used = [R, U]");
  const link = await linkOf(sender);
  expect(carriedBy(link)).not.toMatch(/confidential|F2 B2"|"D2 L2/);

  const [seen, shown] = [await answersOf(sender), await answersOf(await receiverOf(link, browser))];
  expect(shown.slice(0, -2)).toEqual(seen.slice(-shown.length, -2));
  expect(shown).toHaveLength(12);
});

test("the sender can leave out a statement or a value", async ({ visitor }) => {
  const sender = await visitor.secondTab(site.address);
  await sender.run("secret = F2 B2; open = R; secret open");
  await sender.choose("Share this session");
  const dialog = sender.page.getByRole("dialog");
  await dialog.getByRole("checkbox").first().uncheck();
  await expect(dialog).toContainText("2 statements and 0 values. Without the unticked values");
  expect(carriedBy(await linkOf(sender))).not.toContain("F2 B2");
  await dialog.locator(".cargo").getByRole("checkbox", { name: "secret = F2 B2" }).check();
  await expect(dialog).toContainText("2 statements and 1 value.");
  expect(carriedBy(await linkOf(sender))).toContain("F2 B2");
});

test("a list of all the names, an example and a stopped search look the same", async ({
  visitor,
  browser,
}) => {
  const sender = await visitor.secondTab(site.address);
  await sender.run("one = R; two = U; letters DF");
  await sender.choose("Clear the log");
  await sender.run("three = F; forget two; memo R");
  await sender.choose("Examples");
  await sender.page.getByRole("button", { name: "The 1992 session" }).click();
  await expect(sender.latest).toContainText("test2.sym");
  await sender.start(`shortest ${HARD} to solved`);
  await expect(sender.page.getByRole("progressbar")).toBeVisible();
  await sender.button("Stop").click();
  await sender.finish();
  const list = await sender.run("list");
  await sender.choose("Share this session");
  const receiver = await receiverOf(await linkOf(sender), browser);
  await expect(receiver.entries.nth(-2)).toContainText("interrupted");
  expect((await receiver.latest.locator(".answer pre").allTextContents()).join("\n")).toBe(list);
  expect(await receiver.run("letters")).toContain("buffers: DF");
});

test("a page that is a file gives a file, whose names take the place of none", async ({ visitor, page }) => {
  await visitor.run("joe = U; bob = F");
  await visitor.choose("Share this session");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the session" }).click();
  const session = Buffer.concat(await (await (await download).createReadStream()).toArray());
  await expect(page.getByLabel("Link", { exact: true })).toBeHidden();
  await page.keyboard.press("Escape");
  await visitor.run("joe = D; forget bob");

  await page.locator("#picker").setInputFiles({ name: "session.txt", mimeType: "", buffer: session });
  await visitor.button("Run this session").click();
  await expect(visitor.entries).toHaveCount(2);
  await visitor.finish();
  await visitor.button("Keep its names").click();
  await expect(page.locator("#notices")).toContainText("2 names added");
  await visitor.reload();
  expect(await visitor.run("joe joe_2 bob == D U F")).toBe("true");
});

test("names are not said to be kept where storage is refused", async ({ context }) => {
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const guest = new Visitor(await context.newPage());
  await guest.page.goto(linkWith({ version: 2, steps: [{ text: "joe = R" }] }));
  await guest.button("Run this session").click();
  await expect(guest.latest).toContainText("joe = (");
  await guest.button("Keep its names").click();
  await expect(guest.page.locator("#notices")).toContainText("could not be kept");
  await expect(guest.page.locator("#notices")).not.toContainText("added");
});

test("a link runs only the text that it shows, which may go on over several lines", async ({ visitor }) => {
  const steps = [{ text: "moves R\nU // mine", statements: ["moves F"] }];
  const guest = await visitor.secondTab(linkWith({ version: 2, steps }));
  await guest.button("Run this session").click();
  await expect(guest.latest).toContainText("R U  /* 2 HTM");
  await expect(guest.entries).toHaveCount(1);
});

test("a link of version 1 opens, and a damaged one says so", async ({ visitor }) => {
  const files = [["a.txt", btoa("Sexy: R U R' U'")]];
  const statements = ['load "a.txt" // mine', "scramble", "scramble", "moves joe Sexy"];
  const link = linkWith({ version: 1, names: [JOE], chance: Array(32).fill(7), files, statements });
  const guest = await visitor.secondTab(link);
  await expect(guest.page.getByRole("dialog")).toContainText("joe = R");
  await guest.button("Run this session").click();
  await expect(guest.latest).toContainText("R2 U R' U'");
  const [, first, second] = await answersOf(guest);
  expect(first).not.toBe(second);

  for (const damaged of [link.slice(0, -20), linkWith({ version: 2, steps: [{ text: "R", chance: [1] }] })]) {
    await expect((await visitor.secondTab(damaged)).page.locator("#notices")).toContainText("damaged");
  }
});

test("a link carries its puzzles, and their names can be kept", async ({ visitor, browser }) => {
  const earlier = await visitor.secondTab(site.address);
  await earlier.run("joe = F; puzzle skewb; joe = R; secret = L");
  await earlier.stored();
  const sender = await visitor.secondTab(site.address);
  await sender.run("joe U");
  await sender.open("three.tws", THREE, "puzzle");
  await sender.run("joe = A2; list; puzzle 3x3x3; joe; puzzle skewb; joe");
  await sender.choose("Share this session");
  const link = await linkOf(sender);
  expect(carriedBy(link)).not.toContain("secret");
  const receiver = await receiverOf(link, browser);
  await expect(receiver.entries).toHaveCount(8);
  expect(await answersOf(receiver)).toEqual((await answersOf(sender)).slice(-8));
  await expect(receiver.button("Puzzle: skewb")).toBeVisible();

  await receiver.button("Keep its names").click();
  await expect(receiver.page.locator("#notices")).toContainText("3 names added");
  await receiver.button("Back to mine").click();
  await expect(receiver.button("Puzzle: 3x3x3")).toBeVisible();
  expect(await receiver.run("puzzle Three; list")).toContain("joe = ");
});

test("a definition goes with a statement on it, though its choice does not", async ({ visitor, browser }) => {
  const sender = await visitor.secondTab(site.address);
  await sender.open("three.tws", THREE, "puzzle");
  const answer = await sender.run("A2");
  await sender.choose("Share this session");
  await sender.page.getByRole("checkbox", { name: "three.tws" }).uncheck();
  await expect(sender.page.locator("#share-steps li").last()).toContainText("1 puzzle definition");
  expect(await answersOf(await receiverOf(await linkOf(sender), browser))).toEqual([answer]);
});
