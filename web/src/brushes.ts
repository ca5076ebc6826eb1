// The colours that a visitor chooses among, to paint stickers.

import type { Face } from "./cube/faces";
import { element } from "./dom";

/** One of a group of radio buttons. That for the top face is chosen at first. */
export function brushFor(
  { letter, colour, paint }: Face,
  group: string,
  choose: (letter: string) => void,
): HTMLElement {
  const radio = element("input", { type: "radio", name: group, checked: letter === "U" });
  radio.onchange = () => choose(letter);
  radio.style.background = paint;
  return element("label", {}, radio, colour);
}
