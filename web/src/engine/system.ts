// What the engine's code imports beside the worker's own functions.

/** WebAssembly passes its numbers as signed, so an address past 2 GB arrives negative. */
export const bytesIn = (memory: WebAssembly.Memory, address: number, length: number) =>
  new Uint8Array(memory.buffer, address >>> 0, length >>> 0);

/** Each worker counts `performance.now()` from its own start, and the threads of one engine must agree. */
export const milliseconds = (): number => performance.timeOrigin + performance.now();

/** The browser fills no memory that is shared, so the bytes are copied there. */
export function fillWithChance(bytes: Uint8Array): void {
  bytes.set(crypto.getRandomValues(new Uint8Array(bytes.length)));
}

const SUCCESS = 0;

/** Rust has threads only for WASI, so that engine wants a few of its calls. Its environment is empty. */
export function wasi(memory: WebAssembly.Memory): WebAssembly.ModuleImports {
  const numbers = () => new DataView(memory.buffer);
  return {
    random_get(address: number, length: number) {
      fillWithChance(bytesIn(memory, address, length));
      return SUCCESS;
    },
    environ_sizes_get(count: number, size: number) {
      for (const address of [count, size]) numbers().setUint32(address >>> 0, 0);
      return SUCCESS;
    },
    clock_time_get(_clock: number, _precision: bigint, address: number) {
      numbers().setBigUint64(address >>> 0, BigInt(Math.round(milliseconds() * 1e6)), true);
      return SUCCESS;
    },
    sched_yield: () => SUCCESS,
  };
}

/** Any import that is not given throws. The crates that read workbooks, for one, link some for writing them. */
export async function instantiate<Exports>(
  module: WebAssembly.Module,
  given: WebAssembly.Imports,
): Promise<Exports> {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`the page does not provide ${name}`);
    };
    imports[group] = { ...imports[group], [name]: given[group]?.[name] ?? refuse };
  }
  return (await WebAssembly.instantiate(module, imports)).exports as Exports;
}
