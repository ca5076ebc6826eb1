// Nothing is lost: the browser's storage, files and links.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE } from "../tools/chromium";
import { expect, test } from "./visitor";

const PROGRAM = "../target/debug/cube";
/** The name `joe = R`, as version 1 of the storage and of links holds it. */
const JOE = JSON.parse(readFileSync("tests/joe.json", "utf8"));

const linkWith = (fields: object): string =>
  `${PAGE}#session=${gzipSync(JSON.stringify(fields)).toString("base64url")}`;

test("names and history survive a reload", async ({ visitor }) => {
  await visitor.run("joe = R U; bob = F; forget bob");
  await visitor.reload();
  expect(await visitor.run("moves joe")).toContain("R U");
  expect(await visitor.run("list")).not.toContain("bob");
  for (const _ of [1, 2, 3]) await visitor.input.press("ArrowUp");
  await expect(visitor.input).toHaveValue("joe = R U; bob = F; forget bob");
});

test("what version 1 stored is read whole", async ({ visitor, page }) => {
  await visitor.run("Identity");
  await page.evaluate(async (record) => {
    const request = indexedDB.open("cube");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction(["names", "files", "history", "settings"], "readwrite");
    transaction.objectStore("names").put({ record, time: 1 }, "joe");
    transaction.objectStore("files").put(new Blob(["Sexy: R U R' U'"]), "old.txt");
    transaction.objectStore("history").add("an old line");
    transaction.objectStore("settings").put(512_000_000, "budget");
  }, JOE);
  await visitor.reload();
  await expect(page.getByLabel("Memory for searches")).toHaveValue("512000000");
  await visitor.input.press("ArrowUp");
  await expect(visitor.input).toHaveValue("an old line");
  expect(await visitor.run("moves joe")).toContain("R  /* 1 HTM");
  expect(await visitor.run('load "old.txt"')).toContain("Sexy = ");
});

test("two tabs keep each other's names", async ({ visitor }) => {
  await visitor.run("one = R");
  const other = await visitor.secondTab();
  await other.run("two = U; both = F");
  await other.reload();
  await visitor.run("three = D; both = B");
  await expect(visitor.page.locator("#notices")).toContainText("both as both_2");
  await visitor.reload();
  expect(await visitor.run("one two three both both_2 == R U D B F")).toBe("true");
});

test("it goes on when storage is refused", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.locator("#notices")).toContainText("will not survive a reload");
  expect(await visitor.run("joe = R; joe4")).toBe("Identity");
});

test("it goes on when storage is full", async ({ visitor, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.run("joe = R");
  await expect(page.locator("#notices")).toContainText("storage is full");
  expect(await visitor.run("joe^4")).toBe("Identity");
});

test("a symbol file goes both ways between the page and the program", async ({ visitor }, info) => {
  const path = info.outputPath("mine.sym");
  writeFileSync(path, await visitor.download('joe = R U; save "mine.sym"'));
  execFileSync(PROGRAM, ["-e", `load "${path}"; bob = joe F; save "${path}"`]);
  await visitor.open("back.sym", readFileSync(path));
  expect(await visitor.run("moves bob")).toContain("R U F  /*");
});

test("export, draw and diagram give downloads", async ({ visitor }) => {
  expect(String(await visitor.download('joe = R; export "a.csv"'))).toContain("joe,R,1,1,1");
  expect(String(await visitor.download('draw R, "a.svg"'))).toMatch(/^<svg/);
  expect(String(await visitor.download('diagram R U R\', "b.svg"'))).toMatch(/^<svg/);
});

for (const name of ["sheet.xlsx", "sheet.ods"]) {
  test(`${name} opens as a gallery`, async ({ visitor }) => {
    await visitor.open(name, readFileSync(`../tests/fixtures/${name}`));
    await expect(visitor.latest.locator(".card").first()).toContainText("Sune");
  });
}

test("a dropped file is loaded", async ({ visitor, page }) => {
  await visitor.run("Identity");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Sexy: R U R' U'"], 'my "list".txt'));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(visitor.latest).toContainText("Sexy = ");
});

test("a link gives the same session, and leaves the visitor's names alone", async ({ visitor, page }) => {
  await visitor.run("joe = U");
  const scramble = await visitor.run("scramble");
  await visitor.button("More").click();
  await visitor.button("Share this session").click();
  await expect(page.getByLabel("Link", { exact: true })).not.toHaveValue("");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await visitor.run("joe = F");

  const guest = await visitor.secondTab(link);
  await expect(guest.page.getByRole("dialog")).toContainText("joe = U");
  await expect(guest.entries).toHaveCount(0);
  await guest.button("Run this session").click();
  await expect(guest.latest).toContainText(scramble);
  await visitor.reload();
  expect(await visitor.run("joe == F")).toBe("true");
});

test("a link of version 1 opens, and a damaged one says so", async ({ visitor }) => {
  const files = [["a.txt", btoa("Sexy: R U R' U'")]];
  const statements = ['load "a.txt"', "moves joe Sexy"];
  const link = linkWith({ version: 1, names: [JOE], chance: Array(32).fill(7), files, statements });
  const guest = await visitor.secondTab(link);
  await guest.button("Run this session").click();
  await expect(guest.latest).toContainText("R2 U R' U'");

  const unlucky = await visitor.secondTab(link.slice(0, -20));
  await expect(unlucky.page.locator("#notices")).toContainText("damaged");
});

test("users' text stays text", async ({ visitor, page }) => {
  const markup = "<img src=x onerror=document.title='hit'>";
  await visitor.open(`${markup}.csv`, `Name,Alg\n${markup},R U R' U'\nbad,R U R' ${markup}`);
  await visitor.run(`R /* ${markup} */ jeo`);
  await expect(visitor.latest).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
