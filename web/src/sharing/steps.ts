// What a link must carry, so that its receiver sees what the sender saw: the statements, and those of the values
// that they read which the statements before them do not give.

import type { Output, Trace } from "../engine/protocol";
import type { LogRecord } from "../entry";
import {
  byKey,
  byPuzzle,
  type Choice,
  choiceOf,
  LAST,
  LETTERING,
  namesIn,
  only,
  type Values,
  valuesIn,
} from "./values";

export interface Step {
  text: string;
  /** These values are set before it runs. */
  given?: Values;
  /** The random bytes from which its scramble is drawn. */
  chance?: number[];
  /** It loaded a file, and does not run. These values take the file's place. */
  loaded?: Values;
  /** It was stopped, it failed, or it only looked after the names. It does not run, and this is shown instead. */
  seen?: string;
}

/** The note under a step that is only shown. */
export const NOT_RUN = "this did not run here; the link says that its sender saw the above";

const isName = (key: string): boolean => key !== LAST && key !== LETTERING;

/** The values of one puzzle that the receiver has, after the steps so far. */
class Holdings {
  /** The oldest is first. */
  private readonly known = new Map<string, string>();
  /** It still has these names, which the sender has changed by a statement that does not run for it. */
  private readonly outdated = new Set<string>();

  learn(values: Values): void {
    for (const [key, value] of byKey(values).reverse()) {
      this.known.delete(key);
      this.known.set(key, value);
      this.outdated.delete(key);
    }
  }

  miss(change: Values): void {
    for (const name of namesIn(change)) this.outdate(name);
  }

  loseLast(): void {
    this.known.delete(LAST);
  }

  private outdate(name: string): void {
    if (this.known.delete(name)) this.outdated.add(name);
  }

  /** What a statement with these inputs needs before it runs, if anything. */
  prepare(inputs: Values, hasEveryName: boolean): Values | null {
    const names = (values: [string, string][]) => values.filter(([key]) => isName(key));
    const own = hasEveryName ? names([...this.known].reverse()) : [];
    // A list must have the same names in the same order, so if it has not, all are given again.
    if (String(own) !== String(names(byKey(inputs)))) for (const [name] of own) this.outdate(name);
    const wanted = new Map(byKey(inputs));
    const given = only(inputs, (key) => this.known.get(key) !== wanted.get(key));
    this.learn(given);
    const { puzzle } = inputs;
    const forgotten = [...this.outdated].map((name) => (puzzle === undefined ? name : { name, puzzle }));
    this.outdated.clear();
    return byKey(given).length + forgotten.length > 0 ? { ...given, forgotten } : null;
  }
}

/** The puzzle that the receiver is on, and its values of every puzzle. */
class Receiver {
  private chosen = JSON.stringify(choiceOf({}, undefined));
  private readonly holdings = new Map<string, Holdings>();

  private of(puzzle: string): Holdings {
    const holdings = this.holdings.get(puzzle) ?? new Holdings();
    this.holdings.set(puzzle, holdings);
    return holdings;
  }

  /** Goes to the puzzle of an entry. It gives that choice, unless the receiver was there already. */
  turnTo(entry: Values): Values | null {
    const choice: Choice = choiceOf(entry, entry.puzzle);
    if (JSON.stringify(choice) === this.chosen) return null;
    this.chosen = JSON.stringify(choice);
    this.of(this.chosen).loseLast();
    return { operators: [], ...choice };
  }

  learn(values: Values): void {
    for (const [puzzle, part] of byPuzzle(values)) this.of(puzzle).learn(part);
  }

  miss(change: Values): void {
    for (const [puzzle, part] of byPuzzle(change)) this.of(puzzle).miss(part);
  }

  prepare(inputs: Values, hasEveryName: boolean): Values | null {
    const choice = this.turnTo(inputs);
    const given = this.of(this.chosen).prepare(inputs, hasEveryName);
    return given ? { ...choice, ...given } : choice;
  }
}

/** The puzzle that a statement went to, if it went to another. */
function newPuzzleOf({ inputs, last }: Trace): Values | null {
  if (inputs === null || last === null) return null;
  const [before, after] = [valuesIn(inputs), valuesIn(last)].map((own) => choiceOf(own, own.puzzle));
  return JSON.stringify(before) === JSON.stringify(after) ? null : { operators: [], ...after };
}

function asText(output: Output): string {
  if (output.type !== "message") return output.text;
  if (output.text === NOT_RUN) return "";
  return `${output.isError ? "error" : "note"}: ${output.text}\n${output.hint ? `hint: ${output.hint}\n` : ""}`;
}

/** A step for each record. */
export function stepsFor(records: LogRecord[]): Step[] {
  const receiver = new Receiver();
  return records.map(({ text, outputs, trace }): Step => {
    const change = valuesIn(trace.change);
    const puzzle = newPuzzleOf(trace);
    if (puzzle) {
      receiver.turnTo(puzzle);
      // The receiver lacks the file of a definition, or the names that came with it.
      return puzzle.definitions ? { text, loaded: puzzle } : { text };
    }
    if (trace.hasLoaded) {
      const given = trace.inputs !== null && receiver.turnTo(valuesIn(trace.inputs));
      const loaded = only(change, () => true);
      // A step that was itself received may hold a definition.
      if (loaded.puzzle !== undefined) receiver.turnTo(loaded);
      receiver.learn(change);
      return { text, ...(given && { given }), loaded };
    }
    if (trace.inputs === null) {
      receiver.miss(change);
      return { text, seen: outputs.map(asText).join("") };
    }
    const given = receiver.prepare(valuesIn(trace.inputs), trace.hasEveryName);
    receiver.learn(change);
    receiver.learn(valuesIn(trace.last));
    return { text, ...(given && { given }), ...(trace.chance && { chance: trace.chance }) };
  });
}

/** The step without the values that the sender has chosen to leave out. */
export function without(leftOut: Set<string>, step: Step): Step {
  const rest = (values: Values) => ({
    ...only(values, (key) => !leftOut.has(key)),
    forgotten: values.forgotten ?? [],
  });
  return {
    ...step,
    ...(step.given && { given: rest(step.given) }),
    ...(step.loaded && { loaded: rest(step.loaded) }),
  };
}
