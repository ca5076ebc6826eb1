// The page's handle on the engine. It runs jobs one after another, each on its own desk. The desks hold all the
// state, so a worker that has to be ended can be replaced.

import type { Desk } from "../desk";
import { counted } from "../dom";
import { Connection, type Cores } from "./connection";
import {
  type Assistance,
  message,
  NO_TRACE,
  type Report,
  type StatementEvent,
  type WorkRequest,
} from "./protocol";

export interface Job {
  request: WorkRequest;
  /** Gives the desk, once the job's turn has come. */
  desk(): Desk;
  onEvent(event: StatementEvent): void;
}

export interface Listener {
  onReady?(cores: number): void;
  onTable(name: string, blob: Blob | null): void;
  onTrouble(text: string): void;
  /** The jobs have changed. The first is running. `openLines` are those of a statement that is not complete. */
  onActivity(jobs: readonly Job[], openLines: string): void;
}

/** Work that has not heeded Stop after this many milliseconds is ended by force. */
const PATIENCE = 3000;
/** A statement that was ended by force gets this many milliseconds in a new worker, to say what it can. */
const LAST_WORD = 400;

interface Running {
  job: Job;
  desk: Desk;
  /** This resolves once the worker has the request. */
  isPosted: Promise<void>;
  statement?: { text: string; later: number; hasAnswers: boolean; hasEnded: boolean };
  isOnItsLastWord?: true;
}

export class Engine {
  private connection: Connection;
  private isReady = false;
  private canPause = false;
  /** The desk whose state the worker has, and its edition at that time. */
  private loaded: [Desk, number] | null = null;
  private running: Running | null = null;
  private waiting: Job[] = [];
  private openLines = "";
  private forceTimer = 0;

  constructor(
    private readonly tables: Map<string, Blob>,
    private budget: number,
    private readonly cores: Cores,
    private readonly listener: Listener,
  ) {
    this.connection = this.connect();
  }

  get isBusy(): boolean {
    return this.running !== null;
  }

  /** Runs jobs after any earlier ones. */
  run(jobs: Job[]): void {
    this.waiting = this.waiting.concat(jobs);
    this.goOn();
  }

  /** Drops jobs that have not started. */
  drop(jobs: readonly Job[]): void {
    const dropped = new Set(jobs);
    this.waiting = this.waiting.filter((job) => !dropped.has(job));
    this.goOn();
  }

  /** Stops the running job, after which the next one starts. With none running, it drops an open statement. */
  async stop(): Promise<void> {
    const { running } = this;
    if (!running) {
      this.connection.post({ type: "abandon" });
      this.openLines = "";
      return this.goOn();
    }
    await running.isPosted;
    if (running !== this.running) return;
    this.connection.post({ type: "stop" });
    this.forceTimer ||= window.setTimeout(() => this.force(), this.canPause || !this.isReady ? PATIENCE : 0);
  }

  setBudget(bytes: number): void {
    this.budget = bytes;
    this.connection.post({ type: "budget", bytes });
  }

  /** It must not be asked while a job runs. */
  async assist(desk: Desk, before: string, after: string): Promise<Assistance | null> {
    this.load(desk);
    const reply = await this.connection.ask({ type: "assist", before, after });
    return reply.type === "assistance" ? reply : null;
  }

  private connect(): Connection {
    this.connection = new Connection(this.tables, this.cores, (report) => this.receive(report));
    this.isReady = false;
    this.loaded = null;
    this.setBudget(this.budget);
    return this.connection;
  }

  private load(desk: Desk): void {
    if (this.loaded?.[0] === desk && this.loaded[1] === desk.edition) return;
    this.loaded = [desk, desk.edition];
    this.connection.post({ type: "files", files: desk.files });
    this.connection.post({ type: "restore", journal: desk.journal });
  }

