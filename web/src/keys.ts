// The rows of keys for a phone, whose own keyboard hides the prime and wants to correct every move.

import { button, byId, icon, labelled } from "./dom";
import type { Puzzle } from "./engine/protocol";
import type { Prompt } from "./prompt";
import { isTheCube } from "./puzzle";

const OF_THE_CUBE = ["R", "U", "F", "L", "D", "B", "M", "x", "y"];
/** A puzzle without moves has cycles of numbers. The 2 is among the suffixes. */
const DIGITS = [..."134567890"];
const SUFFIXES = ["'", "2"];
const OTHERS = ["(", ")", "[", ",", "]"];
/** So many moves stand in the first row, which is all that a low screen shows. */
const IN_THE_FIRST_ROW = 6;
/** With these there are three rows. */
const MOST_MOVES = 18;

export function showMoveKeys(prompt: Prompt, puzzle: Puzzle): void {
  const typeMove = (move: string) => prompt.type(/[^\s([]$/.test(prompt.beforeCursor) ? ` ${move}` : move);
  const key = (text: string) => button(() => prompt.type(text), "", text);
  const moveKey = (move: string) => button(() => typeMove(move), move.length > 2 ? "long" : "", move);
  const action = (name: string, label: string, act: () => void) =>
    labelled(button(act, "", icon(name)), label);
  const moves = isTheCube(puzzle) ? OF_THE_CUBE : puzzle.moves.slice(0, MOST_MOVES);
  const own = moves.length > 0 ? moves.map(moveKey) : DIGITS.map(key);
  const keys = byId("keys");
  keys.replaceChildren(
    ...own.slice(0, IN_THE_FIRST_ROW),
    ...SUFFIXES.map(key),
    action("erase", "Erase", () => prompt.type("", 1)),
    ...own.slice(IN_THE_FIRST_ROW),
    ...OTHERS.map(key),
    action("up", "Earlier entry", () => prompt.recall(1)),
  );
  // A key must not take the focus from the input, or the phone's keyboard would close.
  keys.onmousedown = (event) => event.preventDefault();
}
