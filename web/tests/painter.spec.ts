// The painter loses no painting, and calls a cube real only once it has checked that cube.

import type { Page } from "@playwright/test";
import { FACES } from "../src/cube/faces";
import { expect, HARD, test, type Visitor } from "./visitor";

const SOLVED = FACES.map(({ letter }) => letter.repeat(9));
const REAL = "This is a real cube.";

const statusOf = (page: Page) => page.getByRole("dialog").getByRole("status");
const facesOf = async (moves: string, visitor: Visitor): Promise<string[]> =>
  (await visitor.run(`facelets ${moves}`)).match(/[A-Z]{9}/g) ?? [];

/** The keys that paint each of these faces, in the painter's order. */
const keysFor = (faces: string[]): string[] =>
  [..."FRBLUD"]
    .map((letter) => faces["URFDLB".indexOf(letter)] ?? "")
    .map((face) => face.slice(0, 4) + face.slice(5))
    .map((face) => face.replace(/./g, (own) => FACES.find(({ letter }) => letter === own)?.colour[0] ?? ""));

async function paint(visitor: Visitor, faces: string[]): Promise<void> {
  await visitor.button("Paint").click();
  await visitor.page.keyboard.type(keysFor(faces).join("\n"));
}

/** Holds back what the page sends to its workers, until the result is called. */
async function holdQuestions(page: Page): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const held: [Worker, unknown][] = [];
    Worker.prototype.postMessage = function (request: unknown) {
      held.push([this, request]);
    };
    return () => {
      Worker.prototype.postMessage = post;
      for (const [worker, request] of held) worker.postMessage(request);
    };
  });
  return () => release.evaluate((release) => release());
}

test("Enter after the last sticker solves, one turn at a time", async ({ visitor, page }) => {
  await paint(visitor, await facesOf("R U F'", visitor));
  await page.keyboard.press("Enter");
  await expect(page.locator("#step")).toContainText("1 of 3: Turn the front face clockwise");
  for (const _ of [1, 2, 3]) await visitor.button("Next turn").click();
  await expect(page.locator("#step")).toContainText("The cube is solved.");
});

test("Enter solves after a mistake has been mended with the mouse", async ({ visitor, page }) => {
  await paint(visitor, ["UUUUUUUBU", ...SOLVED.slice(1)]);
  await expect(page.locator("#paint-net .wrong")).toHaveCount(2);
  await visitor.button("The white face, which has marked stickers").click();
  await visitor.button("Row 3, column 2: blue, marked as a mistake").click();
  await page.keyboard.press("Enter");
  await expect(visitor.latest).toContainText("0 HTM");
});

test("colour keys paint wherever the focus is", async ({ visitor, page }) => {
  await visitor.button("Paint").click();
  await page.getByRole("radio", { name: "blue" }).check();
  await page.keyboard.press("r");
  await statusOf(page).click();
  await page.keyboard.press("Y");
  await visitor.button("Close").focus();
  await page.keyboard.type("ogggggb");
  await expect(visitor.button("Row 1, column 1: blue")).toBeVisible();
  await visitor.button("Back").click();
  for (const [column, colour] of ["red", "yellow", "orange"].entries()) {
    await expect(visitor.button(`Row 1, column ${column + 1}: ${colour}`)).toBeVisible();
  }
});

test("cleared paintings can be restored, even after a reload", async ({ visitor, page }) => {
  await paint(visitor, SOLVED);
  await visitor.button("Clear").click();
  await page.keyboard.press("r");
  await visitor.button("Clear").click();
  await expect(statusOf(page)).toContainText("48 stickers to go");
  await visitor.reload();
  await visitor.button("Paint").click();
  for (const status of ["47 stickers to go", REAL, "47 stickers to go"]) {
    await visitor.button("Restore").click();
    await expect(statusOf(page)).toContainText(status);
  }
});

test("an impossible cube is refused during a search, and after a reload", async ({ visitor, page }) => {
  await visitor.start(`shortest ${HARD}`);
  await paint(visitor, ["UUUUUUUUD", ...SOLVED.slice(1)]);
  const expectRefusal = async () => {
    await page.keyboard.press("Enter");
    await expect(statusOf(page)).toContainText("No corner has these three colours in this order.");
    await expect(page.locator("#paint-net .wrong")).toHaveCount(3);
    await expect(visitor.button("Solve it")).toBeDisabled();
  };
  await expectRefusal();
  await visitor.reload();
  await visitor.button("Paint").click();
  await expectRefusal();
});

test("a cube is not real until the answer comes, and Enter waits for that", async ({ visitor, page }) => {
  const faces = await facesOf("R", visitor);
  const release = await holdQuestions(page);
  await paint(visitor, faces);
  await page.keyboard.press("Enter");
  await expect(statusOf(page)).toHaveText("Checking the stickers…");
  await release();
  await expect(page.locator("#step")).toContainText("1 of 1:");
});

test("a check that fails says so, and Solve it tries again", async ({ visitor, page }) => {
  const faces = await facesOf("R", visitor);
  const mend = await page.evaluateHandle(() => {
    const working = Worker;
    // The worker that answers questions is there already, so it has to fail first.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.dispatchEvent(new ErrorEvent("error"));
    };
    window.Worker = new Proxy(Worker, {
      construct() {
        throw new Error("no worker is left");
      },
    });
    return () => void Object.assign(window, { Worker: working });
  });
  await paint(visitor, faces);
  await page.keyboard.press("Enter");
  await expect(statusOf(page)).toHaveText("The stickers could not be checked: no worker is left.");
  await mend.evaluate((mend) => mend());
  await visitor.button("Solve it").click();
  await expect(page.locator("#step")).toContainText("1 of 1:");
});

test("a face that was copied upside down is said to be so", async ({ visitor, page }) => {
  const [top = "", ...others] = await facesOf(HARD, visitor);
  await paint(visitor, [[...top].reverse().join(""), ...others]);
  await expect(statusOf(page)).toContainText("The marked face seems to be upside down.");
  await expect(page.locator("#paint-net .wrong")).toHaveCount(8);
  await expect(visitor.button("The white face, which has marked stickers")).toBeVisible();
});
