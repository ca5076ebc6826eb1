// The list of statements and their results, and the line that shows how long work goes.

import type { Entrance, Player } from "./cube/player";
import { byId } from "./dom";
import { type Bytes, NO_TRACE, type Scene, type StatementEvent } from "./engine/protocol";
import { Entry, type EntryActions, type LogRecord, toKeep } from "./entry";
import { sceneOf } from "./puzzle";
import { showTheCube } from "./settings";
import { keepInLog } from "./storage/store";
import { tab } from "./storage/tab";

/** How the statements of one job are shown. */
export interface Manner {
  /** Only what the user typed may start a download by itself. */
  isTyped?: boolean;
  /** They belong to the example with this number. */
  example?: number;
  /** They belong to a shared session, and are not stored. */
  isAGuests?: boolean;
  /** Their scene waits for the user to go through its turns. */
  waitsForTheUser?: boolean;
}

/** A statement that writes more files than this offers them as links only, as browsers resist a flood of downloads. */
const MOST_DOWNLOADS = 3;
/** While work goes on, the log changes only once in this many milliseconds, since drawing takes time from a search. */
const INTERVAL = 200;

export class Log {
  private readonly list = byId("log");
  private readonly scroller = byId("scroller");
  private readonly actions: EntryActions;
  /** The entry of the running statement. */
  private latest: { entry: Entry; manner: Manner; scene: Scene | null } | null = null;
  /** What the engine has said since the log last changed. */
  private dueEvents: [StatementEvent, Manner][] = [];
  /** The first scene of the latest statement, or its first whole solve. The cube takes it up only at the end, so a long paste is not slowed. */
  private dueScene: [Scene | null, HTMLElement | null, Entrance] | null = null;
  private chosen: HTMLElement | null = null;
  private timer = 0;
  private startTime = 0;
  /** The entries that are shown and have ended. */
  records: LogRecord[] = [];

  constructor(
    private readonly player: Player,
    actions: Omit<EntryActions, "choose">,
  ) {
    this.actions = {
      ...actions,
      choose: (scene, source) => {
        showTheCube();
        this.show(scene, source, "playing");
      },
    };
  }

  /** Shows the entries of earlier visits. Their files are offered again if `files` still has them. */
  restore(records: LogRecord[], files: Map<string, Bytes>): void {
    for (const record of records) {
      const entry = this.append(record);
      for (const output of record.outputs) entry.show(output);
      for (const name of record.example === null ? record.files : []) {
        const bytes = files.get(name);
        if (bytes) entry.addFile(name, bytes);
      }
      entry.finish();
      if (record === records.at(-1)) entry.offerNextSteps();
      this.records.push(record);
    }
    this.scrollToLatest();
  }

  /** Removes all the entries but that of a running statement. */
  clear(): void {
    this.catchUp();
    this.records = [];
    this.list.replaceChildren(...(this.latest ? [this.latest.entry.element] : []));
    byId("welcome").classList.toggle("past", this.latest !== null);
  }

  /** What the example of this record has changed, up to and with that record. */
  journalOfExample(record: LogRecord): string[] {
    const upToIt = this.records.slice(0, this.records.indexOf(record) + 1);
    return upToIt.flatMap(({ example, trace }) => (example === record.example && trace.change) || []);
  }

  take(event: StatementEvent, manner: Manner): void {
    this.dueEvents.push([event, manner]);
    this.timer ||= window.setTimeout(() => this.catchUp(), INTERVAL);
  }

  private append(record: LogRecord): Entry {
    const entry = new Entry(record, this.actions);
    this.list.append(entry.element);
    byId("welcome").classList.add("past");
    return entry;
  }

  private add(event: StatementEvent, manner: Manner): void {
    if (event.type === "statement") {
      this.finishEntry();
      // Someone who types has moved on. After a button, the other steps from the same answer may still be wanted.
      if (manner.isTyped) for (const steps of this.list.querySelectorAll(".next-steps")) steps.remove();
      const { text, spans } = event;
      const entry = this.append({
        tab: tab.id,
        text,
        spans,
        example: manner.example ?? null,
        outputs: [],
        files: [],
        trace: NO_TRACE,
      });
      this.latest = { entry, manner, scene: null };
      this.startTime = performance.now();
      return;
    }
    if (!this.latest) return;
    const { entry } = this.latest;
    if (event.type === "progress") {
      this.showProgress(event.text, event.done);
    } else if (event.type === "nextSteps") {
      entry.record.steps = event.steps;
    } else if (event.type === "ended") {
      entry.record.trace = event;
      if (event.puzzle) this.turnTo(sceneOf(event.puzzle));
    } else if (event.type === "file") {
      if (!event.bytes) return;
      entry.record.files.push(event.name);
      entry.addFile(event.name, event.bytes);
    } else {
      const row = entry.add(event);
      if (!row || event.type !== "item" || !event.scene) return;
      const earlier = this.latest.scene;
      if (earlier && (earlier.isWhole || !event.scene.isWhole)) return;
      // Moves that start from a scramble are a solution, which is worth watching.
      const usual = event.scene.start === null ? "at its end" : "playing";
      // A case of a list waits until its card is pressed.
      const waits = manner.waitsForTheUser || (event.card && usual === "playing");
      this.dueScene = [event.scene, row, waits ? "waiting" : usual];
      this.latest.scene = event.scene;
    }
  }

  /** The picture must not go on showing one puzzle once a statement has run on another. */
  private turnTo(solved: Scene | null): void {
    const shown = this.dueScene ? this.dueScene[0] : this.player.result;
    if (shown?.puzzle !== solved?.puzzle) this.dueScene = [solved, null, "at its end"];
  }

  /** All that was entered has run. */
  rest(): void {
    this.catchUp();
    const hasRun = this.latest !== null;
    this.finishEntry();
    if (hasRun) this.scrollToLatest();
    if (this.dueScene) this.show(...this.dueScene);
    this.dueScene = null;
  }

  private finishEntry(): void {
    if (!this.latest) return;
    const { entry, manner } = this.latest;
    // A backup is written before the file that the user asked for.
    if (manner.isTyped && entry.downloads.length <= MOST_DOWNLOADS) entry.downloads.at(-1)?.click();
    entry.finish();
    entry.offerNextSteps();
    this.records.push(entry.record);
    if (!manner.isAGuests) keepInLog(toKeep(entry.record));
    this.latest = null;
    byId("progress").hidden = true;
  }

  private showProgress(text: string, done: number | null): void {
    const bar = byId<HTMLProgressElement>("progress-bar");
    if (done === null) bar.removeAttribute("value");
    else bar.value = done;
    byId("progress-text").textContent =
      `${text} (${Math.floor((performance.now() - this.startTime) / 1000)} s)`;
    byId("progress").hidden = false;
  }

  private catchUp(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const events = this.dueEvents.splice(0);
    for (const [event, manner] of events) this.add(event, manner);
    if (events.some(([{ type }]) => type !== "progress")) this.scrollToLatest();
  }

  /** The latest entry should be seen whole, or from its start if it is too tall for that. */
  private scrollToLatest(): void {
    const latest = this.list.lastElementChild;
    if (latest instanceof HTMLElement) this.scroller.scrollTop = latest.offsetTop - 8;
  }

  private show(scene: Scene | null, source: HTMLElement | null, entrance: Entrance): void {
    this.chosen?.classList.remove("chosen");
    this.chosen = source;
    source?.classList.add("chosen");
    this.player.showResult(scene, entrance);
  }
}
