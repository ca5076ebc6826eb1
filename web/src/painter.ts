// Lets someone who knows no notation copy the stickers of a real cube, face by face.

import { brushFor } from "./brushes";
import { FACES, faceOf } from "./cube/faces";
import { button, byId, counted, element, labelled, reasonFor } from "./dom";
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

const CENTRE = 4;
/** The letter of the face that each sticker is on. */
const STICKERS = FACES.flatMap(({ letter }) => [...letter.repeat(9)]);
const BLANK = STICKERS.map((letter, place) => (place % 9 === CENTRE ? letter : UNKNOWN)).join("");
/** So many cleared paintings can be brought back. */
const MOST_CLEARED = 10;

/** The places of the stickers of a step's face, row by row. */
const placesOf = (step: number): number[] =>
  [...STICKERS.keys()].filter((place) => STICKERS[place] === STEPS[step]?.face);

export interface Painting {
  stickers: string;
  /** The number of the face that is being painted. */
  step: number;
  /** The stickers of the paintings that were cleared, the latest first. */
  cleared?: string[];
}

/** What came of checking some stickers. It says nothing of any others. */
interface Verdict {
  stickers: string;
  mistakes: Mistake[];
  /** Why there was no answer. */
  failure?: string;
}

async function verdictOn(stickers: string): Promise<Verdict> {
  try {
    return { stickers, mistakes: await checkStickers(stickers) };
  } catch (error) {
    return { stickers, mistakes: [], failure: reasonFor(error) };
  }
}

export class Painter {
  private readonly dialog = byId<HTMLDialogElement>("painter");
  private readonly solveButton = byId("paint-solve");
  private readonly cells = placesOf(0).map((_, cell) =>
    button(() => this.paint(cell, this.brush), "sticker"),
  );
  /** The faces of the unfolded cube, which lead to their steps. */
  private readonly thumbnails = STEPS.map((_, step) => button(() => this.goTo(step), ""));
  private stickers: string;
  private step: number;
  private cleared: string[];
  private brush = "U";
  /** Its marks stay until the next verdict comes, so that they do not flicker. */
  private verdict: Verdict = { stickers: BLANK, mistakes: [] };

  constructor(
    kept: Painting | undefined,
    private readonly keep: (painting: Painting) => void,
    private readonly solve: (stickers: string) => void,
  ) {
    this.stickers = kept?.stickers ?? BLANK;
    this.step = kept?.step ?? 0;
    this.cleared = kept?.cleared ?? [];
    byId("paint-face").append(...this.cells);
    byId("paint-net").append(...this.thumbnails);
    const choose = (letter: string) => {
      this.brush = letter;
    };
    byId("paint-colours").append(...FACES.map((face) => brushFor(face, "brush", choose)));
    // A click can leave the focus on the body, whose keys the dialog would not hear.
    document.addEventListener("keydown", (event) => this.dialog.open && this.press(event));
    byId("paint-back").onclick = () => this.goTo(this.step - 1);
    byId("paint-next").onclick = () => this.goTo(this.step + 1);
    byId("paint-clear").onclick = () => this.replaceWith(BLANK);
    byId("paint-restore").onclick = () => this.replaceWith(this.cleared[0] ?? this.stickers);
    this.solveButton.onclick = () => this.finish();
  }

  open(): void {
    void this.check();
    this.dialog.showModal();
    this.focusOnWhatIsNext();
  }

  private get isComplete(): boolean {
    return !this.stickers.includes(UNKNOWN);
  }

  private get isReal(): boolean {
    const { stickers, mistakes, failure } = this.verdict;
    return this.isComplete && stickers === this.stickers && mistakes.length === 0 && failure === undefined;
  }

  /** The first cell of a step's face that is not painted, or -1. */
  private gapIn(step: number): number {
    return placesOf(step).findIndex((place) => this.stickers[place] === UNKNOWN);
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const face = FACES.find(({ colour }) => colour[0] === event.key.toLowerCase());
    const isForAButton = event.target instanceof HTMLButtonElement && this.focusedCell() < 0;
    if (face) this.type(face.letter);
    else if (event.key === "Enter" && this.isComplete && !isForAButton) void this.finish();
    else return;
    event.preventDefault();
  }

  private focusedCell(): number {
    return this.cells.indexOf(document.activeElement as HTMLButtonElement);
  }

  /** Paints the sticker that has the focus, or else the next that has no colour, and moves on. */
  private type(letter: string): void {
    if (this.focusedCell() < 0) this.goToAGap();
    const cell = this.focusedCell();
    if (cell < 0) return;
    const wasComplete = this.isComplete;
    this.paint(cell, letter);
    const next = this.cells[cell + 1 === CENTRE ? cell + 2 : cell + 1];
    if (next && wasComplete === this.isComplete) next.focus();
    else this.focusOnWhatIsNext();
  }

  private paint(cell: number, letter: string): void {
    const place = placesOf(this.step)[cell] ?? 0;
    this.stickers = this.stickers.slice(0, place) + letter + this.stickers.slice(place + 1);
    void this.check();
  }

