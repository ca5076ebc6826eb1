import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // A search has a core to itself, and another is left for the page.
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 } },
});
