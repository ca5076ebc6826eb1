// The dialog in which the visitor paints a top layer, and learns which case it is and how to solve it.

import { brushFor } from "../brushes";
import { type Face, faceOf } from "../cube/faces";
import { button, byId, element, labelled, reasonFor } from "../dom";
import { findCases } from "../engine/clerk";
import type { Mistake, TopCase } from "../engine/protocol";
import { keepSettings } from "../storage/store";
import { pictureFrom } from "./pictures";

const UNKNOWN = "?";
const CENTRE = 4;
const BLANK = `${UNKNOWN.repeat(CENTRE)}U`.padEnd(54, UNKNOWN);

/** The colours of a cube that is held with yellow on top and green in front, each with the letter of its face then. */
const COLOURS: Face[] = Object.entries({ U: "D", F: "F", R: "L", B: "B", L: "R" }).flatMap(
  ([letter, usual]) => {
    const face = faceOf(usual);
    return face ? { ...face, letter } : [];
  },
);

interface Cell {
  /** Its place in a string of stickers. */
  place: number;
  row: number;
  column: number;
  label: string;
}

const side = (name: string, first: number, at: (step: number) => [row: number, column: number]): Cell[] =>
  ["left", "middle", "right"].map((part, step) => {
    const [row, column] = at(step);
    return { place: first + step, row, column, label: `${name} side, ${part}` };
  });

/** The top, and then each side from left to right as one faces it. They lie on a grid of five by five. */
const CELLS: Cell[] = [
  ...Array.from({ length: 9 }, (_, place) => {
    const [row, column] = [Math.floor(place / 3) + 1, (place % 3) + 1];
    return { place, row: row + 1, column: column + 1, label: `Top, row ${row}, column ${column}` };
  }),
  ...side("Front", 18, (step) => [5, 2 + step]),
  ...side("Right", 9, (step) => [4 - step, 5]),
  ...side("Back", 45, (step) => [1, 4 - step]),
  ...side("Left", 36, (step) => [2 + step, 1]),
];

function rowFor({ title, card, picture, isOwn, firstTurn }: TopCase): HTMLElement {
  const words = element("div", {}, element("b", {}, title));
  if (card) {
    words.append(
      element("small", {}, `${isOwn ? "Your" : "The built-in"} ${card.name}`),
      firstTurn ? element("p", {}, "First turn ", element("code", {}, firstTurn)) : "No turn of U first",
      element("code", {}, card.algorithm ?? ""),
    );
  } else {
    words.append(element("small", {}, "You have no algorithm for it, and none is built in."));
  }
  return element("li", { className: "solution" }, picture ? pictureFrom(picture) : "", words);
}

export class Finder {
  private readonly dialog = byId<HTMLDialogElement>("finder");
  private readonly stickers = CELLS.map((cell) => ({
    ...cell,
    // A second press takes the colour off again.
    control: button(
      () => this.paint(cell.place, this.painting[cell.place] === this.brush ? UNKNOWN : this.brush),
      "sticker",
    ),
  }));
  private brush = "U";
  private mistakes: Mistake[] = [];

  constructor(
    private painting = BLANK,
    private readonly journal: () => Promise<string[]>,
  ) {
    for (const { control, place, row, column } of this.stickers) {
      control.style.gridArea = `${row} / ${column}`;
      control.disabled = place === CENTRE;
      byId("finder-top").append(control);
    }
    const choose = (letter: string) => {
      this.brush = letter;
    };
    byId("finder-colours").append(...COLOURS.map((face) => brushFor(face, "top-brush", choose)));
    byId("finder-top").onkeydown = (event) => this.type(event);
    byId("finder-clear").onclick = () => {
      this.replaceWith(BLANK);
      this.stickers[0]?.control.focus();
    };
  }

  open(): void {
    byId("finder-cases").replaceChildren();
    void this.look();
    this.dialog.showModal();
    this.stickers[0]?.control.focus();
  }

  /** The first letter of a colour paints the sticker that has the focus, and moves on. */
  private type(event: KeyboardEvent): void {
    const face = COLOURS.find(({ colour }) => colour[0] === event.key.toLowerCase());
    const free = this.stickers.filter(({ place }) => place !== CENTRE);
    const focused = free.findIndex(({ control }) => control === event.target);
    const sticker = free[focused];
    if (!face || !sticker || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.paint(sticker.place, face.letter);
    free[focused + 1]?.control.focus();
  }

  private paint(place: number, letter: string): void {
    this.replaceWith(this.painting.slice(0, place) + letter + this.painting.slice(place + 1));
  }

  private replaceWith(painting: string): void {
    this.painting = painting;
    keepSettings({ top: painting });
    void this.look();
  }

  private async look(): Promise<void> {
    const { painting } = this;
    this.dress();
    try {
      const journal = await this.journal();
      if (painting !== this.painting) return;
      const { cases, mistakes } = await findCases(painting, journal);
      // A second name for the layer is of use only with an algorithm.
      const useful = cases.filter(({ card }, place) => card || place === 0);
      if (painting === this.painting) this.show(useful, mistakes);
    } catch (error) {
      this.show([], [[`The stickers could not be checked: ${reasonFor(error)}.`, []]]);
    }
  }

  private show(cases: TopCase[], mistakes: Mistake[]): void {
    this.mistakes = mistakes;
    this.dress();
    const status = byId("finder-status");
    status.className = mistakes.length > 0 ? "message error" : "message";
    status.textContent = [...new Set(mistakes.map(([words]) => words))].join(" ") || this.verdictOn(cases);
    byId("finder-cases").replaceChildren(...cases.map(rowFor));
  }

  private verdictOn(cases: TopCase[]): string {
    if (cases.length > 0)
      return `This is ${new Intl.ListFormat("en-GB").format(cases.map(({ title }) => title))}.`;
    if (CELLS.some(({ place }) => this.painting[place] === UNKNOWN)) {
      return "Choose a colour, then its stickers. The yellow ones are enough for OLL.";
    }
    return "This layer is solved, but for any turn of U.";
  }

  private dress(): void {
    for (const { control, place, label } of this.stickers) {
      const face = COLOURS.find(({ letter }) => letter === this.painting[place]);
      const isMarked = this.mistakes.some(([, places]) => places.includes(place));
      control.style.background = face?.paint ?? "";
      control.classList.toggle("wrong", isMarked);
      labelled(
        control,
        `${label}: ${face?.colour ?? "not painted"}${isMarked ? ", marked as a mistake" : ""}`,
      );
    }
  }
}
