// Fetches the engine for several cores. Threads share memory, which a browser allows only to a page that is
// isolated from other sites. The service worker sees to that, so a served page has them from its second visit.

import { embedded } from "../dom";
import type { Team } from "./protocol";

const MOST_THREADS = 16;
/** An engine that has not come within so many milliseconds is not waited for. It still serves the next visit. */
const PATIENCE = 3000;

let download: Promise<Response> | undefined;
let code: Promise<WebAssembly.Module> | undefined;

const helpers = Math.min(navigator.hardwareConcurrency, MOST_THREADS) - 1;

/** It makes sure that the engine is of this page's release. A build without that engine has none. */
const digest = () => embedded("threads-digest");

/** WebKitGTK isolates a page, and still shares no memory. */
const canShareMemory = globalThis.crossOriginIsolated && "SharedArrayBuffer" in globalThis;

export const canHaveThreads = (): boolean => canShareMemory && helpers > 0 && digest() !== "";

/** It fails if the engine is not to be had in time. Compiling it may take any time, as slow machines need it most. */
export async function gatherTeam(alarm: string): Promise<Team> {
  download ??= fetch("cube-threads.wasm", { integrity: digest() });
  await Promise.race([download, new Promise((_, reject) => setTimeout(reject, PATIENCE))]);
  code ??= WebAssembly.compileStreaming(download);
  return { code: await code, helpers, alarm };
}
