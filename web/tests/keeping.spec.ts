// Nothing is lost: the browser's storage, and files.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PAGE } from "../tools/chromium";
import { expect, HARD, test, Visitor } from "./visitor";

const PROGRAM = "../target/debug/cube";
/** The name `joe = R`, as version 1 of the storage holds it. */
const JOE = JSON.parse(readFileSync("tests/joe.json", "utf8"));

test("names and history survive a reload", async ({ visitor }) => {
  await visitor.run("joe = R U; bob = F; forget bob");
  await visitor.reload();
  expect(await visitor.run("moves joe")).toContain("R U");
  expect(await visitor.run("list")).not.toContain("bob");
  for (const _ of [1, 2, 3]) await visitor.input.press("ArrowUp");
  await expect(visitor.input).toHaveValue("joe = R U; bob = F; forget bob");
});

test("after a reload the page is as it was", async ({ visitor, page }) => {
  await visitor.run("letters DF, UBL; joe = [R, U]; joe = F");
  const memo = await visitor.run("memo R U F");
  await visitor.run("solve R U F");
  await visitor.button("To the start").click();
  await visitor.button("Next turn").click();
  await visitor.button("More").click();
  await page.getByLabel("Colours").selectOption("Dark");
  await page.keyboard.press("Escape");
  await visitor.button("Paint").click();
  await visitor.button("Row 1, column 1: not painted").click();
  const log = await visitor.entries.allTextContents();

  await visitor.reload();
  await expect(visitor.entries).toHaveText(log);
  await expect(page.locator("#step")).toContainText("2 of 3");
  await expect(page.getByLabel("Colours")).toHaveValue("dark");
  expect(await visitor.run("last == F' U' R'")).toBe("true");
  expect(await visitor.run("memo R U F")).toBe(memo);
  await visitor.button("Undo").click();
  await expect(visitor.latest).toContainText("restored `joe`");
  await visitor.reload();
  expect(await visitor.run("joe == [R, U]")).toBe("true");
  expect(await visitor.run("undo")).toBe("removed `joe`");
  await visitor.button("Paint").click();
  await expect(visitor.button("Row 1, column 1: white")).toBeVisible();
});

test("the log can be cleared, and the names stay", async ({ visitor }) => {
  await visitor.run("joe = R");
  await visitor.choose("Clear the log");
  await visitor.reload();
  expect(await visitor.run("joe == R")).toBe("true");
  await expect(visitor.entries).toHaveCount(1);
});

test("a long journal is shortened, and keeps its history", async ({ visitor, page }) => {
  await visitor.run(Array.from({ length: 500 }, (_, number) => `joe = R${number}; `).join(""));
  const entries = async () => {
    const request = indexedDB.open("cube");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const count = request.result.transaction("journal").objectStore("journal").count();
    await new Promise((resolve) => count.addEventListener("success", resolve));
    request.result.close();
    return count.result;
  };
  await visitor.run("bob = U");
  await expect.poll(() => page.evaluate(entries)).toBeLessThan(250);
  await visitor.reload();
  expect(await visitor.run("undo; undo; joe == R2")).toBe("true");
});

test("what version 1 stored is read whole", async ({ context }) => {
  // This page has the same storage as the calculator, and does not open it.
  const page = await context.newPage();
  await page.goto(new URL("../package.json", PAGE).href);
  await page.evaluate(async (record) => {
    const request = indexedDB.open("cube", 1);
    request.onupgradeneeded = () => {
      const create = (name: string) =>
        request.result.createObjectStore(name, { autoIncrement: name === "history" });
      const names = create("names");
      names.put({ record, time: 1 }, "joe");
      names.put({ record: { ...record, name: "ann" }, time: 2 }, "ann");
      names.put({ record: { name: "broken" }, time: 3 }, "broken");
      create("files").put(new Blob(["Sexy: R U R' U'"]), "old.txt");
      create("tables");
      create("history").add("an old line");
      create("settings").put(512_000_000, "budget");
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, JOE);
  await page.goto(PAGE);
  const visitor = new Visitor(page);
  await expect(page.getByLabel("Memory for searches")).toHaveValue("512000000");
  await visitor.input.press("ArrowUp");
  await expect(visitor.input).toHaveValue("an old line");
  expect(await visitor.run("each moves it")).toMatch(/^ann: R .*\njoe: R /);
  expect(await visitor.run('load "old.txt"')).toContain("Sexy = ");
  await expect(page.locator("#notices")).toContainText("broken");
});

test("two tabs see each other's names and files", async ({ visitor }) => {
  await visitor.run("one = R");
  const other = await visitor.secondTab();
  await other.run('two = one U; both = F; save "two.sym"');
  await other.stored();
  await visitor.run("both = B");
  await visitor.stored();
  expect(String(await other.download('save "all.sym"'))).toMatch(/"both".*"B".*"two".*"one"/s);
  expect(await other.run("undo; both == F")).toBe("true");
  await other.stored();
  expect(await visitor.run("both == F")).toBe("true");
  expect(await visitor.run('load "two.sym"')).toContain("one = ");
});

test("a database that the browser has closed is opened again", async ({ visitor, page }) => {
  await visitor.run("one = R");
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, parts);
    };
  });
  await visitor.run("two = U");
  await expect(page.locator("#notices")).toBeEmpty();
  await visitor.reload();
  expect(await visitor.run("one two == R U")).toBe("true");
});

