// Dialogs, the menu More and its settings, and the browser's Back.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { PAGE } from "../tools/chromium";
import { expect, HARD, test } from "./visitor";

const SESSION = { version: 1, names: [], files: [], chance: Array(32).fill(0), statements: ["R U"] };
const LINK = `${PAGE}#session=${gzipSync(JSON.stringify(SESSION)).toString("base64url")}`;

/** The page before this one is the blank one that every test starts from. */
async function expectBackToLeave(page: Page): Promise<void> {
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
}

test("Back closes a dialog, and only then leaves", async ({ visitor, page }) => {
  await visitor.run("joe = R");
  for (const name of ["Paint", "Manual", "Names", "Share this session"]) {
    await (name.startsWith("Share") ? visitor.choose(name) : visitor.button(name).click());
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(visitor.latest).toContainText("joe");
  }
  await expectBackToLeave(page);
});

test("a dialog that ends in another way leaves nothing in the history", async ({ visitor, page }) => {
  await visitor.button("Manual").click();
  await visitor.button("Close").click();
  await visitor.button("Paint").click();
  await page.keyboard.press("Escape");
  await visitor.button("Manual").click();
  await visitor.reload();
  await expectBackToLeave(page);
});

test("a dialog that opens as another closes stays open", async ({ visitor, page }) => {
  await visitor.button("Manual").click();
  await page.evaluate(async () => {
    document.querySelector<HTMLDialogElement>("#manual")?.close();
    await Promise.resolve();
    document.querySelector<HTMLElement>("#paint")?.click();
    await new Promise((resolve) => addEventListener("popstate", resolve));
  });
  await expect(page.getByRole("dialog", { name: "Paint your cube" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(PAGE);
});

for (const way of ["Back", "No, thanks"]) {
  test(`${way} declines an invitation for good, even after a reload`, async ({ visitor, page }) => {
    await page.goto(LINK);
    await expect(visitor.button("Run this session")).toBeVisible();
    await visitor.reload();
    await expect(visitor.button("Run this session")).toBeVisible();
    await page.waitForFunction(() => history.state !== null);
    await (way === "Back" ? page.goBack() : visitor.button(way).click());
    await expect(page).toHaveURL(PAGE);
    await visitor.run("F");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(visitor.entries).toHaveCount(1);
  });
}

test("Escape closes More without stopping a search, and a click elsewhere closes it too", async ({
  visitor,
  page,
}) => {
  await visitor.start(`shortest ${HARD}`);
  await visitor.button("More").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(visitor.button("Licences")).toBeHidden();
  await expect(visitor.button("More")).toBeFocused();
  await visitor.button("More").click();
  await visitor.input.click();
  await expect(visitor.button("Licences")).toBeHidden();
  await expect(page.locator("#progress")).toContainText(/\(([2-9]|\d\d+) s\)/);
  await page.keyboard.press("Escape");
  await visitor.finish();
});

test("the colours follow the system unless they are chosen", async ({ visitor, page }) => {
  const expectScheme = (scheme: string) => expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  await visitor.ready();
  await visitor.button("More").click();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const label of ["Automatic", "Dark", "Light"]) {
      await page.getByLabel("Colours").selectOption({ label });
      await expectScheme(label === "Automatic" ? colorScheme : label.toLowerCase());
    }
  }
  await visitor.reload();
  await expectScheme("light");
});

for (const [deviceMemory, budget] of [
  [undefined, "512000000"],
  [4, "100000000"],
] as const) {
  test(`a computer that reports ${deviceMemory ?? "no"} gigabytes has ${budget} bytes`, async ({
    visitor,
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "deviceMemory", { value }),
      deviceMemory,
    );
    await visitor.reload();
    await expect(page.getByLabel("Memory for searches")).toHaveValue(budget);
  });
}

test("the page uses none of the features that its oldest browsers are known to lack", () => {
  const code = readFileSync("dist/index.html", "utf8").replace(/<script type=.*?<\/script>/gs, "");
  expect(code.match(/light-dark\(|popover|:has\(|safe center|\baria[A-Z]\w+/g)).toBeNull();
});
