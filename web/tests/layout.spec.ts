// Every view fits every screen, and keeps the rules of accessibility.

import { gzipSync } from "node:zlib";
import { PAGE } from "../tools/chromium";
import { check } from "./rules";
import { expect, HARD, test } from "./visitor";

const SESSION = { version: 1, names: [], files: [], chance: Array(32).fill(0), statements: [HARD] };
const LINK = `${PAGE}#session=${gzipSync(JSON.stringify(SESSION)).toString("base64url")}`;

for (const [width, height, colorScheme] of [
  [1280, 740, "light"],
  [1024, 740, "dark"],
  [360, 740, "dark"],
  [320, 568, "light"],
  [740, 320, "light"],
  [568, 320, "dark"],
] as const) {
  test.describe(`${width} by ${height} pixels`, () => {
    test.use({ viewport: { width, height }, colorScheme, hasTouch: width < 1000 });

    test("no view overflows, or breaks a rule of accessibility", async ({ visitor, page }) => {
      await visitor.ready();
      await check(page);
      await visitor.run(
        `jeo; distances R2, U2; show R; load "test.sym"; (UF UR UB); save "a.sym"; solve ${HARD}`,
      );
      await check(page);
      await visitor.run("help");
      await visitor.button("More").click();
      await check(page);
      await visitor.button("Share this session").click();
      await expect(page.locator("#share-contents")).toContainText("carries");
      await check(page);
      await page.keyboard.press("Escape");
      for (const dialog of ["Puzzle: 3x3x3", "Paint", "Names", "Manual"]) {
        await visitor.button(dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        if (dialog === "Manual") {
          await page.getByRole("combobox", { name: "Page" }).selectOption("web");
        }
        await check(page);
        await page.keyboard.press("Escape");
      }
      await visitor.choose("Find a case");
      await page.keyboard.type("yyyyyyyyggobrgobbror");
      await expect(page.locator("#finder-status")).toContainText("This is");
      await check(page);
      await page.keyboard.press("Escape");
      await visitor.choose("Practise cases or crosses");
      await visitor.button("Begin").click();
      await visitor.button("Answer").click();
      await expect(page.locator("#drill-pad")).toBeInViewport({ ratio: 0.9 });
      await check(page);
      await page.keyboard.press("Escape");
      for (const text of [`shortest ${HARD}`, "R", "U", `solve ${HARD}`, "F"]) await visitor.start(text);
      await expect(visitor.button("Run none of these")).toBeVisible();
      await check(page);
      await expect(visitor.button("Stop")).toBeInViewport({ ratio: 1 });
      await visitor.button("Stop").click();
      await page.goto(LINK);
      await expect(visitor.button("Run this session")).toBeInViewport();
      await check(page);
    });

    test("the cube is large enough, and covers no button", async ({ visitor, page }) => {
      await visitor.run(HARD);
      const cube = await page.locator("#cube").boundingBox();
      expect(Math.min(cube?.width ?? 0, cube?.height ?? 0)).toBeGreaterThan(130);
      await visitor.button("To the start").click();
      await expect(visitor.button("Play")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#turns button").first()).toBeInViewport({ ratio: 0.9 });
    });
  });
}

test("help has the same text on a phone, where a row's words hang beside its first cell", async ({
  visitor,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await visitor.run("help")).toContain("prompt.\n\n  R U R' U'                    see what moves do");
  const row = visitor.latest.locator(".cells", { hasText: "Subgroups" });
  const [title, first, ...others] = await row
    .locator("span")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().left));
  expect(first).toBeGreaterThan((title ?? 0) + 60);
  expect(Math.min(...others)).toBeCloseTo(first ?? 0, -1);
});

test("the header is one line that fits, at every width", async ({ visitor, page }) => {
  for (let width = 320; width <= 900; width += 16) {
    await page.setViewportSize({ width, height: 740 });
    await expect(visitor.button("More")).toBeInViewport({ ratio: 0.99 });
    expect((await page.getByRole("banner").boundingBox())?.height).toBeLessThan(56);
  }
});
