// How the page leads someone who knows none of the language.

import { expect, HARD, test } from "./visitor";

test("a pasted scramble offers its next steps, with the cross in the visitor's colour", async ({
  visitor,
  page,
}) => {
  await visitor.run(HARD);
  const steps = page.getByRole("group", { name: "Next steps" }).first().getByRole("button");
  await expect(steps).toHaveText(["Solve", "Best white cross", "Fewest moves", "Blindfold memo"]);
  await visitor.button("More").click();
  await page.getByLabel("Your cross").selectOption("Green");
  await visitor.reload();
  await visitor.button("Best green cross").click();
  await expect(visitor.latest).toContainText("to cross on green");
  await expect(page.locator("#part")).toHaveText("green cross");

  await visitor.button("Blindfold memo").click();
  await expect(visitor.latest.locator("svg", { hasText: "Buffers" })).toContainText("UF, URF");
  await visitor.latest.getByRole("button", { name: "Change this statement" }).click();
  await expect(visitor.input).toHaveValue(`memo ${HARD}`);
});

test("a link to a reconstruction offers its stages, which play as one solve", async ({ visitor, page }) => {
  await visitor.run("https://alg.cubing.net/?setup=z2_F_U_R_U-_R-_F-_R_U-_R-&alg=R_U_R-_F_R_U_R-_U-_F-");
  await visitor.button("Show the stages").click();
  await expect(page.locator("#turns button")).toHaveCount(9);
  await expect(page.locator("#turns .part")).toHaveText(["pair 4", "OLL 45"]);
  await expect(page.locator("#hold")).toHaveText("yellow on top, green in front");
});

test("the place in a solution outlasts typing, and other answers", async ({ visitor, page }) => {
  await visitor.run("solve R U F D");
  await visitor.button("To the start").click();
  await visitor.button("Next turn").click();
  const step = page.locator("#step");
  await expect(step).toContainText("2 of 4");
  await visitor.input.fill("L2 B");
  await expect(step).toContainText("After 2 turns");
  await visitor.input.fill("");
  await expect(step).toContainText("2 of 4");
  await visitor.run("M2");
  await visitor.entries.first().getByRole("button", { name: "Show this on the cube" }).click();
  await expect(step).toContainText("2 of 4");
});

test("the caption is for the turn that is being made, at the chosen speed", async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.getByLabel("Speed").selectOption("0.25");
  await visitor.run("M2 y2");
  await visitor.reload();
  await expect(page.getByLabel("Speed")).toHaveValue("0.25");
  await visitor.button("To the start").click();
  const step = page.locator("#step");
  await expect(step).toHaveText(/middle layer half way round, about the axis through the left and the right/);
  const during = await visitor.button("Next turn").evaluate((next: HTMLElement) => {
    next.click();
    return document.getElementById("step")?.textContent;
  });
  expect(during).toContain("1 of 2");
  await expect(step).toHaveText(/2 of 2: .*whole cube .* through the top and the bottom/);
});

test("an arrow shows the next turn, and the view turns to a finished cross", async ({ visitor, page }) => {
  const picture = () => page.locator("#cube").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const shown = async (statement: string, control: string) => {
    await visitor.run(statement);
    await visitor.button(control).click();
    return picture();
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("#hold")).toContainText("white on top");
  const starts = [
    await shown("R", "To the start"),
    await shown("R'", "To the start"),
    await shown("R R'", "To the end"),
  ];
  expect(new Set(starts).size).toBe(3);
  expect(await shown("shortest R to cross", "To the end")).not.toBe(starts[2]);
  expect(await shown("shortest R to solved", "To the end")).toBe(starts[2]);
});

test("moves on the inverse are played, and named", async ({ visitor, page }) => {
  await visitor.run("shortest F R U to eo niss");
  await expect(page.locator("#part")).toHaveText("on the inverse of the scramble");
  await expect(page.locator("#turns button")).toHaveCount(1);
});
