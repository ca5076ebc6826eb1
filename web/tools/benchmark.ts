// Times the page beside the program on one core. Both start each job with no tables.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions, PAGE } from "./chromium";

const PROGRAM = "../target/release/cube";
const RUNS = 3;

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
async function pageSeconds(browser: Browser, script: string): Promise<[number, number]> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(PAGE);
  const first = await page.evaluate(enter, "UR");
  await page.locator("#memory").selectOption("100 MB", { force: true });
  const start = await page.evaluate(() => performance.now());
  const end = await page.evaluate(enter, script);
  if (await page.locator("#log .error").count()) throw new Error("a statement failed on the page");
  await page.close();
  return [first / 1000, (end - start) / 1000];
}

const browser = await chromium.launch(launchOptions());
const firstAnswers: number[] = [];
for (const [statement, faces, count, length] of JOBS) {
  const script = Array.from(
    { length: count },
    () => `${statement.replace("_", state(faces, length))};\n`,
  ).join("");
  let [native, onPage] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    native = Math.min(native, nativeSeconds(script));
    const [first, seconds] = await pageSeconds(browser, script);
    firstAnswers.push(first);
    onPage = Math.min(onPage, seconds);
  }
  const ratio = (onPage / native).toFixed(1);
  console.log(
    `${count} × ${statement}: page ${onPage.toFixed(2)} s, program ${native.toFixed(2)} s, ${ratio}×`,
  );
}
firstAnswers.sort((a, b) => a - b);
console.log(`first answer after opening: median ${firstAnswers[firstAnswers.length >> 1]?.toFixed(2)} s`);
await browser.close();
