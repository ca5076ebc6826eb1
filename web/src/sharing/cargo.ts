// Shows all that goes with one statement of a shared session, for its sender and its receiver alike.

import { counted, element, visible } from "../dom";
import { describe } from "../engine/clerk";
import type { Description } from "../engine/protocol";
import type { Step } from "./steps";
import { LAST, LETTERING, type Values } from "./values";

/** A longer list of values starts folded. */
const MOST_UNFOLDED = 30;

/** Gives the row for a value, which has this key and is shown as `text`. */
export type RowMaker = (key: string, text: HTMLElement) => HTMLElement;

function inWords(
  values: Values,
  { names, elsewhere, last, lettering }: Description,
): [key: string, text: string][] {
  const words = names.map(([name, spelling]): [string, string] => [name, `${name} = ${spelling}`]);
  for (const [puzzle, name, spelling] of elsewhere) words.push([name, `${name} = ${spelling}, on ${puzzle}`]);
  if (last) words.push([LAST, `last = ${last}`]);
  if (values.lettering) words.push([LETTERING, lettering]);
  return words;
}

/** The values make no sense without their puzzles, so those cannot be left out. */
function puzzlesOf({ puzzle, definitions = [] }: Values, description: Description): HTMLElement[] {
  const sentences = [
    puzzle !== undefined && `The puzzle is ${visible(description.puzzle)}.`,
    definitions.length > 0 && `This carries ${counted(definitions.length, "puzzle definition")}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? [element("p", { className: "aside" }, sentences.join(" "))] : [];
}

export async function cargoOf({ given, loaded, seen }: Step, row: RowMaker): Promise<HTMLElement[]> {
  const folder = (summary: string, open: boolean, contents: HTMLElement[]) =>
    element("details", { open }, element("summary", {}, summary), ...contents);
  if (seen !== undefined) {
    return [
      folder("It does not run. This answer goes with it.", true, [
        element("pre", {}, visible(seen.trimEnd())),
      ]),
    ];
  }
  const partsFor = async (values: Values | undefined, role: string) => {
    if (!values) return [];
    const description = await describe([JSON.stringify(values)]);
    const rows = inWords(values, description).map(([key, text]) =>
      row(key, element("code", {}, visible(text))),
    );
    const list = folder(`${counted(rows.length, "value")} ${role}`, rows.length <= MOST_UNFOLDED, rows);
    return [...puzzlesOf(values, description), ...(rows.length > 0 ? [list] : [])];
  };
  return [...(await partsFor(given, "that it reads")), ...(await partsFor(loaded, "in place of the file"))];
}
