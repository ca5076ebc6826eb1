// What a terminal cannot do: the cube, pictures and keys.

import { FACES } from "../src/cube/faces";
import { expect, HARD, test } from "./visitor";

const facesOf = (stickers: string): string[] => stickers.match(/[A-Z]{9}/g) ?? [];
const colourOf = (letter: string): string => FACES.find((face) => face.letter === letter)?.colour ?? "";

test("every kind of turn moves the stickers as the library does", async ({ visitor, page }) => {
  const moves = "U R' F2 D L' B M E' S2 r u' f l d2 b' x y' z2 R U";
  const faces = facesOf(await visitor.run(`facelets ${moves}`));
  await visitor.run(moves);
  const words = FACES.map(
    ({ side }, face) => `The ${side} is ${[...(faces[face] ?? "")].map(colourOf).join(" ")}.`,
  );
  await expect(page.locator("#cube")).toHaveAttribute("aria-label", `A cube. ${words.join(" ")}`);
});

test("a solution is played after its scramble, and can be shown again", async ({ visitor, page }) => {
  await visitor.run("solve R U");
  await expect(page.locator("#step")).toContainText("The cube is solved.");
  await visitor.run("F");
  await visitor.entries.first().getByRole("button", { name: "Show this on the cube" }).click();
  await visitor.button("To the start").click();
  await expect(page.locator("#step")).toContainText("1 of 2: Turn the top face anticlockwise");
});

test("answers appear as pictures beside their text", async ({ visitor }) => {
  for (const statement of ["identify R U R' U R U2 R'", "distances R2, U2", "show R", 'fold(2, 2, "RB")']) {
    expect(await visitor.run(statement)).not.toBe("");
    await expect(visitor.latest.locator(".picture > svg").first()).toBeVisible();
  }
  await visitor.run('load "pll.sym"');
  await expect(visitor.latest.locator(".card")).toHaveCount(21);
});

test("a solve's stages play one by one, and an insertion is marked", async ({ visitor, page }) => {
  await visitor.run(`solve ${HARD} to cross then f2l`);
  const stages = visitor.latest.locator(".row");
  await expect(stages).toHaveCount(3);
  const turns = (await stages.nth(1).textContent())?.split("//")[0]?.trim().split(" ") ?? [];
  await stages.nth(1).getByRole("button").click();
  await visitor.button("To the start").click();
  await expect(page.locator("#step")).toContainText(`1 of ${turns.length}:`);

  await visitor.run("insert F' R' after [R U R', D] R F");
  await expect(visitor.latest.locator("mark").first()).toHaveText("@1");
});

test("a memo has its lettered net, and a group its graph", async ({ visitor }) => {
  await visitor.run("memo R U");
  await expect(visitor.latest.locator(".picture > svg")).toContainText("X");
  await visitor.run('draw <R2, U2>, "pair.svg"');
  await expect(visitor.latest.locator(".picture > svg")).toBeVisible();
});

test("a set is a gallery, whose cases give scrambles to practise", async ({ visitor }) => {
  await visitor.run('load "coll.sym"');
  await expect(visitor.latest.locator(".card")).toHaveCount(40);
  await visitor.button("Scramble for COLL_H_1").click();
  await expect(visitor.latest).toContainText("HTM");
  expect(await visitor.run("identify last' to coll")).toContain("COLL H 1");
});

test("hints and help name the page's controls, and none of a terminal's", async ({ visitor, page }) => {
  for (const statement of ["clear", "cls x", "1. R U", "R\nU", "help", "help shortest"])
    await visitor.run(statement);
  const log = page.getByRole("log");
  await expect(log).toContainText("Clear the log is under More");
  await expect(log).toContainText("The button Stop ends it.");
  await expect(log).not.toContainText(/Ctrl|--[a-z]|quit|exit/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the keys type moves", async ({ visitor, page }) => {
    for (const name of ["R", "'", "U", "2"]) {
      await page
        .getByRole("group", { name: "Keys for moves" })
        .getByRole("button", { name, exact: true })
        .tap();
    }
    await expect(visitor.input).toHaveValue("R' U2");
  });
});
