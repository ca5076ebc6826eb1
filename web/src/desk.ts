// The state that statements run on. The visitor has one such desk, and each example or shared session has another.

import type { Bytes } from "./engine/protocol";
import { THE_CUBE } from "./puzzle";

export class Desk {
  /** This grows with each change that the engine did not make itself, and so has yet to be told of. */
  edition = 0;
  /** The journal chooses the puzzle, and this is what the engine last said of it. */
  puzzle = THE_CUBE;

  /** The journal is the library's record of the names, the lettering and their history. The page only keeps it. */
  constructor(
    protected entries: string[] = [],
    public files = new Map<string, Bytes>(),
  ) {}

  get journal(): string[] {
    return this.entries;
  }

  /** Takes in what has changed elsewhere. Afterwards it says whether nothing waits in vain to be stored. */
  synchronise(): Promise<boolean> {
    return Promise.resolve(true);
  }

  record(entry: string): void {
    this.entries.push(entry);
  }

  recordLast(entry: string): void {
    this.entries.push(entry);
  }

  recordFile(name: string, bytes: Bytes | null): void {
    if (bytes) this.files.set(name, bytes);
    else this.files.delete(name);
  }

  /** Adds an entry that no statement has made. */
  add(entry: string): void {
    this.record(entry);
    this.edition++;
  }

  /** Adds or removes a file where no statement has done so. */
  setFile(name: string, bytes: Bytes | null): void {
    this.recordFile(name, bytes);
    this.edition++;
  }
}
