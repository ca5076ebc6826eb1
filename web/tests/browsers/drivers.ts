// Starts the system's own browsers through WebDriver. Playwright drives only its own builds of Firefox and WebKit.

import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import type * as Remote from "selenium-webdriver/remote";
import { findChromium } from "../../tools/chromium";
import { findProgram } from "../../tools/programs";

// This module is a folder, which `import` does not take.
const remote: typeof Remote = createRequire(import.meta.url)("selenium-webdriver/remote");

const onlyIf = (condition: boolean, argument: string): string[] => (condition ? [argument] : []);

/** Chromium and Firefox would call their makers, so they may look up no name. */
const BROWSERS = {
  chromium: (isPrivate: boolean) => ({
    driver: findProgram("CHROMEDRIVER", "chromedriver"),
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: findChromium(),
        args: [
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--disable-component-update",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
          ...onlyIf(process.getuid?.() === 0, "--no-sandbox"),
          ...onlyIf(isPrivate, "--incognito"),
        ],
      },
    },
  }),
  firefox: (isPrivate: boolean) => ({
    driver: findProgram("GECKODRIVER", "geckodriver"),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findProgram("FIREFOX", "firefox-esr", "firefox"),
        args: ["--headless"],
        prefs: { "network.dns.disabled": true, "browser.privatebrowsing.autostart": isPrivate },
      },
    },
  }),
  // WebKitGTK needs a display, and every window that its driver opens is private.
  webkit: () => ({
    driver: findProgram("WEBKITWEBDRIVER", "WebKitWebDriver"),
    capabilities: { browserName: "MiniBrowser" },
  }),
};

export type BrowserName = keyof typeof BROWSERS;

export interface Driven {
  browser: WebDriver;
  /** The browser's home folder, somewhere in which it puts its downloads. */
  home: string;
}

/** Lends out a browser with a home of its own, which is removed afterwards. */
export async function withBrowser(
  name: BrowserName,
  isPrivate: boolean,
  use: (driven: Driven) => Promise<void>,
): Promise<void> {
  const { driver, capabilities } = BROWSERS[name](isPrivate);
  const home = mkdtempSync(join(tmpdir(), "cube-"));
  const service = new remote.DriverService.Builder(driver)
    .setLoopback(true)
    // With no graphics card, WebKit's compositing would take much of a core.
    .setEnvironment({ ...process.env, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" })
    .build();
  try {
    const server = await service.start();
    const browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 1280, height: 900 });
    await use({ browser, home }).finally(() => browser.quit());
  } finally {
    await service.kill();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}
