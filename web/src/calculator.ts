// Joins the engine to the log, the prompt, the cube and the browser's storage.

import { Player } from "./cube/player";
import { Engine, type Listener } from "./engine/engine";
import type { Area, NameRecord, StatementEvent } from "./engine/protocol";
import type { SharedSession } from "./link";
import { Log } from "./log";
import { notify } from "./notices";
import { Prompt } from "./prompt";
import { loadFile, quotable } from "./statements";
import type { Kept, Store } from "./store";

/** The engine refuses a larger file, and needs one more byte to see that it is. */
const LARGEST_FILE = 64 << 20;

export class Calculator implements Listener {
  readonly engine: Engine;
  readonly log: Log;
  readonly prompt: Prompt;
  /** The session before its first statement, with the files that the user has opened since. */
  private readonly beginning: Omit<SharedSession, "statements">;

  /** A guest's session came from a link. Nothing of it is stored but its tables, which are the same for all. */
  constructor(
    private readonly store: Store,
    kept: Kept,
    budget: number,
    chance: number[],
    private readonly isGuest: boolean,
  ) {
    const player = new Player();
    this.beginning = { names: [...kept.names.values()], files: new Map(kept.files), chance };
    this.log = new Log(player, (statement) => this.runForTheUser([statement]));
    this.engine = new Engine(kept, budget, chance, this);
    this.prompt = new Prompt(this.engine, player, kept.history, {
      run: (text) => this.run([text], true),
      remember: (entry) => (isGuest ? undefined : store.addToHistory(entry)),
    });
  }

  /** Runs each line as if it had been entered. Only what the user typed may start a download by itself. */
  run(lines: string[], isTyped: boolean): void {
    this.log.downloadsAtOnce = isTyped;
    for (const line of lines) this.engine.enter(line);
  }

  /** Runs lines that the page supplies. They must not join a statement that the user has left open. */
  runForTheUser(lines: string[]): void {
    if (!this.engine.isBusy) this.engine.stop();
    for (const line of lines) this.prompt.remember(line);
    this.run(lines, false);
  }

  addFile(name: string, blob: Blob): void {
    this.engine.addFile(name, blob);
    this.beginning.files.set(name, blob);
    if (!this.isGuest) this.store.setBlob("files", name, blob);
  }

  async openFiles(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        // The bytes are copied, as a browser refuses to read a file again once it has changed on the disk.
        this.addFile(quotable(file.name), new Blob([await file.slice(0, LARGEST_FILE + 1).arrayBuffer()]));
        this.runForTheUser([loadFile(quotable(file.name))]);
      } catch {
        notify(`The browser could not read “${file.name}”. Is it a folder?`);
      }
    }
  }

  /** What has run in this tab, with the files that it mentions. */
  sharedSession(): SharedSession {
    const { statements } = this.log;
    const isUsed = ([name]: [string, Blob]) => statements.some((statement) => statement.includes(name));
    return { ...this.beginning, files: new Map([...this.beginning.files].filter(isUsed)), statements };
  }

  onStatementEvent(event: StatementEvent): void {
    this.log.take(event);
  }

  async onNames(defined: NameRecord[], forgotten: string[]): Promise<void> {
    if (this.isGuest) return;
    const moved = await this.store.changeNames(defined, forgotten);
    for (const [, record] of moved) this.engine.addName(record);
    const renamings = moved.slice(0, 5).map(([name, record]) => `${name} as ${record.name}`);
    if (moved.length > 0)
      notify(
        `Another tab had other values. They are kept: ${renamings.join(", ")}${moved.length > 5 ? " and so on" : ""}.`,
      );
  }

  onBlob(area: Area, name: string, blob: Blob | null): void {
    if (area === "files" && blob) this.log.addFile(name, blob);
    if (area === "tables" || !this.isGuest) this.store.setBlob(area, name, blob);
  }

  onTrouble(text: string): void {
    notify(text);
  }

  onActivity(isBusy: boolean, openLines: string): void {
    if (!isBusy) this.log.rest();
    this.prompt.showActivity(isBusy, openLines);
  }
}
