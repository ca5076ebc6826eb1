// What a terminal cannot do: the cube, pictures and the painter.

import axe from "axe-core";
import { FACES } from "../src/cube/geometry";
import { expect, HARD, test, type Visitor } from "./visitor";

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
    await expect(visitor.latest.locator(".pictures svg").first()).toBeVisible();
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
  await expect(visitor.latest.locator(".pictures svg")).toContainText("X");
  await visitor.run('draw <R2, U2>, "pair.svg"');
  await expect(visitor.latest.locator(".pictures svg")).toBeVisible();
});

test("a set is a gallery, whose cases give scrambles to practise", async ({ visitor }) => {
  await visitor.run('load "coll.sym"');
  await expect(visitor.latest.locator(".card")).toHaveCount(40);
  await visitor.button("Scramble for COLL_H_1").click();
  await expect(visitor.latest).toContainText("HTM");
  expect(await visitor.run("identify last' to coll")).toContain("COLL H 1");
});

async function paint(visitor: Visitor, faces: string[]): Promise<void> {
  await visitor.button("Paint").click();
  await visitor.button("Row 1, column 1: not painted").focus();
  for (const letter of "FRBLUD") {
    const face = faces["URFDLB".indexOf(letter)] ?? "";
    for (const sticker of face.slice(0, 4) + face.slice(5))
      await visitor.page.keyboard.press(colourOf(sticker)[0] ?? "");
    if (letter !== "D") await visitor.page.keyboard.press("Enter");
  }
}

test("a painted cube is solved one turn at a time", async ({ visitor, page }) => {
  await paint(visitor, facesOf(await visitor.run("facelets R U F'")));
  await visitor.button("Solve it").click();
  await expect(page.locator("#step")).toContainText("1 of 3: Turn the front face clockwise");
  for (const _ of [1, 2, 3]) await visitor.button("Next turn").click();
  await expect(page.locator("#step")).toContainText("The cube is solved.");
});

test("a mistake is marked on the stickers that cause it", async ({ visitor, page }) => {
  const faces = facesOf(await visitor.run("facelets Identity"));
  faces[0] = "UUUUUUUBU";
  await paint(visitor, faces);
  await expect(page.locator("#paint-net .wrong")).toHaveCount(2);
  await expect(visitor.button("Solve it")).toBeDisabled();
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
] as const) {
  test.describe(`${width} pixels wide`, () => {
    test.use({ viewport: { width, height: 740 }, colorScheme, hasTouch: width < 500 });

    test("no view overflows, or breaks a rule of accessibility", async ({ visitor, page }) => {
      const check = async () => {
        await page.evaluate(axe.source);
        const { violations } = (await page.evaluate("axe.run()")) as axe.AxeResults;
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      await check();
      await visitor.run(`solve ${HARD}; jeo; distances R2, U2; show R; load "test.sym"; (UF UR UB)`);
      await check();
      for (const dialog of ["Paint", "Manual"]) {
        await visitor.button(dialog).click();
        await check();
        await page.keyboard.press("Escape");
      }
    });
  });
}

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