  private focusOnWhatIsNext(): void {
    const isAtTheEnd = this.isComplete || this.step === STEPS.length - 1;
    (this.cells[this.gapIn(this.step)] ?? (isAtTheEnd ? this.solveButton : byId("paint-next"))).focus();
  }

  private goTo(step: number): void {
    this.step = step;
    this.render();
    this.cells[Math.max(0, this.gapIn(step))]?.focus();
  }

  /** Goes to the next sticker that is not painted, if there is one. */
  private goToAGap(): void {
    const steps = STEPS.map((_, count) => (this.step + count) % STEPS.length);
    const step = steps.find((step) => this.gapIn(step) >= 0);
    if (step !== undefined) this.goTo(step);
  }

  /** Sets the painting aside. One that gives way to a restored one goes last, so Restore reaches each in turn. */
  private replaceWith(stickers: string): void {
    const others = this.cleared.filter((other) => other !== stickers && other !== this.stickers);
    const own = this.stickers === BLANK ? [] : [this.stickers];
    this.cleared = (stickers === BLANK ? [...own, ...others] : [...others, ...own]).slice(0, MOST_CLEARED);
    this.stickers = stickers;
    this.step = 0;
    void this.check();
    this.focusOnWhatIsNext();
  }

  private async check(): Promise<void> {
    this.render();
    const verdict = await verdictOn(this.stickers);
    if (verdict.stickers !== this.stickers) return;
    this.verdict = verdict;
    this.render();
  }

  /** Solves the cube once it is known to be real, since Enter may come sooner than the verdict. */
  private async finish(): Promise<void> {
    if (!this.isComplete) return this.goToAGap();
    if (!this.isReal) await this.check();
    if (!this.isReal || !this.dialog.open) return;
    this.dialog.close();
    this.solve(this.stickers);
  }

  private dress(sticker: HTMLElement, place: number): HTMLElement {
    sticker.style.background = faceOf(this.stickers[place])?.paint ?? "";
    sticker.classList.toggle("wrong", this.isMarked(place));
    return sticker;
  }

  private isMarked(place: number): boolean {
    return this.verdict.mistakes.some(([, places]) => places.includes(place));
  }

  private status(): string {
    const { mistakes, failure } = this.verdict;
    const sentences = [...new Set(mistakes.map(([words]) => words))];
    const left = [...this.stickers].filter((letter) => letter === UNKNOWN).length;
    if (failure !== undefined) return `The stickers could not be checked: ${failure}.`;
    if (sentences.length > 0)
      return `${sentences.join(" ")} Check the stickers that are marked with a cross.`;
    if (left > 0)
      return `Choose a colour, then the stickers that have it. ${counted(left, "sticker")} to go.`;
    if (!this.isReal) return "Checking the stickers…";
    return "This is a real cube. To follow the solution, hold it with white on top and green facing you.";
  }

  private render(): void {
    this.keep({ stickers: this.stickers, step: this.step, cleared: this.cleared });
    this.renderFace();
    this.renderNet();
    const { stickers, mistakes, failure } = this.verdict;
    const status = byId("paint-status");
    status.className = mistakes.length > 0 || failure !== undefined ? "message error" : "message";
    status.textContent = this.status();
    byId<HTMLButtonElement>("paint-back").disabled = this.step === 0;
    byId<HTMLButtonElement>("paint-next").disabled = this.step === STEPS.length - 1;
    byId<HTMLButtonElement>("paint-clear").disabled = this.stickers === BLANK;
    byId("paint-restore").hidden = this.cleared.length === 0;
    // A button that is really disabled could not take the focus. After a failure, it tries the check again.
    const isImpossible = stickers === this.stickers && mistakes.length > 0;
    this.solveButton.setAttribute("aria-disabled", String(!this.isComplete || isImpossible));
  }

  private renderFace(): void {
    const { above, how } = STEPS[this.step] ?? {};
    byId("paint-how").textContent = `Face ${this.step + 1} of 6. ${how}`;
    byId("paint-face").style.borderTopColor = faceOf(above)?.paint ?? "";
    byId("paint-above").textContent = `${faceOf(above)?.colour} centre on top`;
    for (const [cell, sticker] of this.cells.entries()) {
      const place = placesOf(this.step)[cell] ?? 0;
      const colour = faceOf(this.stickers[place])?.colour ?? "not painted";
      const where = `Row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
      labelled(sticker, `${where}: ${colour}${this.isMarked(place) ? ", marked as a mistake" : ""}`);
      sticker.disabled = cell === CENTRE;
      this.dress(sticker, place);
    }
  }

  private renderNet(): void {
    for (const [step, thumbnail] of this.thumbnails.entries()) {
      const [letter, places] = [STEPS[step]?.face ?? "", placesOf(step)];
      const marks = places.some((place) => this.isMarked(place)) ? ", which has marked stickers" : "";
      thumbnail.replaceChildren(
        ...places.map((place) => this.dress(element("span", { className: "sticker" }), place)),
      );
      labelled(thumbnail, `The ${faceOf(letter)?.colour} face${marks}`);
      thumbnail.setAttribute("aria-current", String(step === this.step));
      thumbnail.style.gridArea = letter;
    }
  }
}
