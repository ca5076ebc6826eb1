// The buttons under an answer that run what may follow it.

import { button, byId, element, labelled } from "./dom";
import type { NextStep } from "./engine/protocol";

/** The library gives a cross for each choice of colours, and only that for the visitor's is shown. */
export function showOwnCrosses(within: ParentNode = document): void {
  const chosen = byId<HTMLSelectElement>("cross-colours").value;
  for (const chip of within.querySelectorAll<HTMLElement>("[data-colours]")) {
    chip.hidden = chip.dataset.colours !== chosen;
  }
}

export function nextSteps(steps: NextStep[], run: (statement: string) => void): HTMLElement {
  const chips = steps.map(({ label, statement, colours }) => {
    const chip = Object.assign(
      button(() => run(statement), "chip", label),
      { title: statement },
    );
    if (colours) chip.dataset.colours = colours;
    return chip;
  });
  const row = labelled(element("div", { className: "next-steps" }, ...chips), "Next steps");
  row.setAttribute("role", "group");
  showOwnCrosses(row);
  return row;
}
