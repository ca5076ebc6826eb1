// Finds the browser and the built page, for the tests and the benchmark.

import type { LaunchOptions } from "@playwright/test";
import { findProgram } from "./programs";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

export const findChromium = (): string =>
  findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");

export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: ["--disable-quic"],
});
