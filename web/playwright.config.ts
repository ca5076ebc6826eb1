import { defineConfig } from "@playwright/test";
import type { Setting } from "./tests/browsers/visitor";
import { launchOptions } from "./tools/chromium";

// The slowest goes first, so that no core is idle at the end.
const inEachBrowser = (["webkit", "firefox", "chromium"] as const).flatMap((browserToDrive) =>
  [false, true].map((isServed) => ({
    name: `${browserToDrive}-${isServed ? "http" : "file"}`,
    testDir: "tests/browsers",
    // To share out the tests of a file would start more browsers.
    fullyParallel: false,
    use: { browserToDrive, isServed },
  })),
);

export default defineConfig<object, Setting>({
  fullyParallel: true,
  // A search has a core to itself, and another is left for the page.
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 } },
  projects: [{ name: "details", testDir: "tests", testIgnore: "browsers/**" }, ...inEachBrowser],
});
