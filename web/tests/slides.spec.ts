// Pictures for the back of a room.

import type { Page } from "@playwright/test";
import { expect, test } from "./visitor";

test.use({ viewport: { width: 1920, height: 1080 } });

/** The height in pixels of the smallest text of the enlarged picture, and whether all of that is on the screen. */
const measured = (page: Page) =>
  page.locator("#enlarged-content > svg").evaluate((svg) => {
    const texts = [...svg.querySelectorAll("text")];
    const size = (text: SVGTextElement) =>
      Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
    const isInSight = ({ left, right, top, bottom }: DOMRect) =>
      left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return {
      smallest: Math.min(...texts.map(size)),
      isWhole: texts.length > 0 && texts.every((text) => isInSight(text.getBoundingClientRect())),
    };
  });

test("an enlarged picture has no text under 24 pixels", async ({ visitor, page }) => {
  const statements = [
    "distances to cross",
    "orders",
    "classes x, y",
    "table x, y",
    "cosets <x> in <x, y>",
    'fold(4, 4, "LTRB")',
    'fold(1, 16, "TTBB")',
    "draw <x, y>",
    "draw <R U' R' F, Identity> ignoring edges",
    "puzzle points 4; draw <(1,2), (2,3), (3,4)>",
    "puzzle points 12; draw <(1,2,3,4,5,6,7,8,9,10,11,12), (1,12)(2,11)(3,10)(4,9)(5,8)(6,7)>",
  ];
  for (const statement of statements) {
    await visitor.run(statement);
    await page.keyboard.press("F2");
    const { smallest, isWhole } = await measured(page);
    expect(smallest, statement).toBeGreaterThanOrEqual(24);
    expect(isWhole, statement).toBe(true);
    await page.keyboard.press("Escape");
    await expect(visitor.input).toBeFocused();
  }
});

test("the keyboard opens a picture, and goes to the one before it", async ({ visitor, page }) => {
  await visitor.run("table x2, y2");
  await visitor.run("classes x, y");
  await visitor.latest.getByRole("button", { name: /^Enlarge/ }).press("Enter");
  await expect(page.getByRole("dialog")).toContainText("The size of each class");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("dialog")).toContainText("The multiplication table");
  await expect(page.getByRole("dialog")).toContainText("table x2, y2");
});

test("a group leads on to its graph, which is no download and follows the dark colours", async ({
  visitor,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visitor.run("group R2, U2");
  await visitor.button("Cayley graph").click();
  await expect(visitor.latest.locator("svg .paper").first()).toHaveCSS("fill", "rgb(23, 25, 30)");
  await expect(visitor.latest.getByRole("link")).toHaveCount(0);
  expect(await visitor.run("structure x, y")).toContain("composition factors: Z3 Z2^3");
});

test("the cube fills the screen, stays hidden after a reload, and comes back when it is asked for", async ({
  visitor,
  page,
}) => {
  const cube = page.locator("#cube");
  await visitor.run("R U");
  await visitor.button("Enlarge the puzzle").press("Enter");
  expect((await cube.boundingBox())?.width).toBeGreaterThan(1800);
  await page.keyboard.press("Escape");
  await visitor.button("More").click();
  await page.getByRole("combobox", { name: "The cube" }).selectOption("Hidden");
  await visitor.reload();
  await expect(cube).toBeHidden();
  await visitor.button("Show this on the cube").click();
  await expect(cube).toBeVisible();
});
