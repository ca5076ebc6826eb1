// The two sets of files that a worker lends to the engine: the user's, and the tables of searches.

import { send } from "./outbox";
import type { Bytes } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Area {
  names(): string[];
  /** It gives `null` if there is no such file. */
  read(name: string, start: number, end: number): Bytes | null;
  /** Copies some more of the file that is being written. It throws an error if there is no room. */
  addPart(bytes: Bytes): void;
  keep(name: string): void;
  remove(name: string): void;
}

export function userFiles(files: Map<string, Bytes>): Area {
  let written = new Uint8Array();
  return {
    names: () => [...files.keys()],
    read: (name, start, end) => files.get(name)?.subarray(start, end) ?? null,
    addPart(bytes) {
      const before = written;
      written = new Uint8Array();
      const whole = new Uint8Array(before.length + bytes.length);
      whole.set(before);
      whole.set(bytes, before.length);
      written = whole;
    },
    keep(name) {
      files.set(name, written);
      send({ type: "file", name, bytes: written });
      written = new Uint8Array();
    },
    remove(name) {
      files.delete(name);
      send({ type: "file", name, bytes: null });
    },
  };
}

/** Tables are blobs, which a browser may leave on the disk until a search needs them. */
export function tableFiles(tables: Map<string, Blob>): Area {
  let parts: Blob[] = [];
  const read: Area["read"] = (name, start, end) => {
    const piece = tables.get(name)?.slice(start, end);
    try {
      return piece ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece)) : null;
    } catch {
      return null;
    }
  };
  return {
    // In a page that was opened as a file, WebKit lets no worker read a blob. Such a table is missing, not damaged.
    names: () => [...tables.keys()].filter((name) => read(name, 0, 1)),
    read,
    addPart(bytes) {
      const before = parts;
      parts = [];
      parts = [...before, new Blob([bytes])];
    },
    keep(name) {
      const blob = new Blob(parts.splice(0));
      tables.set(name, blob);
      send({ type: "table", name, blob });
    },
    remove(name) {
      tables.delete(name);
      send({ type: "table", name, blob: null });
    },
  };
}
