// An entry of a journal, as far as the page looks into one: which values it has, but not what they mean.

export interface Values {
  /** The newest is first. */
  operators: { name: string }[];
  forgotten?: string[];
  lettering?: object;
  last?: object;
}

/** No name can be spelled as either of these is. */
export const LAST = "last";
export const LETTERING = "the lettering";

export const valuesIn = (entry: string | null): Values => (entry ? JSON.parse(entry) : { operators: [] });

/** The names that an entry defines or forgets. */
export const namesIn = ({ operators, forgotten = [] }: Values): string[] => [
  ...operators.map(({ name }) => name),
  ...forgotten,
];

/** Each value as text, after its name or one of the two keys above. */
export function byKey({ operators, lettering, last }: Values): [key: string, value: string][] {
  const names = operators.map((record): [string, object] => [record.name, record]);
  const all: [string, object | undefined][] = [...names, [LETTERING, lettering], [LAST, last]];
  return all.filter(([, value]) => value).map(([key, value]) => [key, JSON.stringify(value)]);
}

/** The values whose keys are wanted, and nothing else of the entry. */
export function only({ operators, lettering, last }: Values, isWanted: (key: string) => boolean): Values {
  return {
    operators: operators.filter(({ name }) => isWanted(name)),
    ...(lettering && isWanted(LETTERING) && { lettering }),
    ...(last && isWanted(LAST) && { last }),
  };
}
