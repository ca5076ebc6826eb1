// Starts workers. The engine's code is compiled once for all of them, and the first starts while the page does.

import { embedded } from "../dom";
import type { Code, Team, WorkerRequest } from "./protocol";

let script: string | undefined;
let code: Promise<Code> | undefined;
let spare: Worker | undefined;

function newWorker(): Worker {
  script ??= URL.createObjectURL(new Blob([embedded("worker-script")], { type: "text/javascript" }));
  return new Worker(script);
}

/** Unpacking takes a tenth of a second, so a worker does it, and the page goes on starting. */
function compile(): Promise<Code> {
  const compiler = newWorker();
  const send = () =>
    compiler.postMessage({ type: "compile", text: embedded("engine-code") } satisfies WorkerRequest);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", send);
  else send();
  return new Promise<Code>((resolve) => {
    compiler.onmessage = ({ data }: MessageEvent<Code>) => resolve(data);
    compiler.onerror = compiler.onmessageerror = () => resolve("no worker started");
  }).finally(() => compiler.terminate());
}

export function prepareWorker(): void {
  code = compile();
  spare = newWorker();
}

/** It says nothing until it has had the request `start`. */
export function takeWorker(team: Promise<Team> | null): Worker {
  const worker = spare ?? newWorker();
  spare = undefined;
  code ??= compile();
  // Without its team, the worker goes on with one core.
  void Promise.all([code, team?.catch(() => null) ?? null]).then(([code, team]) =>
    worker.postMessage({ type: "code", code, team } satisfies WorkerRequest),
  );
  return worker;
}
