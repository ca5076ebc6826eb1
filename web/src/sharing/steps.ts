// What a link must carry, so that its receiver sees what the sender saw: the statements, and those of the values
// that they read which the statements before them do not give.

import type { Output } from "../engine/protocol";
import type { LogRecord } from "../entry";
import { byKey, LAST, LETTERING, namesIn, only, type Values, valuesIn } from "./values";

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

/** The values that the receiver has, after the steps so far. */
class Receiver {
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
    const forgotten = [...this.outdated];
    this.outdated.clear();
    return byKey(given).length + forgotten.length > 0 ? { ...given, forgotten } : null;
  }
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
    if (trace.hasLoaded) {
      receiver.learn(change);
      return { text, loaded: only(change, () => true) };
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
