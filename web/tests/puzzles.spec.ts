// The page on puzzles other than the 3×3×3.

import { expect, HARD, THREE, test, type Visitor } from "./visitor";

const KPUZZLE = JSON.stringify({
  name: "Pair",
  orbits: [{ orbitName: "P", numPieces: 2, numOrientations: 1 }],
  defaultPattern: { P: { pieces: [0, 1], orientation: [0, 0] } },
  moves: { A: { P: { permutation: [1, 0], orientationDelta: [0, 0] } } },
});

const isOn = (visitor: Visitor, puzzle: string) => expect(visitor.button(`Puzzle: ${puzzle}`)).toBeVisible();
const shows = ({ page }: Visitor, words: string | RegExp) =>
  expect(page.locator("#cube")).toHaveAttribute("aria-label", words);
const openChooser = ({ page }: Visitor) => page.getByRole("button", { name: /^Puzzle: / }).click();

test("each puzzle is chosen, and its turns move the stickers as the library does", async ({
  visitor,
  page,
}) => {
  const trials: [puzzle: string, moves: string, firstTurn: string][] = [
    ["2x2x2", "R U' F2 x", "the right face clockwise, as seen from the right"],
    ["4x4x4", "2R' Uw2 3Fw y", "the second layer from the right anticlockwise"],
    ["5x5x5", "M 2U Fw'", "the middle layer clockwise, as seen from the left"],
    ["6x6x6", "3Rw2 3U F", "the three right layers half way round"],
    ["7x7x7", "3D 3Lw' B", "the third layer from the bottom clockwise"],
    ["supercube", "U R' M", "the top face clockwise"],
    ["pyraminx", "U' l B R", "the two layers at corner U 120° anticlockwise"],
    ["skewb", "R U' x L", "the layer at corner R 120° clockwise"],
    ["megaminx", "BL2' R++ D-- U", "the BL face 144° anticlockwise, as seen from the BL face"],
    ["fto", "BR U' L", "the BR face 120° clockwise"],
  ];
  for (const [puzzle, moves, firstTurn] of trials) {
    await openChooser(visitor);
    await visitor.button(puzzle).click();
    await expect(visitor.latest).toContainText(`puzzle ${puzzle}`);
    await shows(visitor, `A solved ${puzzle}`);
    await visitor.run(moves);
    await shows(visitor, new RegExp(`^A ${puzzle}\\. The `));
    const played = (await page.locator("#cube").getAttribute("aria-label")) ?? "";
    await visitor.button("To the start").click();
    await expect(page.locator("#step")).toContainText(`Turn ${firstTurn}`);
    // Cycles have no turns, so all their colours come from the library.
    await visitor.run(await visitor.run(`exact ${moves}`).then((text) => text.replace(/\s*\[\d+]$/, "")));
    await expect(page.locator("#turns button")).toHaveCount(0);
    await shows(visitor, played);
  }
});

test("the menu scrambles and solves, and typing has a preview", async ({ visitor, page }) => {
  await visitor.run("puzzle pyraminx");
  await visitor.input.fill("U l");
  await expect(page.locator("#backdrop")).toHaveAttribute("data-preview", "  [3]");
  await shows(visitor, /^A pyraminx\./);
  await visitor.input.fill("");
  await visitor.choose("Scramble the puzzle");
  await visitor.choose("Solve the last result");
  await expect(page.locator("#step")).toContainText("The puzzle is solved.");
});

test("a supercube is solved however it is held, but not with a twisted centre", async ({ visitor }) => {
  await visitor.run("puzzle supercube; (uc)++");
  await shows(visitor, /^A supercube\./);
  await visitor.run("x y");
  await shows(visitor, "A solved supercube");
});

test("points and definitions have no picture, and a sheet in JSON still loads", async ({ visitor, page }) => {
  await visitor.run("R");
  await openChooser(visitor);
  await page.getByRole("spinbutton").fill("5");
  await page.keyboard.press("Enter");
  await isOn(visitor, "points 5");
  await expect(page.locator("#stage")).toBeHidden();
  await visitor.open("three.tws", THREE, 'puzzle "three.tws"');
  await isOn(visitor, "Three");
  await visitor.open("pair.json", KPUZZLE, 'puzzle "pair.json"');
  await isOn(visitor, "Pair");

  // A definition may have any file name, and the name of a built-in puzzle.
  await openChooser(visitor);
  const picker = page.waitForEvent("filechooser");
  await visitor.button("Open a definition…").click();
  const buffer = Buffer.from(THREE.replace("Three", "3x3x3"));
  await (await picker).setFiles({ name: "mine.txt", mimeType: "", buffer });
  await isOn(visitor, "3x3x3");
  expect(await visitor.run("A")).toContain("P_1");
  await expect(page.locator("#stage")).toBeHidden();

  await visitor.run("puzzle 3x3x3");
  await shows(visitor, "A solved cube");
  await visitor.open("algs.json", '[{"name": "sexy", "alg": "R U R\' U\'"}]');
  await expect(visitor.latest.locator(".answer")).toContainText("sexy");
});

