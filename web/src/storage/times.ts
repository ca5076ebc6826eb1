// The visitor's tries at each case. A change is made to what is stored just then, so no tab loses another's.

import type { Try } from "../cases/tries";
import { reportFailure, resultOf, transact } from "./database";

/** So many of the latest tries at each case are kept. */
const MOST_TRIES = 12;

type Tries = Map<string, Try[]>;

export class Times {
  private tries: Tries = new Map();

  /** Nothing of a shared session is stored. */
  constructor(private readonly isAGuest: () => boolean) {}

  get isEmpty(): boolean {
    return this.tries.size === 0;
  }

  of(key: string): Try[] {
    return this.tries.get(key) ?? [];
  }

  /** Takes in what earlier visits and other tabs have stored. */
  async read(): Promise<void> {
    try {
      const stored = await transact(["settings"], "readonly", (store) =>
        resultOf(store("settings").get("times")),
      );
      this.tries = stored ?? this.tries;
    } catch (error) {
      reportFailure(error);
    }
  }

  /** It takes the place of a try that began at the same time. */
  record(key: string, latest: Try): void {
    this.change((tries) => {
      const others = (tries.get(key) ?? []).filter(({ at }) => at !== latest.at);
      tries.set(key, [...others, { ...latest }].slice(-MOST_TRIES));
    });
  }

  clear(): void {
    this.change((tries) => tries.clear());
  }

  private change(edit: (tries: Tries) => void): void {
    edit(this.tries);
    if (this.isAGuest()) return;
    transact(["settings"], "readwrite", async (store) => {
      const stored: Tries = (await resultOf(store("settings").get("times"))) ?? new Map();
      edit(stored);
      store("settings").put(stored, "times");
    }).catch(reportFailure);
  }
}
