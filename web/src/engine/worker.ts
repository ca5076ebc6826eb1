// The worker in which the engine runs. It lends the engine a clock, chance and files, and passes messages on.

import { unpacking } from "../compression";
import { type Area, tableFiles, userFiles } from "./files";
import { add, flush, send } from "./outbox";
import type { EngineRequest, WorkerRequest } from "./protocol";
import { bytesIn, fillWithChance, instantiate, milliseconds } from "./system";
import { help, startWithHelpers } from "./threads";

/** JavaScript Promise Integration lets WebAssembly wait for a promise. Not every browser has it. */
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (action: () => Promise<boolean>) => WebAssembly.ImportValue;
  promising?: (action: () => void) => () => Promise<void>;
};

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  serve(): void;
}

type Codes = Extract<WorkerRequest, { type: "code" }>;

const NO_SUCH_FILE = -1;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let engine: Exports;
let serve: () => void | Promise<void>;
let files = userFiles(new Map());
let tables = tableFiles(new Map());
let shouldStop = false;
let takeCodes: (codes: Codes) => void;
const codes = new Promise<Codes>((resolve) => {
  takeCodes = resolve;
});

const bytesAt = (address: number, length: number) => bytesIn(engine.memory, address, length);
// Neither a decoder nor a blob takes memory that is shared.
const copyAt = (address: number, length: number) => bytesAt(address, length).slice();
const textAt = (address: number, length: number) => decoder.decode(copyAt(address, length));
const areaOf = (number: number): Area => (number === 0 ? files : tables);

/** Resolves once the messages that are waiting have been handled. A timer would take 4 ms to do the same. */
function afterMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** `web/engine/src/browser.rs` says what each of these does. */
function imports(): WebAssembly.ModuleImports {
  return {
    milliseconds,
    threads: () => 1,
    pause: Suspending ? new Suspending(() => afterMessages().then(() => shouldStop)) : () => false,
    fill_with_chance: (address: number, length: number) => fillWithChance(bytesAt(address, length)),
    emit: (address: number, length: number) => add(textAt(address, length)),
    flush,
    list_files(area: number, address: number, length: number) {
      const json = new TextEncoder().encode(JSON.stringify(areaOf(area).names()));
      if (json.length <= length) bytesAt(address, length).set(json);
      return json.length;
    },
    read_file(
      area: number,
      name: number,
      nameLength: number,
      offset: number,
      address: number,
      length: number,
    ) {
      const piece = areaOf(area).read(textAt(name, nameLength), offset, offset + length);
      if (piece) bytesAt(address, length).set(piece);
      return piece?.length ?? NO_SUCH_FILE;
    },
    add_part(area: number, address: number, length: number) {
      try {
        areaOf(area).addPart(copyAt(address, length));
        return true;
      } catch {
        return false;
      }
    },
    keep_file: (area: number, name: number, length: number) => areaOf(area).keep(textAt(name, length)),
    remove_file: (area: number, name: number, length: number) => areaOf(area).remove(textAt(name, length)),
  };
}

/** The browser compiles it while it is being unpacked. */
async function compile(text: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(
    new Response(unpacking(text), { headers: { "Content-Type": "application/wasm" } }),
  );
}

async function start(): Promise<void> {
  const { code, team } = await codes;
  if (typeof code === "string") throw code;
  const withHelpers = team && (await startWithHelpers<Exports>(team, imports()).catch(() => null));
  engine = withHelpers ?? (await instantiate<Exports>(code, { worker: imports() }));
  serve = promising ? promising(engine.serve) : engine.serve;
  send({ type: "ready", canPause: Suspending !== undefined, cores: withHelpers ? team.helpers + 1 : 1 });
}

async function ask(request: EngineRequest): Promise<void> {
  // Half of a surrogate pair is no text that Rust could take, and encoding replaces it.
  const wellFormed = (_: string, value: unknown) =>
    typeof value === "string" ? decoder.decode(new TextEncoder().encode(value)) : value;
  const json = new TextEncoder().encode(JSON.stringify(request, wellFormed));
  bytesAt(engine.reserve(json.length), json.length).set(json);
  await serve();
  flush();
}

async function handle(
  request: Exclude<WorkerRequest, { type: "stop" | "code" | "compile" | "help" }>,
): Promise<void> {
  if (request.type === "start") {
    tables = tableFiles(request.tables);
    await start();
  } else if (request.type === "files") {
    files = userFiles(request.files);
  } else {
    await ask(request);
  }
}

// The engine can serve only one request at a time, though more may arrive while it pauses.
let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  if (data.type === "code") return takeCodes(data);
  if (data.type === "compile") return void compile(data.text).catch(String).then(postMessage);
  if (data.type === "help") return void help(data);
  if (data.type === "stop") {
    shouldStop = true;
    return;
  }
  // The page sends no entry until the one before has ended, so any stop was meant for that one.
  if (["enter", "run", "repeat"].includes(data.type)) shouldStop = false;
  queue = queue.then(() => handle(data)).catch((error) => send({ type: "crashed", reason: String(error) }));
});
