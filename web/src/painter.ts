// Lets someone who knows no notation copy the stickers of a real cube, face by face.

import { FACES, type Face, faceOf, STICKERS } from "./cube/geometry";
import { button, byId, counted, element } from "./dom";
import { checkStickers } from "./engine/clerk";
import type { Mistake } from "./engine/protocol";

const UNKNOWN = "?";
/** The faces in an order that takes little handling. Each comes with how to reach it, and the face above it then. */
const STEPS = [
  {
    face: "F",
    above: "U",
    how: "Hold the cube with the white centre on top, and the green centre facing you.",
  },
  {
    face: "R",
    above: "U",
    how: "Keep white on top, and turn the whole cube until the red centre faces you.",
  },
  {
    face: "B",
    above: "U",
    how: "Keep white on top, and turn the whole cube until the blue centre faces you.",
  },
  {
    face: "L",
    above: "U",
    how: "Keep white on top, and turn the whole cube until the orange centre faces you.",
  },
  {
    face: "U",
    above: "B",
    how: "Go back to green, and tip the cube until white faces you, with blue on top.",
  },
  {
    face: "D",
    above: "F",
    how: "Go back to green, and tip the cube until yellow faces you, with green on top.",
  },
];

const blank = (): string[] => STICKERS.map(({ face }, place) => (place % 9 === 4 ? face.letter : UNKNOWN));
const placesOf = (letter: string): number[] =>
  [...STICKERS.keys()].filter((place) => STICKERS[place]?.face.letter === letter);

/** What has been painted so far, and the number of the face that is being painted. */
export interface Painting {
  stickers: string;
  step: number;
}

export class Painter {
  private readonly dialog = byId<HTMLDialogElement>("painter");
  private stickers = blank();
  private step = 0;
  private brush = "U";
  private mistakes: Mistake[] = [];
  private readonly cells: HTMLButtonElement[];

  constructor(
    kept: Painting | undefined,
    private readonly keep: (painting: Painting) => void,
    solve: (stickers: string) => void,
  ) {
    if (kept) [this.stickers, this.step] = [[...kept.stickers], kept.step];
    this.cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) =>
      button(() => this.paint(cell, this.brush), "sticker"),
    );
    byId("paint-face").append(...this.cells);
    byId("paint-colours").append(...FACES.map((face) => this.brushFor(face)));
    byId("paint-face").onkeydown = (event) => this.press(event);
    byId("paint-back").onclick = () => this.goTo(this.step - 1);
    byId("paint-next").onclick = () => this.goTo(this.step + 1);
    byId("paint-clear").onclick = () => {
      this.stickers = blank();
      this.mistakes = [];
      this.goTo(0);
    };
    byId("paint-solve").onclick = () => {
      this.dialog.close();
      solve(this.stickers.join(""));
    };
  }

  open(): void {
    this.render();
    this.dialog.showModal();
  }

  private brushFor({ letter, colour, paint }: Face): HTMLElement {
    const choose = () => {
      this.brush = letter;
    };
    const radio = element("input", {
      type: "radio",
      name: "brush",
      checked: letter === this.brush,
      onchange: choose,
    });
    radio.style.background = paint;
    return element("label", {}, radio, colour);
  }

  /** The initial of a colour paints the sticker that has the focus, and moves on to the next. */
  private press({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const cell = this.cells.indexOf(target as HTMLButtonElement);
    const face = FACES.find(({ colour }) => colour[0] === key.toLowerCase());
    if (!face || ctrlKey || metaKey) return;
    void this.paint(cell, face.letter);
    (this.cells[cell === 3 ? 5 : cell + 1] ?? byId(this.step < 5 ? "paint-next" : "paint-clear")).focus();
  }

  private goTo(step: number): void {
    this.step = step;
    this.render();
    this.cells[0]?.focus();
  }

  private async paint(cell: number, letter: string): Promise<void> {
    this.stickers[placesOf(STEPS[this.step]?.face ?? "F")[cell] ?? 0] = letter;
    const painted = this.stickers.join("");
    this.render();
    byId<HTMLButtonElement>("paint-solve").disabled = true;
    const mistakes = await checkStickers(painted);
    if (painted !== this.stickers.join("")) return;
    this.mistakes = mistakes;
    this.render();
  }

  private dress(sticker: HTMLElement, place: number): HTMLElement {
    sticker.style.background = faceOf(this.stickers[place])?.paint ?? "";
    sticker.classList.toggle("wrong", this.isMarked(place));
    return sticker;
  }

  private isMarked(place: number): boolean {
    return this.mistakes.some(([, places]) => places.includes(place));
  }

  private render(): void {
    this.keep({ stickers: this.stickers.join(""), step: this.step });
    const { face = "F", above, how } = STEPS[this.step] ?? {};
    byId("paint-how").textContent = `Face ${this.step + 1} of 6. ${how}`;
    byId("paint-face").style.borderTopColor = faceOf(above)?.paint ?? "";
    byId("paint-above").textContent = `${faceOf(above)?.colour} centre on top`;
    for (const [cell, place] of placesOf(face).entries()) {
      const sticker = this.cells[cell];
      if (!sticker) continue;
      const colour = faceOf(this.stickers[place])?.colour ?? "not painted";
      const where = `Row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
      sticker.ariaLabel = `${where}: ${colour}${this.isMarked(place) ? ", marked as a mistake" : ""}`;
      sticker.disabled = cell === 4;
      this.dress(sticker, place);
    }
    byId("paint-net").replaceChildren(...STEPS.map(({ face }, step) => this.thumbnail(face, step)));

    const left = this.stickers.filter((letter) => letter === UNKNOWN).length;
    const sentences = [...new Set(this.mistakes.map(([words]) => words))];
    const ready =
      "This is a real cube. To follow the solution, hold it with white on top and green facing you.";
    const status = byId("paint-status");
    status.className = sentences.length > 0 ? "message error" : "message";
    status.textContent =
      sentences.length > 0
        ? `${sentences.join(" ")} Check the stickers that are marked with a cross.`
        : left > 0
          ? `Choose a colour, then the stickers that have it. ${counted(left, "sticker")} to go.`
          : ready;
    byId<HTMLButtonElement>("paint-back").disabled = this.step === 0;
    byId<HTMLButtonElement>("paint-next").disabled = this.step === STEPS.length - 1;
    byId<HTMLButtonElement>("paint-solve").disabled = left > 0 || sentences.length > 0;
  }

  /** One face of the unfolded cube, which leads to its step. */
  private thumbnail(letter: string, step: number): HTMLElement {
    const places = placesOf(letter);
    const stickers = places.map((place) => this.dress(element("span", { className: "sticker" }), place));
    const face = button(() => this.goTo(step), "", ...stickers);
    const hasMistakes = places.some((place) => this.isMarked(place));
    face.ariaLabel = `The ${faceOf(letter)?.colour} face${hasMistakes ? ", which has marked stickers" : ""}`;
    face.ariaCurrent = String(step === this.step);
    face.style.gridArea = letter;
    return face;
  }
}
