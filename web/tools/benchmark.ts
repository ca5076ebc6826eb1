// Times the page, from a file and served, beside the program on one core. All start each job with no tables.
// `OTHER_PAGE` may name the `index.html` of another release, whose first answer is then timed too.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions, PAGE } from "./chromium";
import { serve } from "./server";

const PROGRAM = "../target/release/cube";
const RUNS = 3;
const OPENINGS = 15;

/** Each job is a statement, the faces that make its states, the number of states and their length. */
const JOBS: [string, string, number, number][] = [
  ["solve _", "UDLRFB", 300, 30],
  ["shortest _ to cross all", "UDLRFB", 300, 25],
  ["shortest _ to cross, fr, drf all", "UDLRFB", 100, 25],
  ["shortest _ to oll all", "UDLRFB", 20, 11],
  ["shortest _ to f2l", "UDLRFB", 3, 13],
  ["shortest _ to solved in R, U, F", "RUF", 10, 17],
  ["shortest _ to solved qtm", "UDLRFB", 10, 10],
  ["shortest _ to solved stm", "UDLRFB", 8, 10],
  ["shortest _ to solved", "UDLRFB", 3, 14],
  ["distances R, U", "", 1, 0],
];

let seed = 1;
function random(below: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

function state(faces: string, length: number): string {
  const turns: string[] = [];
  while (turns.length < length) {
    const face = faces.charAt(random(faces.length));
    if (!turns.at(-1)?.startsWith(face)) turns.push(face + ["", "2", "'"][random(3)]);
  }
  return turns.join(" ");
}

function nativeSeconds(script: string): number {
  const cache = mkdtempSync(join(tmpdir(), "cube-"));
  const start = performance.now();
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  execFileSync("taskset", ["-c", "0", PROGRAM, "--memory", "100MB"], {
    input: script,
    env,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const seconds = (performance.now() - start) / 1000;
  rmSync(cache, { recursive: true });
  return seconds;
}

/** This runs in the page. It enters a script, and gives the page's clock when that has ended. */
function enter(script: string): Promise<number> {
  const input = document.querySelector("textarea") as HTMLTextAreaElement;
  const stop = document.getElementById("stop") as HTMLButtonElement;
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (stop.disabled && document.querySelector("#log .answer pre")) resolve(performance.now());
    }).observe(stop, { attributes: true });
    input.value = script;
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
}

/** The seconds from opening the page to its first answer, and then those that the script takes. */
async function pageSeconds(browser: Browser, address: string, script = "R"): Promise<[number, number]> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(address);
  if (address.startsWith("http")) {
    // Only the second visit has all cores.
    await page.evaluate("navigator.serviceWorker.ready");
    await page.goto("about:blank");
    await page.goto(address);
  }
  const first = await page.evaluate(enter, "UR");
  await page.locator("#memory").selectOption("100 MB", { force: true });
  const start = await page.evaluate(() => performance.now());
  const end = await page.evaluate(enter, script);
  if (await page.locator("#log .error").count()) throw new Error("a statement failed on the page");
  await page.close();
  return [first / 1000, (end - start) / 1000];
}

const [browser, site] = await Promise.all([chromium.launch(launchOptions()), serve()]);
const pages: Record<string, string> = { "from a file": PAGE, served: site.address };
for (const [statement, faces, count, length] of JOBS) {
  const statements = Array.from({ length: count }, () => statement.replace("_", state(faces, length)));
  const script = `${statements.join(";\n")};`;
  const native = Math.min(...Array.from({ length: RUNS }, () => nativeSeconds(script)));
  let line = `${count} × ${statement}: program ${native.toFixed(2)} s`;
  for (const [name, address] of Object.entries(pages)) {
    let best = Infinity;
    for (let run = 0; run < RUNS; run++)
      best = Math.min(best, (await pageSeconds(browser, address, script))[1]);
    line += `; ${name} ${best.toFixed(2)} s, ${(best / native).toFixed(1)}×`;
  }
  console.log(line);
}

if (process.env.OTHER_PAGE) pages["the other page"] = pathToFileURL(process.env.OTHER_PAGE).href;
const openings = Object.entries(pages).map(([name, address]) => ({ name, address, times: [] as number[] }));
for (let run = 0; run < OPENINGS; run++) {
  for (const { address, times } of openings) times.push((await pageSeconds(browser, address))[0]);
}
for (const { name, times } of openings) {
  console.log(`first answer, ${name}: median ${times.sort((a, b) => a - b)[OPENINGS >> 1]?.toFixed(2)} s`);
}
site.close();
await browser.close();
