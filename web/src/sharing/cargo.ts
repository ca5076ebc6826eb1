// Shows all that goes with one statement of a shared session, for its sender and its receiver alike.

import { counted, element, visible } from "../dom";
import { describe } from "../engine/clerk";
import type { Step } from "./steps";
import { LAST, LETTERING, type Values } from "./values";

/** A longer list of values starts folded. */
const MOST_UNFOLDED = 30;

/** Gives the row for a value, which has this key and is shown as `text`. */
export type RowMaker = (key: string, text: HTMLElement) => HTMLElement;

async function inWords(values: Values): Promise<[key: string, text: string][]> {
  const { names, last, lettering } = await describe([JSON.stringify(values)]);
  const words = names.map(([name, spelling]): [string, string] => [name, `${name} = ${spelling}`]);
  if (last) words.push([LAST, `last = ${last}`]);
  if (values.lettering) words.push([LETTERING, lettering]);
  return words;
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
  const values = loaded ?? given;
  const words = values ? await inWords(values) : [];
  if (words.length === 0) return [];
  const summary = `${counted(words.length, "value")} ${loaded ? "in place of the file" : "that it reads"}`;
  const rows = words.map(([key, text]) => row(key, element("code", {}, visible(text))));
  return [folder(summary, words.length <= MOST_UNFOLDED, rows)];
}