  /** Starts the next job, unless one is running. */
  private goOn(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (job) {
      const desk = job.desk();
      const post = () => {
        this.load(desk);
        this.connection.post(job.request);
      };
      this.running = { job, desk, isPosted: desk.synchronise().then(post) };
    }
    this.listener.onActivity(this.running ? [this.running.job, ...this.waiting] : [], this.openLines);
  }

  private endJob(openLines: string): void {
    const { job, statement } = this.running ?? {};
    if (statement?.later) {
      job?.onEvent(
        message("note", `${counted(statement.later, "later statement")} of this entry did not run`),
      );
    }
    // A statement that is only recounted changes the desk, and not the engine.
    if (job?.request.type === "recount") this.loaded = null;
    clearTimeout(this.forceTimer);
    this.forceTimer = 0;
    this.running = null;
    this.openLines = openLines;
    this.goOn();
  }

  /**
   * Ends the worker to stop it. A search names its best answer only when it is stopped gently, so a statement
   * that has said nothing yet is started again, and stops by itself.
   */
  private force(): void {
    const { running } = this;
    if (
      !running?.statement ||
      running.statement.hasAnswers ||
      running.statement.hasEnded ||
      running.isOnItsLastWord
    ) {
      this.giveUp("the work was stopped");
      return;
    }
    running.isOnItsLastWord = true;
    this.forceTimer = 0;
    this.connection.close();
    this.connect();
    this.load(running.desk);
    const statements = [running.statement.text];
    this.connection.post({ type: "repeat", statements, chance: null, milliseconds: LAST_WORD });
    this.forceTimer = window.setTimeout(() => this.force(), 5 * PATIENCE);
  }

  private giveUp(reason: string): void {
    this.connection.close();
    this.connect();
    const { job, statement } = this.running ?? {};
    if (statement?.hasEnded === false) {
      job?.onEvent(message("error", `${reason}; your names are as they were before this statement`));
      job?.onEvent({ type: "ended", ...NO_TRACE });
    } else if (!statement) {
      this.listener.onTrouble(`An entry did not run, as ${reason}.`);
    }
    this.endJob("");
  }

  private receive(report: Report): void {
    switch (report.type) {
      case "ready":
        this.isReady = true;
        this.canPause = report.canPause;
        this.listener.onReady?.(report.cores);
        break;
      case "table":
        if (report.blob) this.tables.set(report.name, report.blob);
        else this.tables.delete(report.name);
        this.listener.onTable(report.name, report.blob);
        break;
      case "trouble":
        this.listener.onTrouble(report.text);
        break;
      case "entered":
        if (report.hasQuit) this.running?.job.onEvent(message("note", "to leave, close this tab"));
        this.endJob(report.openLines);
        break;
      case "crashed":
        this.recover(report.reason);
        break;
      default:
        if (this.running) this.follow(this.running, report);
    }
  }

  private follow(running: Running, event: StatementEvent): void {
    const { job, desk, statement } = running;
    if (event.type === "statement") {
      if (running.isOnItsLastWord) return;
      running.statement = { text: event.text, later: event.later, hasAnswers: false, hasEnded: false };
    } else if (event.type === "file") {
      desk.recordFile(event.name, event.bytes);
    } else if (event.type === "ended") {
      if (event.change) desk.record(event.change);
      desk.puzzle = event.puzzle ?? desk.puzzle;
      if (event.last) desk.recordLast(event.last);
    }
    if (statement) {
      statement.hasAnswers ||= event.type === "item" || event.type === "text";
      statement.hasEnded ||= event.type === "ended";
    }
    job.onEvent(event);
  }

  private recover(reason: string): void {
    if (this.isReady && this.isBusy) {
      this.giveUp(`the calculator failed, perhaps for lack of memory (${reason})`);
      return;
    }
    // No statement is to blame, so a new worker would fail in the same way.
    this.connection.close();
    const cause = reason.startsWith("CompileError") ? " It needs WebAssembly with SIMD." : "";
    this.listener.onTrouble(`This browser cannot run the calculator.${cause} (${reason})`);
  }
}
