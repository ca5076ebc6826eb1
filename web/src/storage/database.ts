// The browser's IndexedDB database. `web/README.md` describes its format, which later releases must go on reading.

import { notify } from "../notices";

const DATABASE = "cube";
const VERSION = 2;
export type StoreName = "journal" | "files" | "tables" | "history" | "log" | "settings";

/** A browser that neither opens nor refuses its storage within this many milliseconds is not waited for. */
const PATIENCE = 3000;

let connection: Promise<IDBDatabase> | null = null;
let isRefused = false;

export const resultOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function entriesOf<Value>(store: IDBObjectStore): Promise<[string, Value][]> {
  const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return keys.map((key, place) => [String(key), values[place]]);
}

/** Makes the object stores that are missing. The names of version 1 become the start of the journal. */
function upgrade(transaction: IDBTransaction): void {
  const { db: database } = transaction;
  for (const name of ["journal", "files", "tables", "history", "log", "settings"]) {
    if (database.objectStoreNames.contains(name)) continue;
    database.createObjectStore(name, { autoIncrement: ["journal", "history", "log"].includes(name) });
  }
  if (!database.objectStoreNames.contains("names")) return;
  const names: IDBRequest<{ record: object; time: number }[]> = transaction.objectStore("names").getAll();
  names.onsuccess = () => {
    // With an entry for each name, one that cannot be read costs no other.
    for (const { record } of names.result.sort((first, second) => first.time - second.time)) {
      transaction.objectStore("journal").add(JSON.stringify({ operators: [record] }));
    }
    database.deleteObjectStore("names");
  };
}

async function open(): Promise<IDBDatabase> {
  isRefused = true;
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.transaction && upgrade(request.transaction);
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
  const database = await Promise.race([resultOf(request), tooLate]);
  database.onversionchange = () => database.close();
  isRefused = false;
  return database;
}

/** Whether the browser has not let the database open. Only a write is then worth another try. */
export const isOutOfReach = (): boolean => isRefused;

async function begin(names: StoreName[], mode: IDBTransactionMode): Promise<IDBTransaction> {
  const known = connection;
  try {
    if (known) return (await known).transaction(names, mode);
  } catch {
    // A browser may close the database of a tab in the background.
    if (connection === known) connection = null;
  }
  connection ??= open();
  return (await connection).transaction(names, mode);
}

/** Does some work whole or not at all. It throws an error if the browser does not let it. */
export async function transact<Result>(
  names: StoreName[],
  mode: IDBTransactionMode,
  work: (store: (name: StoreName) => IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  const transaction = await begin(names, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const attempt = async () => {
    try {
      return await work((name) => transaction.objectStore(name));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  return (await Promise.all([attempt(), ended]))[0];
}

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export function reportFailure(error: unknown): void {
  const cause = isFull(error)
    ? "The browser's storage is full"
    : isRefused
      ? "This browser does not let the page use its storage"
      : "The browser's storage failed";
  notify(`${cause}, so your latest work will not survive a reload. Use save to download your names.`);
}
