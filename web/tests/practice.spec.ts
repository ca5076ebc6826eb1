// Practising cases and crosses.

import type { Locator, Page } from "@playwright/test";
import { draw, type Try, weightsOf } from "../src/cases/tries";
import { check } from "./rules";
import { expect, HARD, test, type Visitor } from "./visitor";

const pad = (page: Page, prompt: string): Locator =>
  page.getByRole("button", { name: new RegExp(`\\d ${prompt}$`) });

async function choose(visitor: Visitor, source: string): Promise<void> {
  await visitor.ready();
  await visitor.choose("Practise cases or crosses");
  await visitor.page.getByRole("combobox", { name: "What to practise" }).selectOption({ label: source });
}

/** Waits for a scramble, and gives it with its whole answer. */
async function lookUp({ page }: Visitor): Promise<[scramble: string, answer: string]> {
  await expect(pad(page, "Start")).toBeVisible();
  await expect(page.locator("#drill-answer")).toHaveText("");
  await page.getByRole("button", { name: "Answer", exact: true }).click();
  return [
    await page.locator("#drill-scramble").innerText(),
    await page.locator("#drill-answer code").innerText(),
  ];
}

test("slow and missed cases weigh more, and a draw goes by weight", () => {
  const tried = (seconds: number, isMissed = false): Try[] => [{ at: 0, seconds, isMissed }];
  const [quick = 0, usual = 0, slow = 0, missed = 0] = weightsOf([
    tried(1),
    tried(2),
    tried(3),
    tried(1, true),
  ]);
  expect([quick, usual, slow, missed]).toEqual([0.25, 1, 2.25, 3]);
  expect([0, 0.24, 0.25, 0.99].map((chance) => draw([1, 0, 3], chance))).toEqual([0, 0, 2, 2]);
});

test("a list gives one scramble after another, which its answers solve", async ({ visitor, page }) => {
  await visitor.run('load "pll.sym"');
  await page.getByRole("searchbox", { name: "Filter the list" }).fill("pll a");
  await visitor.run("puzzle fto; R");
  await visitor.button("Practise").click();
  await expect(page.locator("#practice-status")).toHaveText("2 of 2 cases");
  await visitor.button("Begin").click();
  const first = await lookUp(visitor);
  const names = [await page.locator("#drill-answer b").innerText()];
  await expect(visitor.button("Missed")).toHaveAttribute("aria-pressed", "true");
  await visitor.button("Skip").click();
  const second = await lookUp(visitor);
  names.push(await page.locator("#drill-answer b").innerText());
  expect(names.sort()).toEqual(["Aa_perm", "Ab_perm"]);
  await page.keyboard.press("Escape");
  expect(await visitor.run("last == R")).toBe("true");
  await visitor.run("puzzle 3x3x3");
  for (const moves of [first, second]) expect(await visitor.run(moves.join(" "))).toBe("Identity");
});

test("a key times a try, and the times last until they are forgotten", async ({ visitor, page }) => {
  await choose(visitor, "PLL");
  await page.getByRole("checkbox", { name: "All" }).uncheck();
  await expect(visitor.button("Begin")).toBeDisabled();
  await page.getByRole("checkbox", { name: "T_perm" }).check();
  await visitor.button("Begin").click();
  for (const prompt of ["Start", "Stop", "Next", "Start"]) {
    await expect(pad(page, prompt)).toBeFocused();
    await page.keyboard.press("Space");
  }
  await page.keyboard.press("j");
  await visitor.button("Missed").click();
  await expect(page.locator("#drill-answer")).toContainText(/T_permmean \d+\.\d\d s, 1 missed/);

  await visitor.reload();
  await visitor.choose("Practise cases or crosses");
  await expect(page.getByRole("checkbox", { name: /T_perm mean .* 1 missed/ })).toBeChecked();
  await expect(page.locator("#practice-status")).toHaveText("1 of 21 cases");
  page.once("dialog", (question) => question.accept());
  await visitor.button("Forget the times").click();
  await visitor.reload();
  await visitor.choose("Practise cases or crosses");
  await expect(page.getByRole("checkbox", { name: "T_perm", exact: true })).toBeChecked();
});

test("it goes on during a search, and after its names are forgotten in another tab", async ({
  visitor,
  page,
}) => {
  await visitor.run("cases oll, corners to solved");
  await visitor.start(`shortest ${HARD}`);
  await choose(visitor, "Your names");
  // To leave while a scramble is being made stops only that.
  await visitor.button("Begin").click();
  await visitor.button("Choose again").click();
  await visitor.button("Begin").click();
  await (await visitor.secondTab()).run("forget PLL_*");
  await lookUp(visitor);
  await page.keyboard.press("Escape");
  await visitor.button("Stop").click();
  await choose(visitor, "Your names");
  await expect(page.locator("#practice-status")).toContainText("None of your names");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("a thumb times a cross, whose answer comes a move at a time", async ({ visitor, page }) => {
    await choose(visitor, "COLL");
    await page.getByRole("checkbox", { name: "COLL H", exact: true }).tap();
    await expect(page.locator("#practice-status")).toHaveText("36 of 40 cases");
    await check(page);
    await page.getByRole("combobox", { name: "What to practise" }).selectOption("cross");
    await page.getByRole("combobox", { name: "Moves" }).selectOption("3");
    await visitor.button("Begin").tap();
    await pad(page, "Start").tap();
    await pad(page, "Stop").tap();
    await expect(pad(page, "Next")).toBeInViewport({ ratio: 1 });
    expect((await visitor.button("One move").boundingBox())?.y).toBeGreaterThan(740 / 2);
    const answer = page.locator("#drill-answer code");
    for (const shown of [/^\S+ …$/, /^\S+ \S+ …$/, /^\S+ \S+ \S+$/]) {
      await visitor.button("One move").tap();
      await expect(answer).toHaveText(shown);
    }
    await expect(visitor.button("Missed")).toHaveAttribute("aria-pressed", "false");
    await check(page);
    const moves = `${await page.locator("#drill-scramble").innerText()} ${await answer.innerText()}`;
    await visitor.button("Close").tap();
    expect(await visitor.run(`shortest ${moves} to cross top 1`)).toContain("* 0 HTM");
  });
});