test("the names and the files can be seen, searched and removed", async ({ visitor, page }) => {
  await visitor.open("mine.txt", "Sexy: [R, U]\nSledge: R' F R F'\nOther: F R U R' U' F'");
  await visitor.button("Names").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Sexy = [R, U]");
  await visitor.button("Remove mine.txt").click();
  await visitor.button("Put it back").click();
  await visitor.button("Remove mine.txt").click();
  await dialog.getByRole("searchbox").fill("s");
  await expect(dialog.getByRole("list", { name: "2 names" })).not.toContainText("Other");
  await visitor.button("Forget these 2 names").click();
  await expect(visitor.latest).toContainText("OK");
  await visitor.reload();
  expect(await visitor.run("list")).toMatch(/^Other = [^\n]*$/);
  await visitor.run('load "mine.txt"');
  await expect(visitor.latest).toContainText("no such file");
});

test("examples run apart from the visitor's names and files", async ({ visitor, page }) => {
  await visitor.run('T_perm = R; save "pll.sym"');
  await visitor.choose("Examples");
  await page.getByRole("button", { name: "See all 21 PLL cases" }).click();
  await expect(visitor.latest.locator(".card")).toHaveCount(21);
  await visitor.button("Scramble for T_perm").click();
  await expect(visitor.latest).toContainText("HTM");
  expect(await visitor.run("list")).toMatch(/^T_perm = .*\[4\]$/);
  await visitor.entries.getByRole("button", { name: "Keep its names" }).click();
  await expect(page.locator("#notices")).toContainText("21 names added");
  expect(await visitor.run("T_perm T_perm_2^2 == R")).toBe("true");
});

test("an example's names are kept together", async ({ visitor, page }) => {
  await page.getByRole("button", { name: "The 1992 session" }).click();
  await expect(visitor.latest).toContainText("test2.sym");
  await visitor.finish();
  await visitor.entries.getByRole("button", { name: "Keep its names" }).last().click();
  await expect(page.locator("#notices")).toContainText("3 names added");
});

test("a reload keeps a draft, and says what it has ended", async ({ visitor, page }) => {
  await visitor.start(`shortest ${HARD} to solved`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visitor.input.fill("joe = R U");
  await visitor.reload();
  await expect(visitor.input).toHaveValue("joe = R U");
  await expect(page.locator("#notices")).toContainText("ended what was running");
});

test("an entry that is made during a search waits, and runs after Stop", async ({ visitor, page }) => {
  await visitor.start(`shortest ${HARD} to solved; dropped = F`);
  await visitor.start("joe = R");
  await visitor.start("bob = U");
  await expect(page.getByRole("list", { name: "Waiting entries" })).toContainText("joe = R");
  await visitor.button("Do not run bob = U").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visitor.button("Manual").focus();
  await page.keyboard.press("Escape");
  await visitor.finish();
  await expect(visitor.entries.first()).toContainText("1 later statement of this entry did not run");
  expect(await visitor.run("list")).toMatch(/^joe = [^\n]*$/);
});

test("it goes on when storage is refused", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.locator("#notices")).toContainText("will not survive a reload");
  expect(await visitor.run("joe = R; joe4")).toBe("Identity");
});

test("it goes on when storage is full", async ({ visitor, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.run("joe = R");
  await expect(page.locator("#notices")).toContainText("storage is full");
  expect(await visitor.run("joe^4")).toBe("Identity");
});

test("a symbol file goes both ways between the page and the program", async ({ visitor }, info) => {
  const path = info.outputPath("mine.sym");
  writeFileSync(path, await visitor.download('joe = R U; save "mine.sym"'));
  execFileSync(PROGRAM, ["-e", `load "${path}"; bob = joe F; save "${path}"`]);
  await visitor.open("back.sym", readFileSync(path));
  expect(await visitor.run("moves bob")).toContain("R U F  /*");
});

test("export, draw and diagram give downloads", async ({ visitor }) => {
  expect(String(await visitor.download('joe = R; export "a.csv"'))).toContain("joe,R,1,1,1");
  expect(String(await visitor.download('draw R, "a.svg"'))).toMatch(/^<svg/);
  expect(String(await visitor.download('diagram R U R\', "b.svg"'))).toMatch(/^<svg/);
});

for (const name of ["sheet.xlsx", "sheet.ods"]) {
  test(`${name} opens as a gallery`, async ({ visitor }) => {
    await visitor.open(name, readFileSync(`../tests/fixtures/${name}`));
    await expect(visitor.latest.locator(".card").first()).toContainText("Sune");
  });
}

test("a dropped file is loaded", async ({ visitor, page }) => {
  await visitor.run("Identity");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Sexy: R U R' U'"], 'my "list".txt'));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(visitor.latest).toContainText("Sexy = ");
});

test("users' text stays text", async ({ visitor, page }) => {
  const markup = "<img src=x onerror=document.title='hit'>";
  await visitor.open(`${markup}.csv`, `Name,Alg\n${markup},R U R' U'\nbad,R U R' ${markup}`);
  await visitor.run(`R /* ${markup} */ jeo`);
  await expect(visitor.latest).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file loads under a name that a statement can hold, and the history has that statement", async ({
  visitor,
}) => {
  await visitor.open("my “best”; algs.txt", "Sexy: [R, U]");
  await expect(visitor.latest).toContainText("Sexy = ");
  await visitor.input.press("ArrowUp");
  await expect(visitor.input).toHaveValue('load "my _best_; algs.txt"');
});
