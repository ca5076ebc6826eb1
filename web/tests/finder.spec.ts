// Finding a case from its painted top layer.

import { check } from "./rules";
import { expect, test, type Visitor } from "./visitor";

const SUNE = "R U R' U R U2 R'";

/** The keys for the top layer that some moves leave, with yellow on top. */
async function keysFor(visitor: Visitor, moves: string): Promise<string> {
  const stickers = (await visitor.run(`facelets ${moves}`)).replace(/\s/g, "");
  const sides = [18, 9, 45, 36].map((first) => stickers.slice(first, first + 3));
  const letters = [stickers.slice(0, 4), stickers.slice(5, 9), ...sides].join("");
  return letters.replace(/./g, (face) => "ygobr".charAt("UFRBL".indexOf(face)));
}

async function paint(visitor: Visitor, keys: string): Promise<void> {
  await visitor.choose("Find a case");
  await visitor.page.keyboard.type(keys);
}

test("a top layer in any turn gets its name, its turn of U and an algorithm", async ({ visitor, page }) => {
  const state = "U2 R U R' U' R' F R2 U' R' U' R U R' F' R U R' U R U2 R' U";
  await paint(visitor, await keysFor(visitor, state));
  const cases = page.getByRole("list", { name: "Cases" }).getByRole("listitem");
  await expect(cases.locator("b")).toHaveText([/^ZBLL AS/, "OLL 26", /^COLL AS/, /^CMLL AS/]);
  await expect(cases.first()).toContainText("The built-in ZBLL_AS");
  await check(page);
  const moves = await cases.first().locator("code").allInnerTexts();
  await page.keyboard.press("Escape");
  expect(await visitor.run(`identify (${state} ${moves.join(" ")})'`)).toContain("solved");
});

test("an own algorithm comes first on any puzzle, until it is forgotten", async ({ visitor, page }) => {
  const keys = await keysFor(visitor, `(${SUNE})' U`);
  await visitor.run(`sune = ${SUNE}; puzzle skewb`);
  await paint(visitor, keys);
  const first = page.getByRole("list", { name: "Cases" }).getByRole("listitem").first();
  await expect(first).toContainText(`Your suneFirst turn U'${SUNE}`);
  await page.keyboard.press("Escape");
  await visitor.run("puzzle 3x3x3; forget sune");
  await visitor.reload();
  await visitor.choose("Find a case");
  await expect(first).toContainText("The built-in ZBLL_S");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("yellow alone names an OLL, and an impossible layer gets its cause", async ({ visitor, page }) => {
    const tap = (name: string) => page.getByRole("button", { name }).tap();
    const status = page.locator("#finder-status");
    await visitor.ready();
    await visitor.choose("Find a case");
    for (const [row, column] of ["11", "12", "13", "21", "23", "32"])
      await tap(`row ${row}, column ${column}`);
    await tap("Front side, left");
    await expect(status).toHaveText("This is OLL 23.");
    await tap("row 3, column 3");
    await expect(status).toContainText("The twists of the corners do not cancel out.");
    await tap("Front side, right");
    await expect(status).toContainText("just one sticker of the top colour");
    await expect(page.getByRole("button", { name: "marked as a mistake" })).toHaveCount(3);
    await check(page);
    await visitor.button("Clear").tap();
    await expect(status).toContainText("Choose a colour");
  });
});
