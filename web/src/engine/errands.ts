// Runs statements for a view, and not for the log. They have a worker of their own, so no search keeps them waiting.

import type { Desk } from "../desk";
import { notify } from "../notices";
import { SMALL_BUDGET } from "../settings";
import { keepTable } from "../storage/store";
import { statementFor } from "./clerk";
import { Engine, type Job, type Listener } from "./engine";
import type { Bytes, Instruction, Item, StatementEvent } from "./protocol";

/** What one instruction gave. */
export interface Result {
  items: Item[];
  file?: Bytes;
  error?: string;
}

function take(results: Result[], event: StatementEvent): void {
  if (event.type === "statement") results.push({ items: [] });
  const result = results.at(-1);
  if (!result) return;
  if (event.type === "item") result.items.push(event);
  else if (event.type === "file" && event.bytes) result.file = event.bytes;
  else if (event.type === "message" && event.isError) result.error ??= event.text;
}

/** It throws the error of an instruction that failed, or that never ran. */
export function succeeded(result: Result | undefined): Result {
  if (!result || result.error !== undefined) throw new Error(result?.error ?? "the work was stopped");
  return result;
}

export class Errands implements Listener {
  private engine: Engine | undefined;
  /** Each job that has not ended, with what to do once it has. */
  private readonly unfinished = new Map<Job, () => void>();

  constructor(private readonly tables: Map<string, Blob>) {}

  /** Gives a result for each instruction that was started. */
  async run(desk: Desk, instructions: Instruction[], onProgress?: (text: string) => void): Promise<Result[]> {
    const lines = await Promise.all(instructions.map(statementFor));
    const results: Result[] = [];
    const job: Job = {
      request: { type: "run", lines },
      desk: () => desk,
      onEvent: (event) => (event.type === "progress" ? onProgress?.(event.text) : take(results, event)),
    };
    return new Promise((resolve) => {
      this.unfinished.set(job, () => resolve(results));
      this.engine ??= new Engine(this.tables, SMALL_BUDGET, "one core", this);
      this.engine.run([job]);
    });
  }

  stop(): void {
    if (this.unfinished.size === 0) return;
    this.engine?.drop([...this.unfinished.keys()]);
    void this.engine?.stop();
  }

  onTable(name: string, blob: Blob | null): void {
    keepTable(name, blob);
  }

  onTrouble(text: string): void {
    notify(text);
  }

  onActivity(jobs: readonly Job[]): void {
    for (const [job, finish] of this.unfinished) {
      if (jobs.includes(job)) continue;
      this.unfinished.delete(job);
      finish();
    }
  }
}
