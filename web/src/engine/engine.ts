// The page's handle on the engine. It keeps a copy of the session, and so can replace a worker that it has to end.

import { embedded } from "../dom";
import type {
  Area,
  Assistance,
  Mistake,
  NameRecord,
  StatementEvent,
  WorkerEvent,
  WorkerRequest,
} from "./protocol";

/** All that a session is made of. */
export interface Belongings {
  /** The newest comes last. */
  names: Map<string, NameRecord>;
  files: Map<string, Blob>;
  tables: Map<string, Blob>;
}

export interface Listener {
  onStatementEvent(event: StatementEvent): void;
  onNames(defined: NameRecord[], forgotten: string[]): void;
  onBlob(area: Area, name: string, blob: Blob | null): void;
  onTrouble(text: string): void;
  /** An entry has started or ended. `openLines` are those of a statement that is not complete. */
  onActivity(isBusy: boolean, openLines: string): void;
}

/** Work that has not heeded Stop after this many milliseconds is ended by force. */
const PATIENCE = 3000;

export const freshChance = (): number[] => [...crypto.getRandomValues(new Uint8Array(32))];

export class Engine {
  private worker: Worker;
  private isReady = false;
  private canPause = false;
  private last: string | null = null;
  /** The entries that have not ended. The first is running. */
  private entries: string[] = [];
  private openLines = "";
  /** Each question is answered by one event, in the order of asking. */
  private questions: ((answer: WorkerEvent | null) => void)[] = [];
  private forceTimer = 0;

  constructor(
    readonly belongings: Belongings,
    private budget: number,
    chance: number[],
    private readonly listener: Listener,
  ) {
    this.worker = this.spawn(chance);
  }

  get isBusy(): boolean {
    return this.entries.length > 0;
  }

  /** Runs what was typed or pasted, after any earlier entries. */
  enter(text: string): void {
    this.entries.push(text);
    if (this.entries.length === 1) this.runNext();
  }

  /** Stops the running entry and drops those that wait. With none running, it drops an open statement. */
  stop(): void {
    if (!this.isBusy) {
      this.post({ type: "abandon" });
      this.openLines = "";
      this.runNext();
      return;
    }
    this.entries.length = 1;
    this.post({ type: "stop" });
    const force = () => this.restart("the work was stopped");
    this.forceTimer ||= window.setTimeout(force, this.canPause || !this.isReady ? PATIENCE : 0);
  }

  setBudget(bytes: number): void {
    this.budget = bytes;
    this.post({ type: "budget", bytes });
  }

  addFile(name: string, blob: Blob): void {
    this.belongings.files.set(name, blob);
    this.post({ type: "file", name, blob });
  }

  addName(record: NameRecord): void {
    this.belongings.names.set(record.name, record);
    this.post({ type: "restore", names: [record], last: null });
  }

  async assist(before: string, after: string): Promise<Assistance | null> {
    const answer = await this.ask({ type: "assist", before, after });
    return answer?.type === "assistance" ? answer : null;
  }

  async checkStickers(facelets: string): Promise<Mistake[]> {
    const answer = await this.ask({ type: "checkStickers", facelets });
    return answer?.type === "mistakes" ? answer.mistakes : [];
  }

  private ask(request: WorkerRequest): Promise<WorkerEvent | null> {
    this.post(request);
    return new Promise((resolve) => this.questions.push(resolve));
  }

  private post(request: WorkerRequest): void {
    this.worker.postMessage(request);
  }

  private spawn(chance: number[]): Worker {
    const script = new Blob([embedded("worker-script")], { type: "text/javascript" });
    const { names, files, tables } = this.belongings;
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = ({ data }: MessageEvent<WorkerEvent>) => this.receive(data);
    this.isReady = false;
    this.post({ type: "start", code: embedded("engine-code"), chance, blobs: { files, tables } });
    this.post({ type: "budget", bytes: this.budget });
    this.post({ type: "restore", names: [...names.values()].reverse(), last: this.last });
    return this.worker;
  }

  private runNext(): void {
    const [text] = this.entries;
    if (text !== undefined) this.post({ type: "enter", text });
    this.listener.onActivity(this.isBusy, this.openLines);
  }

  private endEntry(openLines: string): void {
    clearTimeout(this.forceTimer);
    this.forceTimer = 0;
    this.entries.shift();
    this.openLines = openLines;
    this.runNext();
  }

  private say(isError: boolean, text: string): void {
    this.listener.onStatementEvent({ type: "message", isError, text, hint: null, excerpt: null });
  }

  private discardWorker(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const answer of this.questions.splice(0)) answer(null);
  }

  /** Ends the worker, and gives a new one the session as it was after the last statement that ended. */
  private restart(reason: string): void {
    this.discardWorker();
    // The same chance would give the same scrambles again.
    this.spawn(freshChance());
    this.say(true, `${reason}; your names are as they were before this statement`);
    this.endEntry("");
  }

  private receive(event: WorkerEvent): void {
    switch (event.type) {
      case "ready":
        this.isReady = true;
        this.canPause = event.canPause;
        break;
      case "names":
        this.noteNames(event.defined, event.forgotten);
        break;
      case "last":
        this.last = event.text;
        break;
      case "blob":
        if (event.blob) this.belongings[event.area].set(event.name, event.blob);
        else this.belongings[event.area].delete(event.name);
        this.listener.onBlob(event.area, event.name, event.blob);
        break;
      case "trouble":
        this.listener.onTrouble(event.text);
        break;
      case "entered":
        if (event.hasQuit) this.say(false, "to leave, close this tab");
        this.endEntry(event.openLines);
        break;
      case "assistance":
      case "mistakes":
        this.questions.shift()?.(event);
        break;
      case "crashed":
        this.recover(event.reason);
        break;
      default:
        this.listener.onStatementEvent(event);
    }
  }

  private recover(reason: string): void {
    if (this.isReady && this.isBusy) {
      this.restart(`the calculator failed, perhaps for lack of memory (${reason})`);
      return;
    }
    // No statement is to blame, so a new worker would fail in the same way.
    this.discardWorker();
    this.listener.onTrouble(
      `This browser cannot run the calculator. It needs WebAssembly with SIMD. (${reason})`,
    );
  }

  private noteNames(defined: NameRecord[], forgotten: string[]): void {
    const { names } = this.belongings;
    const oldestFirst = defined.toReversed();
    for (const name of forgotten) names.delete(name);
    for (const record of oldestFirst) {
      names.delete(record.name);
      names.set(record.name, record);
    }
    this.listener.onNames(oldestFirst, forgotten);
  }
}
