// An entry of a journal, as far as the page looks into one: which values it has, but not what they mean.

import { THE_CUBE } from "../puzzle";

/** A puzzle is a built-in name, or the number of one of the entry's definitions, counted from 1. */
export interface Choice {
  puzzle?: string | number;
  definitions?: string[];
}

/** A name without a puzzle is of the 3×3×3. */
interface Name {
  name: string;
  puzzle?: Choice["puzzle"];
}

export interface Values extends Choice {
  /** The newest is first. */
  operators: Name[];
  forgotten?: (string | Name)[];
  lettering?: object;
  last?: object;
}

/** No name can be spelled as either of these is. */
export const LAST = "last";
export const LETTERING = "the lettering";

export const valuesIn = (entry: string | null): Values => (entry ? JSON.parse(entry) : { operators: [] });

/** One of an entry's puzzles, with no more than it takes to choose it. */
export const choiceOf = ({ definitions = [] }: Choice, puzzle: Choice["puzzle"]): Choice =>
  typeof puzzle === "number"
    ? { puzzle: 1, definitions: definitions.slice(puzzle - 1, puzzle) }
    : { puzzle: puzzle ?? THE_CUBE.name };

/** An entry's values, parted by their puzzles. Each key is a choice as JSON. The lettering is the 3×3×3's. */
export function byPuzzle(values: Values): Map<string, Values> {
  const parts = new Map<string, Values>();
  const known = new Map<Choice["puzzle"], Values>();
  const partFor = (puzzle: Choice["puzzle"]): Values => {
    const seen = known.get(puzzle);
    if (seen) return seen;
    const key = JSON.stringify(choiceOf(values, puzzle));
    const part = parts.get(key) ?? { operators: [], forgotten: [] };
    parts.set(key, part);
    known.set(puzzle, part);
    return part;
  };
  for (const record of values.operators) partFor(record.puzzle).operators.push(record);
  for (const own of values.forgotten ?? []) {
    partFor(typeof own === "string" ? undefined : own.puzzle).forgotten?.push(own);
  }
  if (values.lettering) partFor(undefined).lettering = values.lettering;
  if (values.last) partFor(values.puzzle).last = values.last;
  return parts;
}

/** The names that an entry defines or forgets. */
export const namesIn = ({ operators, forgotten = [] }: Values): string[] => [
  ...operators.map(({ name }) => name),
  ...forgotten.map((own) => (typeof own === "string" ? own : own.name)),
];

/** Each value as text, after its name or one of the two keys above. */
export function byKey({ operators, lettering, last }: Values): [key: string, value: string][] {
  const names = operators.map((record): [string, object] => [record.name, record]);
  const all: [string, object | undefined][] = [...names, [LETTERING, lettering], [LAST, last]];
  return all.filter(([, value]) => value).map(([key, value]) => [key, JSON.stringify(value)]);
}

/** The values whose keys are wanted, with their puzzles, and nothing else of the entry. */
export function only(values: Values, isWanted: (key: string) => boolean): Values {
  const { operators, lettering, last, puzzle, definitions } = values;
  return {
    ...(puzzle !== undefined && { puzzle }),
    ...(definitions && { definitions }),
    operators: operators.filter(({ name }) => isWanted(name)),
    ...(lettering && isWanted(LETTERING) && { lettering }),
    ...(last && isWanted(LAST) && { last }),
  };
}
