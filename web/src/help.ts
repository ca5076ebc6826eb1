// Marks the parts of an answer of `help`, which is laid out for 80 columns, so that a narrow log can wrap them.

import { element } from "./dom";

/** Lines that start at the margin and have no columns. */
const PROSE = /^(?:\S(?:(?! {2}).)*(?:\n|$))+/;
/** One line, with the deeply indented lines that continue it. */
const ROW = /.*\n?(?: {4}.*\n?)*/;
const PART = new RegExp(`${PROSE.source}|${ROW.source}`, "gm");
const START_OF_A_CELL = /(?<=\S\s{2,})(?=\S)/;

export const isHelp = (statement: string): boolean => /^help\b/.test(statement);

/** The parts have all of the text, with its spaces and line breaks. */
export function partsOfHelp(text: string): HTMLElement[] {
  return (text.match(PART) ?? []).filter(Boolean).map((part) => {
    const cells = part.split(START_OF_A_CELL).map((cell) => element("span", {}, cell));
    return element("span", { className: cells.length > 1 ? "help columns" : "help" }, ...cells);
  });
}
