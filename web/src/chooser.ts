// The button that names the puzzle, and the dialog in which the visitor chooses another.

import type { Calculator } from "./calculator";
import { button, byId, labelled, visible } from "./dom";
import { builtInPuzzles } from "./engine/clerk";
import type { Puzzle } from "./engine/protocol";
import { showMoveKeys } from "./keys";
import type { Prompt } from "./prompt";
import { isTheCube } from "./puzzle";

let shown = "";

/** Fits the page's controls to the puzzle on which typed statements run. */
export function showPuzzle(puzzle: Puzzle, prompt: Prompt): void {
  if (shown === JSON.stringify(puzzle)) return;
  shown = JSON.stringify(puzzle);
  const name = visible(puzzle.name);
  byId("puzzle-name").textContent = name;
  labelled(byId("show-chooser"), `Puzzle: ${name}`);
  // A narrow screen has no room for the name on the button.
  byId<HTMLTextAreaElement>("statement").placeholder = isTheCube(puzzle) ? "R U R' U'" : `Puzzle: ${name}`;
  showMoveKeys(prompt, puzzle);
}

export function addChooser(calculator: Calculator): void {
  const dialog = byId<HTMLDialogElement>("chooser");
  const choose = (name: string) => {
    dialog.close();
    void calculator.instruct({ type: "puzzle", name });
  };
  byId("show-chooser").onclick = async () => {
    const names = await builtInPuzzles();
    const { puzzle } = calculator.desk;
    const choices = names.sort().map((name) => button(() => choose(name), "", name));
    const present = puzzle.hasFaces ? choices[names.indexOf(puzzle.name)] : undefined;
    present?.setAttribute("aria-current", "true");
    byId("chooser-puzzles").replaceChildren(...choices);
    if (!dialog.open) dialog.showModal();
    present?.focus();
  };
  byId("chooser-points").onsubmit = (event) => {
    event.preventDefault();
    choose(`points ${byId<HTMLInputElement>("chooser-count").valueAsNumber}`);
  };
  byId("chooser-definition").onclick = () => {
    dialog.close();
    byId("definition-picker").click();
  };
}
