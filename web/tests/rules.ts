// The rules that every view must keep.

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Fails if anything overflows, or breaks a rule of accessibility. */
export async function check(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = (await page.evaluate("axe.run()")) as axe.AxeResults;
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  const overflowing = await page
    .locator("html, header, nav, #more, #scroller, .sheet, .bar, .table")
    .evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.outerHTML.slice(0, 80)),
    );
  expect(overflowing).toEqual([]);
}