test("an error about another puzzle switches to it, and runs the statement again", async ({ visitor }) => {
  await visitor.run("https://alg.cubing.net/?puzzle=4x4x4&alg=Rw");
  await visitor.button("Switch to 4x4x4 and run it again").click();
  await shows(visitor, /^A 4x4x4\./);
  await visitor.run("memo R");
  await visitor.button("Switch to 3x3x3 and run it again").click();
  await expect(visitor.entries).toHaveCount(6);
  await expect(visitor.latest.locator(".picture > svg")).toBeVisible();
});

test("an earlier entry and an example are shown, and the puzzle stays", async ({ visitor, page }) => {
  await visitor.run("R; puzzle skewb");
  await visitor.button("Show this on the cube").click();
  await expect(page.locator("#other-puzzle")).toHaveText("3x3x3");
  await visitor.choose("Examples");
  await page.getByRole("button", { name: "What do two turns do?" }).click();
  await expect(visitor.latest.locator(".tag")).toHaveText("example on 3x3x3");
  await isOn(visitor, "skewb");
  expect(await visitor.run("R3")).toBe("Identity");
  await shows(visitor, "A solved skewb");
  await expect(page.locator("#other-puzzle")).toBeEmpty();
});

test("a case to practise and a painted cube bring back the 3x3x3", async ({ visitor, page }) => {
  await visitor.run('load "pll.sym"; puzzle fto');
  await page.getByRole("button", { name: "Scramble for" }).first().click();
  await expect(visitor.latest).toContainText("HTM");
  await visitor.run("puzzle fto");
  await visitor.button("Paint").click();
  await page.keyboard.type([..."grbowy"].map((colour) => colour.repeat(8)).join("\n"));
  await visitor.button("Solve it").click();
  await expect(visitor.latest).toContainText("solve state");
  await expect(visitor.entries.nth(-2)).toContainText("puzzle 3x3x3");
});

test("each tab keeps its puzzle and its names through a reload", async ({ visitor }) => {
  await visitor.open("three.tws", THREE, "puzzle");
  await visitor.run("joe = A");
  await visitor.stored();
  const second = await visitor.secondTab();
  await isOn(second, "Three");
  await second.run("puzzle megaminx; joe = R2");
  await second.reload();
  await shows(second, /^A megaminx\./);
  expect(await second.run("moves joe")).toContain("R2");
  await visitor.reload();
  await isOn(visitor, "Three");
  expect(await visitor.run("moves joe")).toMatch(/^A /);
  await visitor.run("puzzle 3x3x3");
  await visitor.reload();
  expect(await visitor.run("puzzle")).toMatch(/^3x3x3/);
});

test("a worker that is replaced has the puzzle of the one before", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    // A worker that does not hear Stop has to be ended.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: { type: string }) {
      if (request.type !== "stop") post.call(this, request);
    };
  });
  await visitor.reload();
  await visitor.run("puzzle supercube; joe = U");
  await visitor.start(`shortest ${HARD}`);
  await expect(visitor.latest).toContainText("shortest");
  await visitor.button("Stop").click();
  await visitor.finish();
  expect(await visitor.run("joe")).toContain("(uc)");
});

test("Names has those of the puzzle, which are forgotten, brought back and saved", async ({
  visitor,
  page,
}) => {
  await visitor.run("joe = F; puzzle skewb; joe = R");
  await visitor.button("Names").click();
  await expect(page.getByRole("dialog")).toContainText("There are more on 3x3x3.");
  await expect(page.locator("#belongings-names")).toHaveText("joe = R");
  await visitor.button("Forget joe").click();
  await page.keyboard.press("Escape");
  await expect(visitor.latest).toContainText("forget joe");
  await visitor.reload();
  await visitor.run("undo");
  const { operators } = JSON.parse(String(await visitor.download('save "all.sym"')));
  expect(operators).toMatchObject([{ puzzle: "skewb", moves: "R" }, { moves: "F" }]);
});

test("a scene that was stored before there were other puzzles still plays", async ({ visitor, page }) => {
  await visitor.run("R2' u");
  await shows(visitor, /^A cube\./);
  const expected = (await page.locator("#cube").getAttribute("aria-label")) ?? "";
  await visitor.stored();
  await page.evaluate(async () => {
    const request = indexedDB.open("cube");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const start = [..."URFDLB"].map((face) => face.repeat(9)).join("");
    const turns = [
      { name: "R2'", face: "R", quarters: [-2, 0, 0] },
      { name: "u", face: "U", quarters: [1, 1, 0] },
    ];
    const settings = request.result.transaction("settings", "readwrite").objectStore("settings");
    settings.put({ scene: { start, turns }, turns: 1 }, "place");
    request.result.close();
  });
  await visitor.reload();
  await expect(page.locator("#step")).toContainText("2 of 2: Turn the two top layers clockwise");
  await visitor.button("To the end").click();
  await shows(visitor, expected);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the keys are the moves of the puzzle", async ({ visitor }) => {
    await visitor.button("Puzzle: 3x3x3").tap();
    await visitor.button("7x7x7").tap();
    for (const name of ["3Rw", "2", "3Uw", "'"]) await visitor.button(name).tap();
    await expect(visitor.input).toHaveValue("3Rw2 3Uw'");
  });
});
