// The page's main jobs. They run in each browser, from a file and from a server.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { HARD } from "../visitor";
import { expect, LATEST, test } from "./visitor";

test("a scramble is solved, and the buttons play the solution", async ({ visitor }) => {
  expect(await visitor.run("(R U)105")).toBe("Identity");
  expect(await visitor.run("mix = scramble; fix = solve mix; mix fix")).toBe("Identity");
  await visitor.run("solve R U F");
  await visitor.press("To the start");
  await visitor.sees("#step", "1 of 3");
  await visitor.press("Next turn");
  await visitor.sees("#step", "2 of 3");
  await visitor.press("Play");
  await visitor.sees("#step", "The cube is solved.");
});

test("names, the lettering, the log and undo survive a reload", async ({ visitor }) => {
  const memo = await visitor.run("letters DF, UBL; joe = [R, U]; joe = F; memo R U F");
  const log = await visitor.texts("#log article");
  await visitor.reload();
  expect(await visitor.texts("#log article")).toEqual(log);
  expect(await visitor.run("memo R U F")).toBe(memo);
  expect(await visitor.answerTo(() => visitor.press("Undo"))).toContain("restored `joe`");
  expect(await visitor.run("joe == [R, U]")).toBe("true");
});

test("files are opened, loaded after a reload, and saved", async ({ visitor }, info) => {
  const list = info.outputPath("mine.txt");
  writeFileSync(list, "Sexy: R U R' U'");
  expect(await visitor.answerTo(() => visitor.open(list))).toContain("Sexy = ");
  expect(await visitor.answerTo(() => visitor.open(resolve("../tests/fixtures/sheet.xlsx")))).toContain(
    "Sune",
  );
  await visitor.run("forget Sexy Sune");
  await visitor.reload();
  expect(await visitor.run('load "mine.txt"')).toContain("Sexy = ");
  expect(await visitor.run('load "sheet.xlsx"')).toContain("Sune = ");
  await visitor.run('save "all.sym"');
  expect(readFileSync(await visitor.downloaded("all.sym"), "utf8")).toMatch(/"Sexy".*"Sune"|"Sune".*"Sexy"/s);
});

test("Stop gives the best known answer, and keeps the names and the lettering", async ({ visitor }) => {
  await visitor.run("letters DF; joe = R U");
  expect(await visitor.stop(`shortest ${HARD} to solved`)).toContain("the best known");
  expect(await visitor.run("joe == R U")).toBe("true");
  expect(await visitor.run("letters")).toContain("buffers: DF");
});

test("the table of 29 MB is built, and kept for the next visit", async ({
  visitor,
  browserToDrive,
  isServed,
}) => {
  test.slow();
  const searchBuildsIt = async () => {
    await visitor.browser.executeScript(`
      window.shown = "";
      const line = document.getElementById("progress-text");
      new MutationObserver(() => (window.shown += line.textContent)).observe(line, { childList: true });`);
    expect(await visitor.run("shortest R U F2 D' L B2 R' D F' U2 L2 B D to solved")).toContain("13 HTM");
    return (await visitor.browser.executeScript<string>("return window.shown")).includes("29 MB");
  };
  expect(await searchBuildsIt()).toBe(true);
  // In WebKit, Stop starts a new worker, which can read the table only if the page is served.
  await visitor.stop(`shortest ${HARD} to solved`);
  expect(await searchBuildsIt()).toBe(browserToDrive === "webkit" && !isServed);
  expect(await visitor.texts(`${LATEST} .note`)).toEqual([]);
  await visitor.reload();
  // WebKit's windows are private here, and those store no blob.
  expect(await searchBuildsIt()).toBe(browserToDrive === "webkit");
});

test("an example runs apart from the visitor's names", async ({ visitor }) => {
  await visitor.answerTo(() => visitor.press("See all 21 PLL cases"));
  expect(await visitor.texts(`${LATEST} .card`)).toHaveLength(21);
  expect(await visitor.run("list")).not.toContain("T_perm");
});

test("a painted cube is solved", async ({ visitor }) => {
  await visitor.press("Paint");
  // This is the cube after U, in the painter's order of the faces.
  for (const face of ["rrrggggg", "bbbrrrrr", "ooobbbbb", "gggooooo", "wwwwwwww", "yyyyyyyy"]) {
    await (await visitor.find("#paint-face button")).sendKeys(face);
    if (face !== "yyyyyyyy") await visitor.press("Next face");
  }
  await visitor.press("Solve it");
  await visitor.sees("#step", "1 of 1: Turn the top face anticlockwise");
});

test("a shared session shows its receiver what its sender saw", async ({ visitor, isServed }) => {
  const seen = await visitor.run("joe = scramble; moves joe R");
  await visitor.press("More");
  await visitor.press("Share this session");
  if (isServed) {
    await visitor.sees("#share-copy:enabled");
    const link = await (await visitor.find("#share-link")).getProperty("value");
    await visitor.leave();
    await visitor.goTo(link);
  } else {
    await (await visitor.find("#share-file a")).click();
    const file = await visitor.downloaded("session.txt");
    await visitor.leave();
    await visitor.goTo(visitor.address);
    await visitor.open(file);
  }
  await visitor.press("Run this session");
  await visitor.sees(LATEST, seen);
});

test("two tabs see each other's names", async ({ visitor }) => {
  const { browser } = visitor;
  await visitor.run("one = R");
  await visitor.stored();
  const first = await browser.getWindowHandle();
  await browser.switchTo().newWindow("tab");
  await visitor.goTo(visitor.address);
  await visitor.run("two = one U");
  await visitor.stored();
  await browser.close();
  await browser.switchTo().window(first);
  expect(await visitor.run("two == R U")).toBe("true");
});
