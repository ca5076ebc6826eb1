// Starts workers. The engine's code is compiled once for all of them, and the first starts while the page does.

import { embedded } from "../dom";
import type { WorkerRequest } from "./protocol";

let script: string | undefined;
let code: Promise<WebAssembly.Module> | undefined;
let spare: Worker | undefined;

/** The browser decodes, unpacks and compiles it in one stream. */
async function compile(): Promise<WebAssembly.Module> {
  const packed = await fetch(`data:application/gzip;base64,${embedded("engine-code")}`);
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  );
}

function launch(): Worker {
  script ??= URL.createObjectURL(new Blob([embedded("worker-script")], { type: "text/javascript" }));
  const worker = new Worker(script);
  const post = (request: WorkerRequest) => worker.postMessage(request);
  code ??= compile();
  code
    .then((module) => post({ type: "code", module }))
    .catch((error) => post({ type: "code", module: String(error) }));
  return worker;
}

export function prepareWorker(): void {
  spare = launch();
}

/** It says nothing until it has had the request `start`. */
export function takeWorker(): Worker {
  const worker = spare ?? launch();
  spare = undefined;
  return worker;
}
