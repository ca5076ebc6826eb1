// Puts the page together as one file, and beside it the companions of a page that is served.
// `web/build` runs this once the engines have been compiled.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licencesPage } from "./licences";
import { manualPages } from "./manual";

const ENGINE = "../target/web/wasm32-unknown-unknown/page/cube_web.wasm";
const ENGINE_WITH_THREADS = "../target/web/wasm32-wasip1-threads/release/cube_web.wasm";
const MOST_BYTES_COMPRESSED = 2_500_000;
/** The oldest browsers that the page runs in. Older Firefoxes and Safaris cannot unpack the engine. */
const target = ["chrome111", "firefox113", "safari16.4"];

function bundled(entry: string): string {
  const options = { entryPoints: [entry], bundle: true, minify: true, target, write: false as const };
  return buildSync(options)
    .outputFiles.map((file) => file.text)
    .join("");
}

const threaded = existsSync(ENGINE_WITH_THREADS) ? readFileSync(ENGINE_WITH_THREADS) : null;
const parts: Record<string, string> = {
  style: bundled("src/styles/index.css"),
  dark: bundled("src/styles/dark.css"),
  main: bundled("src/main.ts"),
  worker: bundled("src/engine/worker.ts"),
  engine: gzipSync(readFileSync(ENGINE), { level: 9 }).toString("base64"),
  digest: threaded ? `sha256-${createHash("sha256").update(threaded).digest("base64")}` : "",
  // In JSON this escape means the same, and cannot end the element that holds it.
  manual: JSON.stringify([...manualPages(), licencesPage()]).replaceAll("<", "\\u003c"),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");

const compressed = gzipSync(page).length;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
if (compressed > MOST_BYTES_COMPRESSED) {
  throw new Error(`the page is ${megabytes(compressed)} compressed, which is more than it may be`);
}
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
if (threaded) writeFileSync("dist/cube-threads.wasm", threaded);
writeFileSync("dist/cube-offline.js", bundled("src/offline/service-worker.ts"));
for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
  copyFileSync(`src/offline/${name}`, `dist/${name}`);
}
console.log(
  `web/dist/index.html is ${megabytes(Buffer.byteLength(page))}, or ${megabytes(compressed)} compressed.`,
);
