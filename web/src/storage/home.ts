// The visitor's own desk, which the browser keeps and all tabs share.
//
// A tab only ever adds to the stored journal. Each write is counted, so a tab can tell that another has written,
// and then reads the whole again. Every tab so comes to the same state, with no rule for merging.

import { Desk } from "../desk";
import { condense } from "../engine/clerk";
import type { Bytes, Puzzle } from "../engine/protocol";
import { entriesOf, isOutOfReach, reportFailure, resultOf, transact } from "./database";

/** A journal with more entries than this is replaced by the shortest with the same state. */
const LONGEST_JOURNAL = 400;

/** The entry of a journal that sets `last` and the puzzle, and what the engine has said of that puzzle. */
export interface Standing {
  last?: string;
  puzzle?: Puzzle;
}

const writesIn = async (settings: IDBObjectStore): Promise<number> =>
  (await resultOf(settings.get("writes"))) ?? 0;

export class Home extends Desk {
  /** The number of writes that the store has had, if this tab knows them all. */
  private writes: number | null = null;
  private unstoredEntries: string[] = [];
  private readonly unstoredFiles = new Map<string, Bytes | null>();
  /** This tab reads and writes in turn, and this is the latest turn. */
  private turn = Promise.resolve(true);
  private last: string | undefined;
  private isCondensing = false;
  private hasAskedToPersist = false;

  /** Each tab has a `last` and a puzzle of its own, so those are not in the stored journal. */
  constructor(
    { last, puzzle }: Standing,
    private readonly keep: (standing: Standing) => void,
  ) {
    super();
    this.last = last;
    this.puzzle = puzzle ?? this.puzzle;
  }

  override get journal(): string[] {
    return this.last ? [...this.entries, this.last] : this.entries;
  }

  override synchronise(): Promise<boolean> {
    if (isOutOfReach()) return Promise.resolve(false);
    void this.inTurn(() => this.read());
    return this.inTurn(() => this.write());
  }

  override record(entry: string): void {
    super.record(entry);
    this.unstoredEntries.push(entry);
    void this.inTurn(() => this.write());
  }

  override recordLast(entry: string): void {
    this.last = entry;
    this.keep({ last: entry, puzzle: this.puzzle });
  }

  override recordFile(name: string, bytes: Bytes | null): void {
    super.recordFile(name, bytes);
    this.unstoredFiles.set(name, bytes);
    void this.inTurn(() => this.write());
  }

  /** Does some work after all that was asked for before, and says whether it succeeded. */
  private inTurn(work: () => Promise<void>): Promise<boolean> {
    const failed = (error: unknown) => {
      reportFailure(error);
      return false;
    };
    this.turn = this.turn.then(() => work().then(() => true, failed));
    return this.turn;
  }

  private async read(): Promise<void> {
    const stored = await transact(["journal", "files", "settings"], "readonly", async (store) => {
      const writes = await writesIn(store("settings"));
      if (writes === this.writes) return null;
      const journal = resultOf<string[]>(store("journal").getAll());
      return { writes, files: await entriesOf<Bytes | Blob>(store("files")), journal: await journal };
    });
    if (!stored) return;
    const files = new Map<string, Bytes>();
    for (const [name, file] of stored.files) {
      // Version 1 of the database kept blobs.
      files.set(name, file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file);
    }
    this.files = files;
    for (const [name, bytes] of this.unstoredFiles) super.recordFile(name, bytes);
    this.entries = [...stored.journal, ...this.unstoredEntries];
    this.writes = stored.writes;
    this.edition++;
  }

  /** Stores all that is not stored yet. What cannot be stored now is tried again with the next change. */
  private async write(): Promise<void> {
    if (this.unstoredEntries.length + this.unstoredFiles.size === 0) return;
    const [entries, files] = [[...this.unstoredEntries], [...this.unstoredFiles]];
    const before = await transact(["journal", "files", "settings"], "readwrite", async (store) => {
      for (const entry of entries) store("journal").add(entry);
      for (const [name, bytes] of files) {
        if (bytes) store("files").put(bytes, name);
        else store("files").delete(name);
      }
      const writes = await writesIn(store("settings"));
      store("settings").put(writes + 1, "writes");
      return writes;
    });
    this.writes = before === this.writes ? before + 1 : null;
    this.unstoredEntries.splice(0, entries.length);
    for (const [name, bytes] of files)
      if (this.unstoredFiles.get(name) === bytes) this.unstoredFiles.delete(name);
    this.askToPersist();
    void this.shorten();
  }

  /** Without this, a browser may clear the storage of a page that is seldom visited. */
  private askToPersist(): void {
    if (!this.hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
    this.hasAskedToPersist = true;
  }

  private async shorten(): Promise<void> {
    const { writes } = this;
    const isSettled = writes !== null && this.unstoredEntries.length === 0 && !this.isCondensing;
    if (!isSettled || this.entries.length <= LONGEST_JOURNAL) return;
    this.isCondensing = true;
    const length = this.entries.length;
    const journal = await condense(this.entries).catch(() => null);
    // A journal that cannot be condensed is not tried again during this visit.
    if (!journal) return;
    await this.inTurn(async () => {
      const isReplaced = await transact(["journal", "settings"], "readwrite", async (store) => {
        if ((await writesIn(store("settings"))) !== writes) return false;
        store("journal").clear();
        for (const entry of journal) store("journal").add(entry);
        store("settings").put(writes + 1, "writes");
        return true;
      });
      if (!isReplaced) return;
      this.entries = [...journal, ...this.entries.slice(length)];
      this.writes = writes + 1;
    });
    this.isCondensing = false;
    // The journal may have grown meanwhile, and then it has not been replaced.
    if (this.writes !== writes) await this.shorten();
  }
}
