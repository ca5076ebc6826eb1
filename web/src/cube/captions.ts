// The words round the 3-D puzzle: its turns with their stages, what to do next, and how to hold it.

import { button, byId, counted, element, labelled } from "../dom";
import type { Scene, ScenePart } from "../engine/protocol";
import { partsOf, type Solid, type State } from "./solid";
import { describeHold, describeState, describeTurn, nounFor } from "./words";

/** What the picture shows at one moment. */
export interface Moment {
  scene: Scene | null;
  solid: Solid | undefined;
  state: State;
  /** How many turns have been made in full. */
  done: number;
  isGoingBack: boolean;
}

/** The part with the turn after so many, or the last one at the end. */
export const partAt = (scene: Scene | null, done: number): ScenePart | undefined =>
  [...partsOf(scene)].filter(([first]) => first <= done).at(-1)?.[1];

export class Captions {
  private readonly strip = byId("turns");
  private chips: HTMLElement[] = [];

  /** Lists the turns of a scene. Pressing one gives `jumpTo` the number of turns up to it. */
  list(scene: Scene | null, jumpTo: (turns: number) => void): void {
    this.chips = (scene?.turns ?? []).map(({ name }, place) => button(() => jumpTo(place + 1), "", name));
    // The buttons beside the strip serve the keyboard, which would otherwise stop at every turn.
    for (const chip of this.chips) chip.tabIndex = -1;
    this.strip.replaceChildren(...this.chips);
    const parts = partsOf(scene);
    byId("aims").classList.toggle("of-parts", parts.size > 1);
    for (const [first, { title, remark }] of parts.size > 1 ? parts : []) {
      this.chips[first]?.before(element("span", { className: "part" }, title || remark));
    }
  }

  show(moment: Moment): void {
    const { scene, solid, state, done } = moment;
    const part = partAt(scene, done);
    byId("part").textContent = [part?.title, part?.remark].filter(Boolean).join(", ");
    byId("hold").textContent = solid ? describeHold(solid, state) : "";
    byId("step").textContent = stepAt(moment);
    labelled(byId("cube"), solid && scene ? describeState(solid, state, scene.puzzle) : "The puzzle");

    for (const [place, chip] of this.chips.entries()) {
      chip.className = place < done ? "done" : place === done ? "next" : "";
    }
    const current = this.chips[done] ?? this.chips.at(-1);
    const { clientWidth, clientHeight } = this.strip;
    if (current)
      this.strip.scrollTo(current.offsetLeft - clientWidth / 2, current.offsetTop - clientHeight / 2);
  }
}

function stepAt({ scene, solid, state, done, isGoingBack }: Moment): string {
  const turns = scene?.turns ?? [];
  const [next, count] = [turns[done], `${done + 1} of ${turns.length}`];
  if (next && isGoingBack) return `Taking back turn ${count}.`;
  if (next) return `${count}: ${solid ? describeTurn(solid, next) : ""}`;
  const atTheEnd = [
    turns.length > 0 && `After ${counted(turns.length, "turn")}.`,
    solid?.isSolved(state) && `The ${nounFor(solid)} is solved.`,
  ];
  return atTheEnd.filter(Boolean).join(" ");
}
