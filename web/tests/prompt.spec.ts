// Typing, and long work.

import { expect, HARD, test } from "./visitor";

test("an error is underlined at its place", async ({ visitor }) => {
  await visitor.run("joe = R");
  await visitor.run("/* é😀 */ U jeo U");
  await expect(visitor.latest.locator("u")).toHaveText("jeo");
  await expect(visitor.latest).toContainText("did you mean `joe`?");
});

test("a line is completed, coloured and previewed", async ({ visitor, page }) => {
  await visitor.input.fill("shor");
  await visitor.input.press("Tab");
  await expect(visitor.input).toHaveValue(/^shortest ?$/);
  await visitor.input.fill("R U");
  await expect(page.locator("#backdrop")).toHaveAttribute("data-preview", "  [105]");
  await expect(page.locator("#backdrop span").first()).toBeAttached();
  await expect(page.getByRole("group", { name: "Turns" })).toHaveText("RU");
});

test("a paste of several lines is read as the prompt reads it", async ({ visitor }) => {
  expect(await visitor.run("R U // first\nU' R';")).toBe("Identity");
  expect(await visitor.run("R U // first\nU4")).toBe("Identity");
  await visitor.start("[R,");
  await expect(visitor.page.locator("#open-lines")).toHaveText("[R,");
  expect(await visitor.run("R]")).toBe("Identity");
});

test("the deepest nesting that is allowed fits the stack", async ({ visitor }) => {
  expect(await visitor.run(`${"(".repeat(200)}R4${")".repeat(200)}`)).toBe("Identity");
  expect(await visitor.run(`${"[R:".repeat(200)}R4${"]".repeat(200)}`)).toBe("Identity");
  await visitor.run(`${"(".repeat(201)}R4${")".repeat(201)}`);
  await expect(visitor.latest).toContainText("200");
});

test("each engine finds what the program finds", async ({ visitor }) => {
  await visitor.run(`mix = ${HARD}`);
  await visitor.run("fix = solve mix");
  expect(await visitor.run("mix fix")).toBe("Identity");
  expect(await visitor.run("shortest (uf ur ub)")).toContain("9 HTM");
  expect(await visitor.run("shortest R U F2 D' L B2 R' D F' U2 L2 B D to solved")).toContain("13 HTM");
  expect(await visitor.run("distances R2, U2, F2")).toContain("2592");
});

test("Stop ends a search, and keeps the names", async ({ visitor, page }) => {
  await visitor.run("joe = R U");
  await visitor.start(`shortest ${HARD} to solved`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visitor.button("Stop").click();
  await visitor.finish();
  await expect(visitor.latest).toContainText("interrupted");
  expect(await visitor.run("last == R U")).toBe("true");
});

test("Stop works in a browser that cannot pause WebAssembly", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const Original = Blob;
    globalThis.Blob = class extends Original {
      constructor(parts: BlobPart[] = [], options?: BlobPropertyBag) {
        const preamble = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
        super(options?.type === "text/javascript" ? [preamble, ...parts] : parts, options);
      }
    };
  });
  await visitor.reload();
  await visitor.run("letters DF; joe = R U");
  await visitor.start(`shortest ${HARD} to solved`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visitor.input.press("Escape");
  await visitor.finish();
  await expect(visitor.latest).toContainText("the best known");
  expect(await visitor.run("joe last == R U R U")).toBe("true");
  expect(await visitor.run("letters")).toContain("buffers: DF");
});

test("a search that needs more than the budget says so", async ({ visitor, page }) => {
  await visitor.button("More").click();
  await page.getByLabel("Memory for searches").selectOption("100 MB");
  await visitor.run("distances R, U, F2");
  await expect(visitor.latest.locator(".message.error")).toBeVisible();
});
