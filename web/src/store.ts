// What the page keeps in the browser, in IndexedDB. `docs/web.md` describes the format, which later
// releases must go on reading.
//
// Each name, file and line of history is a record of its own, so tabs that share the store add to it and
// never replace it whole.

import type { Belongings } from "./engine/engine";
import type { NameRecord } from "./engine/protocol";
import { notify } from "./notices";

const DATABASE = "cube";
const VERSION = 1;
const STORES = ["names", "files", "tables", "history", "settings"] as const;
type StoreName = (typeof STORES)[number];

const HISTORY = 1000;
/** A browser that neither opens nor refuses its storage within this many milliseconds is not waited for. */
const PATIENCE = 3000;

interface StoredName {
  record: NameRecord;
  /** When it was defined, in milliseconds since 1970. It orders the names. */
  time: number;
}

export interface Kept extends Belongings {
  history: string[];
  budget: number | null;
}

export const nothingKept = (): Kept => ({
  names: new Map(),
  files: new Map(),
  tables: new Map(),
  history: [],
  budget: null,
});

const resultOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function entriesOf<Value>(store: IDBObjectStore): Promise<[string, Value][]> {
  const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return keys.map((key, place) => [String(key), values[place]]);
}

/** A record's fields always come in one order, so equal values have equal texts. */
const valueText = (record: NameRecord): string => JSON.stringify({ ...record, name: "" });

export class Store {
  /** The value of each name as this tab last read or wrote it. */
  private readonly seen = new Map<string, string>();
  private latestTime = 0;

  private constructor(private readonly database: IDBDatabase | null) {}

  /** Opens the store and reads all of it. If the browser refuses, it says so, and gives a store that keeps nothing. */
  static async open(): Promise<[Store, Kept]> {
    try {
      const request = indexedDB.open(DATABASE, VERSION);
      request.onupgradeneeded = () => {
        for (const name of STORES)
          request.result.createObjectStore(name, { autoIncrement: name === "history" });
      };
      const tooLate = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
      const database = await Promise.race([resultOf(request), tooLate]);
      database.onversionchange = () => database.close();
      const store = new Store(database);
      return [store, await store.read(database)];
    } catch {
      notify(
        "This browser does not let the page use its storage, so your names and history will not survive a reload. Use save to download your names.",
      );
      return [new Store(null), nothingKept()];
    }
  }

  private async read(database: IDBDatabase): Promise<Kept> {
    const transaction = database.transaction(STORES);
    const [names, files, tables, history, budget] = await Promise.all([
      entriesOf<StoredName>(transaction.objectStore("names")),
      entriesOf<Blob>(transaction.objectStore("files")),
      entriesOf<Blob>(transaction.objectStore("tables")),
      resultOf<string[]>(transaction.objectStore("history").getAll()),
      resultOf<number | undefined>(transaction.objectStore("settings").get("budget")),
    ]);
    names.sort(([, first], [, second]) => first.time - second.time);
    for (const [name, { record }] of names) this.seen.set(name, valueText(record));
    return {
      names: new Map(names.map(([name, { record }]) => [name, record])),
      files: new Map(files),
      tables: new Map(tables),
      history,
      budget: budget ?? null,
    };
  }

  /** The same store, as a tab that has seen none of its values would have it. Such a tab can lose none of them. */
  unacquainted(): Store {
    return new Store(this.database);
  }

  /** Makes one change, whole or not at all, and says whether it was made. */
  private async change(
    name: StoreName,
    what: string,
    edit: (store: IDBObjectStore) => unknown,
  ): Promise<boolean> {
    if (!this.database) return false;
    try {
      const transaction = this.database.transaction(name, "readwrite");
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      await Promise.all([ended, (async () => edit(transaction.objectStore(name)))()]);
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      notify(`The browser's storage ${isFull ? "is full" : "failed"}, so ${what} will not survive a reload.`);
      return false;
    }
  }

  /**
   * Stores changes to the names. A value that this tab has never seen was put there by another tab, and is not
   * lost: it stays where it is if the name was forgotten, and moves to a new name if the name was defined.
   * The result lists those that moved, each after its old name.
   */
  async changeNames(defined: NameRecord[], forgotten: string[]): Promise<[string, NameRecord][]> {
    const moved: [string, NameRecord][] = [];
    const known = new Map(
      [...forgotten, ...defined.map(({ name }) => name)].map((name) => [name, this.seen.get(name)]),
    );
    const gone = new Set(forgotten);
    const stamped = defined.map((record): StoredName => ({ record, time: this.nextTime() }));
    for (const name of forgotten) this.seen.delete(name);
    for (const record of defined) this.seen.set(record.name, valueText(record));

    const isStored = await this.change("names", "your latest names", async (store) => {
      const get = (name: string) => resultOf<StoredName | undefined>(store.get(name));
      const isKnown = ({ record }: StoredName) => valueText(record) === known.get(record.name);
      const olds = await Promise.all([...known.keys()].map(get));
      for (const own of stamped) store.put(own, own.record.name);
      for (const old of olds.filter((old) => old !== undefined)) {
        const { name } = old.record;
        if (gone.has(name)) {
          if (isKnown(old)) store.delete(name);
        } else if (!isKnown(old) && valueText(old.record) !== this.seen.get(name)) {
          let number = 2;
          while (this.seen.has(`${name}_${number}`) || (await get(`${name}_${number}`))) number++;
          const record = { ...old.record, name: `${name}_${number}` };
          store.put({ ...old, record }, record.name);
          moved.push([name, record]);
        }
      }
    });
    if (!isStored) {
      // The store still has the old values, which must not later be taken for another tab's.
      for (const [name, value] of known) if (value !== undefined) this.seen.set(name, value);
      return [];
    }
    for (const [, record] of moved) this.seen.set(record.name, valueText(record));
    return moved;
  }

  /** The present time, but later than any that was given before. */
  private nextTime(): number {
    this.latestTime = Math.max(Date.now(), this.latestTime + 0.001);
    return this.latestTime;
  }

  setBlob(area: "files" | "tables", name: string, blob: Blob | null): void {
    const what = area === "tables" ? "a search's table" : "the page's copy of a file";
    void this.change(area, what, (store) => (blob ? store.put(blob, name) : store.delete(name)));
  }

  addToHistory(entry: string): void {
    void this.change("history", "your latest history", async (store) => {
      const number = Number(await resultOf(store.add(entry)));
      store.delete(IDBKeyRange.upperBound(number - HISTORY));
    });
  }

  setBudget(bytes: number): void {
    void this.change("settings", "this setting", (store) => store.put(bytes, "budget"));
  }
}
