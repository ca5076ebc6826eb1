// A served page can be installed. It needs none of the files that make that so.

import { cpSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tools/chromium";
import { serve } from "../tools/server";
import { expect, test, Visitor } from "./visitor";

test("Chromium would install the page, which works offline after one visit", async () => {
  // Playwright's usual windows are private, and those install nothing.
  const context = await chromium.launchPersistentContext("", launchOptions());
  const [site, page] = await Promise.all([serve(), context.newPage()]);
  await page.goto(site.address);
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const tools = await context.newCDPSession(page);
  expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  await page.evaluate("navigator.serviceWorker.ready");
  site.close();
  await tools.send("Network.clearBrowserCache");
  await page.reload();
  expect(await new Visitor(page).run("(R U)105")).toBe("Identity");
  await context.close();
});

test("the page works when it is served alone", async ({ visitor, page }, info) => {
  cpSync("dist/index.html", info.outputPath("site/index.html"));
  const site = await serve(info.outputPath("site"));
  await page.goto(site.address);
  expect(await visitor.run("(R U)105")).toBe("Identity");
  await expect(page.locator("#notices .notice, link[rel=manifest]")).toHaveCount(0);
  site.close();
});
