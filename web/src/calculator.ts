// Joins the engine to the log, the prompt, the cube and the browser's storage.

import type { ListUse } from "./cases/gallery";
import { Lists } from "./cases/lists";
import { Practice } from "./cases/practice";
import { showPuzzle } from "./chooser";
import { Player } from "./cube/player";
import { Desk } from "./desk";
import { byId, counted, reasonFor } from "./dom";
import { merge, statementFor } from "./engine/clerk";
import { Engine, type Job, type Listener } from "./engine/engine";
import { Errands } from "./engine/errands";
import { type Instruction, message, type StatementEvent, type WorkRequest } from "./engine/protocol";
import type { LogRecord } from "./entry";
import { Log, type Manner } from "./log";
import { notify } from "./notices";
import { Prompt } from "./prompt";
import { sceneOf, THE_CUBE } from "./puzzle";
import type { ReceivedStep, SharedSession } from "./sharing/link";
import { NOT_RUN } from "./sharing/steps";
import { clearKeptLog, type Kept, keepInHistory, keepSettings, keepTable } from "./storage/store";
import { tab } from "./storage/tab";
import { showWaiting } from "./waiting";

const MOST_RENAMINGS_SHOWN = 10;

export class Calculator implements Listener {
  readonly engine: Engine;
  readonly log: Log;
  readonly prompt: Prompt;
  readonly practice: Practice;
  private readonly lists: Lists;
  private readonly player: Player;
  /** What is typed runs here. It is the visitor's own, unless a shared session has been opened. */
  desk: Desk;
  /** The visitor has changed the names of a shared session, and has not kept them since. */
  hasUnkeptNames = false;

  constructor(
    readonly home: Desk,
    kept: Kept,
    budget: number,
  ) {
    this.desk = home;
    // It comes first, so that it gets the worker that has been started already.
    this.engine = new Engine(kept.tables, budget, "all cores", this);
    this.player = new Player(
      home.puzzle,
      kept.settings.place,
      (place) => this.isAGuest || keepSettings({ place }),
    );
    this.log = new Log(this.player, {
      goOn: (statement, record, puzzle) => void this.goOn(statement, record, puzzle),
      propose: (statement) => this.prompt.propose(statement),
      useList: (use, names, record) => void this.useList(use, names, record),
      presentPuzzle: () => this.desk.puzzle.name,
      keepNames: (record) => void this.keepNames(this.log.journalOfExample(record), this.desk),
    });
    this.log.restore(kept.log, home.files);
    this.prompt = new Prompt(this.engine, this.player, kept.history, {
      run: (text) => this.enter(text),
      remember: (entry) => this.isAGuest || keepInHistory(entry),
      assist: (before, after) => this.engine.assist(this.desk, before, after),
    });
    const errands = new Errands(kept.tables);
    this.practice = new Practice(errands, kept.settings.practice, {
      journal: () => this.journal(),
      isAGuest: () => this.isAGuest,
    });
    this.lists = new Lists(errands, (list) => void this.practice.open(list));
    showPuzzle(home.puzzle, this.prompt);
  }

  get isAGuest(): boolean {
    return this.desk !== this.home;
  }

  /** The state that typed statements run on, with all that other tabs have changed. */
  async journal(): Promise<string[]> {
    await this.desk.synchronise();
    return this.desk.journal;
  }

  private job(request: WorkRequest, desk: Desk, manner: Manner): Job {
    const whole = { ...manner, isAGuests: this.isAGuest };
    const onEvent = (event: StatementEvent) => {
      if (event.type === "ended" && event.change && whole.isAGuests && whole.isTyped)
        this.hasUnkeptNames = true;
      this.log.take(event, whole);
    };
    return { request, desk: () => desk, onEvent };
  }

  /** Runs what the user has typed. */
  enter(text: string): void {
    this.engine.run([this.job({ type: "enter", text }, this.desk, { isTyped: true })]);
  }

  /** Runs a statement that a button stands for. */
  runForTheUser(statement: string, manner: Manner = {}): void {
    this.prompt.remember(statement);
    this.engine.run([this.job({ type: "run", lines: [statement] }, this.desk, manner)]);
  }

  /** The same for a statement that the engine has to write first. */
  async instruct(instruction: Instruction, manner: Manner = {}): Promise<void> {
    try {
      this.runForTheUser(await statementFor(instruction), manner);
    } catch (error) {
      notify(`That could not be done: ${reasonFor(error)}.`);
    }
  }

