// A visitor to the page, who knows it only by the roles and names of its parts.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PAGE } from "../tools/chromium";

/** No search proves a shortest solution of this state within a test. */
export const HARD = "L D' L2 F' R U' L D' B' F2 R2 B2 U' L2 U R2 D' F2 R2 U B2";

/** The definition of a puzzle with three pieces and one move. */
export const THREE = "Name Three\nSet P 3 2\nSolved\nEnd\nMove A\nP\n2 3 1\n1 0 0\nEnd\n";

/** This runs in the page, and waits until all that it has started to store is stored. Transactions end in their order. */
export async function untilStored(): Promise<void> {
  const request = indexedDB.open("cube");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  // The page starts one write only when the one before it has ended.
  for (const _ of [1, 2, 3]) {
    const transaction = request.result.transaction([...request.result.objectStoreNames], "readwrite");
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }
  request.result.close();
}

export class Visitor {
  readonly input: Locator;
  readonly entries: Locator;
  readonly latest: Locator;

  constructor(readonly page: Page) {
    this.input = page.getByRole("textbox", { name: "Statement" });
    this.entries = page.getByRole("log").getByRole("article");
    this.latest = this.entries.last();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async start(text: string): Promise<void> {
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  async finish(): Promise<void> {
    await expect(this.button("Stop")).toBeDisabled();
  }

  /** Runs a statement, and gives the text of its answer. */
  async run(text: string): Promise<string> {
    const before = await this.entries.count();
    await this.start(text);
    await expect(this.entries.nth(before)).toBeAttached();
    await this.finish();
    return (await this.latest.locator(".answer pre").allTextContents()).join("\n");
  }

  async open(name: string, bytes: Buffer | string, statement = "load"): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open").click();
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
    await expect(this.latest).toContainText(statement);
    await this.finish();
  }

  /** Runs a statement that writes a file, and gives the file. */
  async download(text: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.run(text);
    return Buffer.concat(await (await (await download).createReadStream()).toArray());
  }

  /** Presses one of the buttons under More. */
  async choose(name: string): Promise<void> {
    await this.button("More").click();
    await this.button(name).click();
  }

  async stored(): Promise<void> {
    await this.page.evaluate(untilStored);
  }

  async reload(): Promise<void> {
    await this.stored();
    await this.page.reload();
    await this.ready();
  }

  /** Waits until the page has read its storage. */
  async ready(): Promise<void> {
    await expect(this.page.locator("#examples button").first()).toBeAttached();
  }

  async secondTab(address = PAGE): Promise<Visitor> {
    const page = await this.page.context().newPage();
    await page.goto(address);
    const visitor = new Visitor(page);
    await visitor.ready();
    return visitor;
  }
}

/** Every test fails if the page throws an error, or asks for anything from elsewhere. */
export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!/^(file|blob|data):|^http:\/\/localhost:/.test(request.url())) faults.push(request.url());
    });
    await page.goto(PAGE);
    await use(new Visitor(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
