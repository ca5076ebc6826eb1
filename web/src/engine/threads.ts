// The engine's threads. A worker that waits for a thread cannot start another worker, so all are started
// beforehand, as helpers. Each sleeps until its slot in a shared array has the address of a thread to run.

import type { Assignment, Team, WorkerEvent, WorkerRequest } from "./protocol";
import { instantiate, milliseconds, wasi } from "./system";

const [NOT_STARTED, IDLE] = [-1, 0];
const NO_THREAD = -1;
/** The engine sees the end of a thread a moment before its helper is idle. This is in milliseconds. */
const MOMENT = 2;
/** In pages of 64 KiB. The maximum is the one that `web/build-threads` links. */
const MEMORY = { initial: 256, maximum: 65_536, shared: true };

const importsOf = (memory: WebAssembly.Memory) => ({ env: { memory }, wasi_snapshot_preview1: wasi(memory) });

/** It throws where the browser has no room to reserve the memory, as a phone's may not. */
export async function startWithHelpers<Exports>(
  { code, helpers, alarm }: Team,
  worker: WebAssembly.ModuleImports,
): Promise<Exports> {
  const memory = new WebAssembly.Memory(MEMORY);
  const slots = new Int32Array(new SharedArrayBuffer(4 * helpers)).fill(NOT_STARTED);
  const engine = await instantiate<Exports & { _initialize(): void }>(code, {
    ...importsOf(memory),
    wasi: { "thread-spawn": spawner(slots) },
    worker: { ...worker, threads: () => helpers + 1 },
  });
  // The first instance gets the main thread's variables, so the helpers must come after it.
  engine._initialize();
  for (let slot = 0; slot < helpers; slot++) {
    const request: WorkerRequest = { type: "help", code, memory, slots, slot, alarm };
    new Worker(location.href).postMessage(request);
  }
  return engine;
}

/** Gives each thread to the next helper in turn. Where that is busy, the engine does the work without it. */
function spawner(slots: Int32Array): (thread: number) => number {
  let slot = 0;
  return (thread) => {
    slot = (slot + 1) % slots.length;
    const earlier = Atomics.load(slots, slot);
    if (earlier !== IDLE && earlier !== NOT_STARTED) Atomics.wait(slots, slot, earlier, MOMENT);
    if (Atomics.compareExchange(slots, slot, IDLE, thread) !== IDLE) return NO_THREAD;
    Atomics.notify(slots, slot);
    return slot + 1;
  };
}

/** Runs threads until the engine's worker is ended, which ends its helpers too. */
export async function help({ code, memory, slots, slot, alarm }: Assignment): Promise<void> {
  try {
    const engine = await instantiate<{ wasi_thread_start(id: number, thread: number): void }>(code, {
      ...importsOf(memory),
      wasi: { "thread-spawn": () => NO_THREAD },
      worker: { milliseconds },
    });
    for (;;) {
      Atomics.store(slots, slot, IDLE);
      Atomics.notify(slots, slot);
      while (Atomics.load(slots, slot) === IDLE) Atomics.wait(slots, slot, IDLE);
      engine.wasi_thread_start(slot + 1, Atomics.load(slots, slot));
    }
  } catch (error) {
    // The engine's worker would wait for this thread for ever, so the page itself must hear of it.
    new BroadcastChannel(alarm).postMessage({ type: "crashed", reason: String(error) } satisfies WorkerEvent);
  }
}