  /** Chooses a built-in puzzle by a statement in the log, unless it is chosen already. */
  async switchTo(name: string): Promise<void> {
    if (sceneOf(this.desk.puzzle)?.puzzle !== name) await this.instruct({ type: "puzzle", name });
  }

  private async goOn(statement: string, record: LogRecord, puzzle: string | null): Promise<void> {
    if (record.example === null) {
      if (puzzle) await this.switchTo(puzzle);
      return this.runForTheUser(statement);
    }
    const desk = new Desk(this.log.journalOfExample(record));
    const choice =
      !puzzle || puzzle === desk.puzzle.name ? [] : [await statementFor({ type: "puzzle", name: puzzle })];
    this.runApart([...choice, statement], desk);
  }

  private async useList(use: ListUse, names: string[], record: LogRecord): Promise<void> {
    const journal = record.example === null ? await this.journal() : this.log.journalOfExample(record);
    await this.lists.use(use, names, journal, (record.trace.puzzle ?? THE_CUBE).name);
  }

  /** Runs an example on a desk of its own, where it can neither change the visitor's names nor trip over them. */
  runApart(lines: string[], desk = new Desk()): void {
    for (const line of lines) this.prompt.remember(line);
    this.engine.run([this.job({ type: "run", lines }, desk, { example: Math.random() })]);
  }

  clearLog(): void {
    this.log.clear();
    if (!this.isAGuest) clearKeptLog();
  }

  /** Leaves the visitor's own desk and log for those of a shared session. Only a reload goes back. */
  visit({ steps, files }: SharedSession): void {
    this.desk = new Desk([], files);
    this.log.clear();
    this.engine.run(steps.map((step) => this.jobFor(step, this.desk)));
  }

  private jobFor({ text, statements, given, chance, loaded, seen }: ReceivedStep, desk: Desk): Job {
    const isRun = !loaded && seen === undefined;
    const request: WorkRequest = isRun
      ? { type: "repeat", statements, chance: chance ?? null, milliseconds: null }
      : { type: "recount", text, loaded: loaded ? JSON.stringify(loaded) : null };
    const job = this.job(request, desk, {});
    return {
      request,
      desk() {
        if (given) desk.add(JSON.stringify(given));
        return desk;
      },
      onEvent(event) {
        if (event.type === "ended" && seen !== undefined) {
          job.onEvent({ type: "text", text: seen });
          job.onEvent(message("note", NOT_RUN));
        }
        job.onEvent(event);
      },
    };
  }

  /** Adds the names of a journal to a desk, where they take the place of none. */
  async keepNames(journal: string[], desk: Desk): Promise<void> {
    try {
      await desk.synchronise();
      const { entry, added, renamed } = await merge(desk.journal, journal);
      if (entry) desk.add(entry);
      if (!(await desk.synchronise())) throw new Error("the browser's storage did not take them");
      if (desk === this.home) this.hasUnkeptNames = false;
      const summary =
        added > 0 ? `${counted(added, "name")} added to your own.` : "You have these names already.";
      const shown = renamed.slice(0, MOST_RENAMINGS_SHOWN).map(([taken, free]) => `${taken} is ${free}`);
      const rest = renamed.length > shown.length ? ", and so on" : "";
      notify(
        summary + (shown.length > 0 ? ` Yours stay as they are, so the new ${shown.join(", ")}${rest}.` : ""),
      );
    } catch (error) {
      notify(`The names could not be kept: ${reasonFor(error)}.`);
    }
  }

  onTable(name: string, blob: Blob | null): void {
    keepTable(name, blob);
  }

  onReady(cores: number): void {
    byId("cores").textContent = String(cores);
  }

  onTrouble(text: string): void {
    notify(text);
  }

  onActivity(jobs: readonly Job[], openLines: string): void {
    tab.unfinished = this.isAGuest ? 0 : jobs.length;
    if (jobs.length === 0) this.log.rest();
    this.player.compareWith(this.desk.puzzle);
    showPuzzle(this.desk.puzzle, this.prompt);
    showWaiting(jobs.slice(1), (dropped) => this.engine.drop(dropped));
    this.prompt.showActivity(jobs.length > 0, openLines);
  }
}
