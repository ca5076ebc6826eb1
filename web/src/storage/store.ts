// All that the browser keeps beside the visitor's desk: the log, the history, the settings and the tables.

import type { PracticeChoice } from "../cases/practice";
import type { Place } from "../cube/player";
import type { LogRecord } from "../entry";
import type { Painting } from "../painter";
import { entriesOf, isFull, reportFailure, resultOf, transact } from "./database";
import { upToDate } from "./earlier";
import type { Standing } from "./home";

/** So many of the latest items of each list are kept. */
const LENGTHS = { history: 1000, log: 100 };
type List = keyof typeof LENGTHS;

export interface Settings extends Standing {
  budget?: number;
  colours?: string;
  /** The colours on which the visitor makes a cross. */
  cross?: string;
  painting?: Painting;
  place?: Place;
  practice?: PracticeChoice;
  speed?: string;
  /** Whether the 3-D puzzle is `shown` or `hidden`. */
  stage?: string;
  /** The stickers of the top layer that was painted to find its case. */
  top?: string;
}

export interface Kept {
  history: string[];
  log: LogRecord[];
  settings: Settings;
  tables: Map<string, Blob>;
}

/** If the browser refuses, it says so, and gives nothing. */
export async function readKept(): Promise<Kept> {
  try {
    return await transact(["history", "log", "settings", "tables"], "readonly", async (store) => {
      const [history, log, settings, tables] = await Promise.all([
        resultOf(store("history").getAll()),
        resultOf<LogRecord[]>(store("log").getAll()),
        entriesOf(store("settings")),
        entriesOf<Blob>(store("tables")),
      ]);
      const kept: Kept = { history, log, settings: Object.fromEntries(settings), tables: new Map(tables) };
      const items = log.flatMap(({ outputs }) => outputs.filter((output) => output.type === "item"));
      for (const owner of [...items, kept.settings.place]) {
        if (owner?.scene) owner.scene = upToDate(owner.scene);
      }
      return kept;
    });
  } catch (error) {
    reportFailure(error);
    return { history: [], log: [], settings: {}, tables: new Map() };
  }
}

interface Batch {
  history: string[];
  log: LogRecord[];
  settings: Settings;
  clearsTheLog: boolean;
}

/** The changes that wait for the write before them. A long paste so takes few transactions. */
let batch: Batch | null = null;
let writing = Promise.resolve();

function nextBatch(): Batch {
  if (batch) return batch;
  const own: Batch = { history: [], log: [], settings: {}, clearsTheLog: false };
  batch = own;
  writing = writing.then(() => {
    batch = null;
    return write(own).catch(reportFailure);
  });
  return own;
}

function write(changes: Batch): Promise<void> {
  return transact(["history", "log", "settings"], "readwrite", async (store) => {
    for (const [key, value] of Object.entries(changes.settings)) store("settings").put(value, key);
    if (changes.clearsTheLog) store("log").clear();
    for (const list of Object.keys(LENGTHS) as List[]) {
      const latest = changes[list]
        .slice(-LENGTHS[list])
        .map((item) => store(list).add(item))
        .at(-1);
      if (latest) store(list).delete(IDBKeyRange.upperBound(Number(await resultOf(latest)) - LENGTHS[list]));
    }
  });
}

export const keepSettings = (settings: Settings): void => void Object.assign(nextBatch().settings, settings);
export const keepInHistory = (entry: string): void => void nextBatch().history.push(entry);
export const keepInLog = (record: LogRecord): void => void nextBatch().log.push(record);
export const clearKeptLog = (): void => void Object.assign(nextBatch(), { log: [], clearsTheLog: true });

/** A table can be built again, so it is no loss that a private window refuses its blob. */
export function keepTable(name: string, blob: Blob | null): void {
  transact(["tables"], "readwrite", (store) => {
    if (blob) store("tables").put(blob, name);
    else store("tables").delete(name);
  }).catch((error) => isFull(error) && reportFailure(error));
}
