// A list of cases is a place to work.

import { check } from "./rules";
import { expect, HARD, test } from "./visitor";

test("cards have headings, a count and a filter, before and after a reload", async ({ visitor, page }) => {
  await visitor.run('load "zbll.sym"');
  const cards = visitor.latest.locator(".card:visible");
  await expect(visitor.latest.getByText("472 cases")).toBeInViewport();
  await expect(cards.first()).toContainText("ZBLL_H_1");
  await expect(cards.first().locator("svg")).toBeInViewport();
  await expect(visitor.latest.getByRole("heading")).toHaveCount(7);
  await visitor.reload();
  await page.getByRole("searchbox", { name: "Filter the list" }).fill("zbll t");
  await expect(visitor.latest.getByText("72 of 472 cases")).toBeVisible();
  await expect(visitor.latest.getByRole("heading")).toHaveText(["ZBLL T"]);
  await expect(cards).toHaveCount(72);
  await page.getByRole("searchbox", { name: "Filter the list" }).fill("nothing");
  await expect(visitor.button("Print")).toBeDisabled();
});

test("a card has its algorithm as written, and plays its case with yellow on top", async ({
  visitor,
  page,
}) => {
  await visitor.run("mine = F [R, U] F'; list");
  const card = visitor.latest.locator(".card");
  await expect(card).toContainText("OLL 45");
  await expect(card).toContainText("F [R, U] F'");
  await card.click();
  await expect(page.locator("#turns button")).toHaveCount(6);
  await visitor.button("To the start").click();
  await expect(page.locator("#cube")).toHaveAttribute("aria-label", /The top is (\w+ ){4}yellow/);
  await visitor.button("To the end").click();
  await expect(page.locator("#cube")).toHaveAttribute("aria-label", "A solved cube");
});

test("the keyboard skips a list, and its text is a press away", async ({ visitor, page }) => {
  await visitor.run('load "pll.sym"');
  await check(page);
  await visitor.button("Skip the list").press("Enter");
  await page.keyboard.press("Tab");
  await expect(visitor.button("Show the examples")).toBeFocused();
  await expect(visitor.latest.locator(".row").first()).toBeHidden();
  await visitor.button("Text").click();
  await expect(visitor.latest.locator(".row").first()).toContainText("Aa_perm =");
  await expect(visitor.latest.locator(".row").first()).toBeVisible();
});

test("what the filter shows is saved and printed, on another puzzle and during a search", async ({
  visitor,
  page,
}) => {
  await visitor.run('load "pll.sym"');
  await page.getByRole("searchbox", { name: "Filter the list" }).fill("pll g");
  await visitor.run("forget Ga_perm");
  await visitor.run("puzzle skewb");
  const download = page.waitForEvent("download");
  await visitor.button("Save").click();
  const file = Buffer.concat(await (await (await download).createReadStream()).toArray());
  const names = JSON.parse(file.toString()).operators.map(({ name }: { name: string }) => name);
  expect(names).toEqual(["Gb_perm", "Gc_perm", "Gd_perm"]);
  await expect(page.locator("#notices")).toContainText("leaves out 1 name");
  await expect(visitor.button("Puzzle: skewb")).toBeVisible();

  await visitor.start(`puzzle 3x3x3; shortest ${HARD}`);
  await visitor.button("Print").click();
  await expect(page.frameLocator("#printed").locator("svg")).toHaveCount(3);
  await visitor.button("Stop").click();
  await visitor.finish();
  await visitor.run("forget Gb_perm Gc_perm Gd_perm");
  await visitor.button("Practise").click();
  await expect(page.locator("#notices")).toContainText("have been forgotten");
});

test("a list that is too long for pictures is still counted whole", async ({ visitor }) => {
  await visitor.run('load "zbll.sym"; load "oll.sym"; list');
  await expect(visitor.latest.getByText("529 cases")).toBeVisible();
});

test("three-cycles have their letters, and no scramble of another step's case", async ({ visitor, page }) => {
  await visitor.run("pairs corners");
  await expect(visitor.latest.locator(".card svg").first()).toContainText("AB");
  await expect(visitor.button("Print")).toBeVisible();
  await expect(page.getByRole("button", { name: /^(Scramble for|Practise$)/ })).toHaveCount(0);
});
