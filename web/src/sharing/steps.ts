// What a link must carry, so that its receiver sees what the sender saw: the statements, and those of the values
// that they read which the statements before them do not give.

import type { Output } from "../engine/protocol";
import type { LogRecord } from "../entry";
import { byKey, LAST, LETTERING, only, type Values, valuesIn } from "./values";

export interface Step {
  text: string;
  /** The statement runs with nothing but what is `given`. */
  isAfresh?: boolean;
  /** These values are set before it runs. */
  given?: Values;
  /** The random bytes from which its scramble is drawn. */
  chance?: number[];
  /** It loaded a file, and does not run. These values take the file's place. */
  loaded?: Values;
  /** It was stopped, it failed, or it only looked after the names. It does not run, and this is shown instead. */
  seen?: string;
}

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
    for (const name of [...change.operators.map(({ name }) => name), ...(change.forgotten ?? [])]) {
      if (this.known.delete(name)) this.outdated.add(name);
    }
  }

  /** What a statement with these inputs needs before it runs. */
  prepare(inputs: Values, hasEveryName: boolean): Pick<Step, "isAfresh" | "given"> {
    const names = (values: [string, string][]) => String(values.filter(([key]) => isName(key)));
    const isAfresh = hasEveryName && names([...this.known].reverse()) !== names(byKey(inputs));
    if (isAfresh) this.known.clear();
    const wanted = new Map(byKey(inputs));
    const given = only(inputs, (key) => this.known.get(key) !== wanted.get(key));
    this.learn(given);
    const forgotten = [...this.outdated];
    this.outdated.clear();
    const isNeeded = byKey(given).length + forgotten.length > 0;
    return { ...(isAfresh && { isAfresh }), ...(isNeeded && { given: { ...given, forgotten } }) };
  }
}

function asText(output: Output): string {
  if (output.type !== "message") return output.text;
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
    const needs = receiver.prepare(valuesIn(trace.inputs), trace.hasEveryName);
    receiver.learn(change);
    receiver.learn(valuesIn(trace.last));
    return { text, ...needs, ...(trace.chance && { chance: trace.chance }) };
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
