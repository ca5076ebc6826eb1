// The list of statements and their results, and the line that shows how long work goes.

import { SOLVED } from "./cube/geometry";
import type { Entrance, Player } from "./cube/player";
import { byId } from "./dom";
import type { Scene, StatementEvent } from "./engine/protocol";
import { Entry } from "./entry";

/** A statement that writes more files than this offers them as links only, as browsers resist a flood of downloads. */
const MOST_DOWNLOADS = 3;
/** While work goes on, the log changes only once in this many milliseconds, since drawing takes time from a search. */
const INTERVAL = 200;

export class Log {
  private readonly list = byId("log");
  private readonly scroller = byId("scroller");
  private entry: Entry | null = null;
  private hasShownAScene = false;
  /** What the engine has said since the log last changed. */
  private dueEvents: StatementEvent[] = [];
  /** The first scene of the latest statement. The cube takes it up only at the end, so a long paste is not slowed. */
  private dueScene: [Scene, HTMLElement] | null = null;
  private chosen: HTMLElement | null = null;
  private timer = 0;
  private startTime = 0;
  /** Whether files that are written should be downloaded at once. They should not if the user only clicked an example. */
  downloadsAtOnce = true;
  /** Whether the next scene should wait for the user to go through its turns. */
  waitsForTheUser = false;
  /** The text of every statement that has run in this tab. */
  readonly statements: string[] = [];

  constructor(
    private readonly player: Player,
    private readonly run: (statement: string) => void,
  ) {}

  take(event: StatementEvent): void {
    this.dueEvents.push(event);
    this.timer ||= window.setTimeout(() => this.catchUp(), INTERVAL);
  }

  private add(event: StatementEvent): void {
    if (event.type === "statement") {
      this.finishEntry();
      this.entry = new Entry(event.spans, (scene, source) => this.show(scene, source, "playing"), this.run);
      this.list.append(this.entry.element);
      this.statements.push(event.spans.map(([, text]) => text).join(""));
      this.hasShownAScene = false;
      this.startTime = performance.now();
      byId("welcome").classList.add("past");
    } else if (event.type === "item") {
      const row = this.entry?.addItem(event);
      if (row && event.scene && !this.hasShownAScene) this.dueScene = [event.scene, row];
      this.hasShownAScene ||= event.scene !== null;
    } else if (event.type === "text") {
      this.entry?.addText(event.text);
    } else if (event.type === "message") {
      this.entry?.addMessage(event);
    } else {
      this.showProgress(event.text, event.done);
    }
  }

  addFile(name: string, blob: Blob): void {
    for (const event of this.dueEvents.splice(0)) this.add(event);
    this.entry?.addFile(name, blob);
  }

  /** All that was entered has run. */
  rest(): void {
    this.catchUp();
    this.finishEntry();
    if (this.dueScene) {
      const [scene, row] = this.dueScene;
      // Moves that start from a scramble are a solution, which is worth watching.
      const usual = scene.start === SOLVED ? "at its end" : "playing";
      this.show(scene, row, this.waitsForTheUser ? "waiting" : usual);
      this.dueScene = null;
    }
    this.scrollToLatest();
    this.waitsForTheUser = false;
  }

  private finishEntry(): void {
    const downloads = this.entry?.downloads ?? [];
    // A backup is written before the file that the user asked for.
    if (this.downloadsAtOnce && downloads.length <= MOST_DOWNLOADS) downloads.at(-1)?.click();
    this.entry?.finish();
    this.entry = null;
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
    for (const event of events) this.add(event);
    if (events.some(({ type }) => type !== "progress")) this.scrollToLatest();
  }

  /** The latest entry should be seen whole, or from its start if it is too tall for that. */
  private scrollToLatest(): void {
    const latest = this.list.lastElementChild;
    if (latest instanceof HTMLElement) this.scroller.scrollTop = latest.offsetTop - 8;
  }

  private show(scene: Scene, source: HTMLElement, entrance: Entrance): void {
    this.chosen?.classList.remove("chosen");
    this.chosen = source;
    source.classList.add("chosen");
    this.player.showResult(scene, entrance);
  }
}
