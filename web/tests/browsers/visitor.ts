// A visitor to the page in any browser, who clicks and types as a person does.

import { statSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { PAGE } from "../../tools/chromium";
import { serve } from "../../tools/server";
import { untilStored } from "../visitor";
import { type BrowserName, type Driven, withBrowser } from "./drivers";

export const LATEST = "#log article:last-of-type";

export class Visitor {
  constructor(
    readonly browser: WebDriver,
    private readonly home: string,
    readonly address: string,
  ) {}

  /** The text of each element that the selector finds. */
  texts(selector: string): Promise<string[]> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent)";
    return this.browser.executeScript(script, selector);
  }

  async sees(selector: string, text = ""): Promise<void> {
    await expect.poll(() => this.texts(selector), WATCHFUL).toContainEqual(expect.stringContaining(text));
  }

  async find(selector: string): Promise<WebElement> {
    await this.sees(selector);
    return this.browser.findElement(By.css(selector));
  }

  /** The driver refuses to click a button that something else covers. */
  async press(name: string): Promise<void> {
    const named = `//button[not(@disabled)][@aria-label="${name}" or text()="${name}"]`;
    await expect(() => this.browser.findElement(By.xpath(named)).click()).toPass(WATCHFUL);
  }

  async start(text: string): Promise<void> {
    await this.browser.findElement(By.id("statement")).sendKeys(text, Key.ENTER);
  }

  /** Does something that adds to the log, and gives the text of the last answer. */
  async answerTo(action: () => Promise<void>): Promise<string> {
    const before = (await this.texts("#log article")).length;
    await action();
    await this.sees(`#log article:nth-of-type(${before + 1})`);
    await this.sees("#stop:disabled");
    return (await this.texts(`${LATEST} .answer pre, ${LATEST} .error`)).join("\n");
  }

  run(text: string): Promise<string> {
    return this.answerTo(() => this.start(text));
  }

  /** Starts a long search, and stops it once it is under way. */
  stop(text: string): Promise<string> {
    return this.answerTo(async () => {
      await this.start(text);
      await this.sees("#progress:not([hidden])");
      await this.press("Stop");
    });
  }

  async open(path: string): Promise<void> {
    await this.browser.findElement(By.id("picker")).sendKeys(path);
  }

  /** Waits until the browser has downloaded a file, and gives its path. */
  async downloaded(name: string): Promise<string> {
    const places = [join(this.home, "Downloads", name), join(this.home, name)];
    // Firefox holds the name with an empty file until the download is whole.
    const whole = () => places.find((path) => statSync(path, { throwIfNoEntry: false })?.size) ?? "";
    await expect.poll(whole, WATCHFUL).not.toBe("");
    return whole();
  }

  async goTo(address: string): Promise<void> {
    await this.browser.get(address);
    await this.ready();
  }

  /** Waits until the page has read its storage. From then on its errors are noted where a reload leaves them. */
  private async ready(): Promise<void> {
    await this.sees("#examples button");
    await this.browser.executeScript(`
      addEventListener("error", ({ message }) => (sessionStorage.error = message));
      addEventListener("unhandledrejection", ({ reason }) => (sessionStorage.error = reason));`);
  }

  async stored(): Promise<void> {
    await this.browser.executeScript(untilStored);
  }

  async reload(): Promise<void> {
    await this.stored();
    await this.browser.navigate().refresh();
    await this.ready();
  }

  /** Leaves the page, and takes away all that it has stored. */
  async leave(): Promise<void> {
    await this.stored();
    await this.browser.executeScript(
      'return new Promise((resolve) => { indexedDB.deleteDatabase("cube").onsuccess = () => resolve(); })',
    );
    await this.browser.get("about:blank");
  }
}

const WATCHFUL = { intervals: [50, 100, 100, 250, 250, 500], timeout: 60_000 };

export interface Setting {
  browserToDrive: BrowserName;
  isServed: boolean;
  isPrivate: boolean;
}

/** The tests of one setting share a browser. Each starts with an empty storage, and must end with no error or notice. */
export const test = base.extend<{ visitor: Visitor }, Setting & { driven: Driven; address: string }>({
  browserToDrive: ["chromium", { option: true, scope: "worker" }],
  isServed: [false, { option: true, scope: "worker" }],
  isPrivate: [false, { option: true, scope: "worker" }],
  driven: [
    ({ browserToDrive, isPrivate }, use) => withBrowser(browserToDrive, isPrivate, use),
    { scope: "worker" },
  ],
  address: [
    async ({ isServed }, use) => {
      const site = isServed ? await serve() : null;
      await use(site?.address ?? PAGE);
      site?.close();
    },
    { scope: "worker" },
  ],
  visitor: async ({ driven: { browser, home }, address }, use) => {
    const visitor = new Visitor(browser, home, address);
    await visitor.goTo(address);
    await use(visitor);
    expect(await browser.executeScript("return sessionStorage.error")).toBeNull();
    expect(await visitor.texts("#notices .notice")).toEqual([]);
    await visitor.leave();
  },
});

export { expect };
