// The rows of keys for a phone, whose own keyboard hides the prime and wants to correct every move.

import { button, byId, icon, labelled } from "./dom";
import type { Prompt } from "./prompt";

const LETTERS = ["R", "U", "F", "L", "D", "B"];
const SUFFIXES = ["'", "2"];
const OTHERS = ["M", "x", "y", "(", ")", "[", ",", "]"];

export function addKeys(prompt: Prompt): void {
  const typeLetter = (letter: string) =>
    prompt.type(/[^\s([]$/.test(prompt.beforeCursor) ? ` ${letter}` : letter);
  const key = (text: string) =>
    button(() => (/[a-z]/i.test(text) ? typeLetter(text) : prompt.type(text)), "", text);
  const action = (name: string, label: string, act: () => void) =>
    labelled(button(act, "", icon(name)), label);
  const keys = byId("keys");
  keys.append(
    ...[...LETTERS, ...SUFFIXES].map(key),
    action("erase", "Erase", () => prompt.type("", 1)),
    ...OTHERS.map(key),
    action("up", "Earlier entry", () => prompt.recall(1)),
  );
  // A key must not take the focus from the input, or the phone's keyboard would close.
  keys.onmousedown = (event) => event.preventDefault();
}
