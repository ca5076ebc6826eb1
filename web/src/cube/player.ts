// The 3-D puzzle and its controls. It shows a scene, and plays its turns.

import { button, byId, counted, icon, labelled } from "../dom";
import { meshOf } from "../engine/clerk";
import type { Puzzle, Scene } from "../engine/protocol";
import { sceneOf } from "../puzzle";
import { draw } from "./drawing";
import { Solid, type State } from "./solid";
import { describeState, describeTurn, nounFor } from "./words";

/** How a new scene is taken up. */
export type Entrance = "at its end" | "playing" | "waiting";

/** The chosen result, and how many of its turns have been made. A puzzle without faces has no scene. */
export interface Place {
  scene: Scene | null;
  turns: number;
}

/** A key turns the view by so many degrees, and a drag by so many for each pixel. */
const DEGREES = { key: 15, pixel: 0.64 };
const TURNS_A_SECOND = 2.4;
const VIEW_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player {
  private readonly canvas = byId<HTMLCanvasElement>("cube");
  private readonly strip = byId("turns");
  private scene: Scene | null = null;
  /** The polygons of each puzzle that has been shown. They are `undefined` until the engine has given them. */
  private readonly solids = new Map<string, Solid | undefined>();
  private states: State[] = [];
  /** The scene of the chosen result, to which the picture returns when nothing is being typed. */
  result: Scene | null;
  private resultTurns = 0;
  /** How many turns have been made, with a fraction while one is under way, and how many should be. */
  private position = 0;
  private target = 0;
  private speed = TURNS_A_SECOND;
  private isPlaying = false;
  /** How the viewer has turned the picture, if at all. */
  private view: { yaw: number; pitch: number } | null = null;
  private frame = 0;
  private frameTime = 0;

  constructor(
    private puzzle: Puzzle,
    place: Place | undefined,
    private readonly keep: (place: Place) => void,
  ) {
    byId("to-start").onclick = () => this.jumpTo(0);
    byId("back").onclick = () => this.stepTo(Math.ceil(this.isPlaying ? this.position : this.target) - 1);
    byId("play").onclick = () => (this.isPlaying ? this.stepTo(Math.ceil(this.position)) : this.play());
    byId("forward").onclick = () => this.stepTo(Math.floor(this.isPlaying ? this.position : this.target) + 1);
    byId("to-end").onclick = () => this.jumpTo(this.turns.length);
    this.canvas.onpointerdown = ({ pointerId }) => this.canvas.setPointerCapture(pointerId);
    this.canvas.onpointermove = ({ pointerId, movementX, movementY }) => {
      if (this.canvas.hasPointerCapture(pointerId))
        this.turnView(-movementX * DEGREES.pixel, movementY * DEGREES.pixel);
    };
    this.canvas.ondblclick = () => this.resetView();
    this.canvas.onkeydown = (event) => {
      const direction = VIEW_KEYS[event.key];
      if (direction) this.turnView(direction[0] * DEGREES.key, direction[1] * DEGREES.key);
      else if (event.key === "Home") this.resetView();
      else return;
      event.preventDefault();
    };
    new ResizeObserver(() => this.paint()).observe(this.canvas);
    // The place may be that of an example or of another tab, on another puzzle.
    const solved = sceneOf(puzzle);
    const own = place && place.scene?.puzzle === solved?.puzzle ? place : { scene: solved, turns: 0 };
    this.result = own.scene;
    this.load(this.result);
    this.jumpTo(own.turns);
  }

  private get turns(): Scene["turns"] {
    return this.scene?.turns ?? [];
  }

  private get solid(): Solid | undefined {
    return this.solids.get(this.scene?.puzzle ?? "");
  }

  /** Takes in the puzzle on which typed statements run. A scene of any other says which it is of. */
  compareWith(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    const shown = this.scene?.puzzle;
    byId("other-puzzle").textContent = shown === sceneOf(puzzle)?.puzzle ? "" : (shown ?? "");
  }

  showResult(scene: Scene | null, entrance: Entrance): void {
    this.result = scene;
    this.load(scene);
    if (entrance === "playing" && !prefersStillness()) this.play();
    else if (entrance !== "at its end") this.jumpTo(0);
    if (entrance === "waiting") this.resetView();
  }

  /** Shows what is being typed. If that is only one turn more than before, the turn is seen. */
  follow(scene: Scene): void {
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    const before = String(this.states.at(-1));
    const hadOneFewer = scene.turns.length === this.turns.length + 1;
    this.load(scene);
    if (hadOneFewer && String(this.states.at(-2)) === before) {
      this.position -= 1;
      this.stepTo(this.target, 3 * TURNS_A_SECOND);
    }
  }

  returnToResult(): void {
    if (this.scene === this.result) return;
    const { resultTurns } = this;
    this.load(this.result);
    this.jumpTo(resultTurns);
  }

  private load(scene: Scene | null): void {
    if (scene?.puzzle !== this.scene?.puzzle) this.view = null;
    this.scene = scene;
    document.body.classList.toggle("stageless", !scene);
    this.compareWith(this.puzzle);
    if (scene && !this.solids.has(scene.puzzle)) void this.fetchSolid(scene.puzzle);
    this.findStates();
    const chips = this.turns.map(({ name }, place) => button(() => this.jumpTo(place + 1), "", name));
    // The buttons beside the strip serve the keyboard, which would otherwise stop at every turn.
    for (const chip of chips) chip.tabIndex = -1;
    this.strip.replaceChildren(...chips);
    this.jumpTo(this.turns.length);
  }

  private findStates(): void {
    this.states = (this.scene && this.solid?.statesOf(this.scene)) ?? [];
  }

  private async fetchSolid(puzzle: string): Promise<void> {
    this.solids.set(puzzle, undefined);
    // If the engine has failed, the page says so elsewhere, and the next scene asks again.
    const mesh = await meshOf(puzzle).catch(() => null);
    if (mesh) this.solids.set(puzzle, new Solid(mesh));
    else this.solids.delete(puzzle);
    this.findStates();
    this.describeStep();
    this.paint();
  }

  private play(): void {
    if (this.position === this.turns.length) this.position = 0;
    this.stepTo(this.turns.length);
    this.isPlaying = true;
    this.describeStep();
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.stepTo(position);
    this.paint();
  }

  private stepTo(target: number, speed = TURNS_A_SECOND): void {
    this.target = Math.max(0, Math.min(this.turns.length, target));
    this.speed = speed;
    this.isPlaying = false;
    this.frameTime = performance.now();
    this.frame ||= requestAnimationFrame(() => this.advance());
    this.describeStep();
  }

  private advance(): void {
    const now = performance.now();
    const gap = this.target - this.position;
    // Steps that were asked for in a hurry are made faster, so that the picture keeps up.
    const speed = this.isPlaying ? this.speed : this.speed * Math.max(1, Math.abs(gap));
    const step = !this.isPlaying && prefersStillness() ? gap : (speed * (now - this.frameTime)) / 1000;
    const doneBefore = this.turnsDone();
    this.position = Math.abs(gap) <= Math.abs(step) ? this.target : this.position + Math.sign(gap) * step;
    this.frameTime = now;
    const hasArrived = this.position === this.target;
    this.isPlaying &&= !hasArrived;
    this.frame = hasArrived ? 0 : requestAnimationFrame(() => this.advance());
    if (hasArrived || this.turnsDone() !== doneBefore) this.describeStep();
    this.paint();
  }

  private turnsDone(): number {
    return this.isPlaying ? Math.floor(this.position) : this.target;
  }

  private describeStep(): void {
    const { turns, solid } = this;
    const done = this.turnsDone();
    if (this.scene === this.result) {
      this.resultTurns = done;
      this.keep({ scene: this.scene, turns: done });
    }
    const next = turns[done];
    const state = this.states[done] ?? [];
    const atTheEnd = [
      turns.length > 0 && `After ${counted(turns.length, "turn")}.`,
      solid?.isSolved(state) && `The ${nounFor(solid)} is solved.`,
    ];
    const step = byId("step");
    // A screen reader should speak each step that the user takes, but not those that play by themselves.
    const isStepping = !this.isPlaying && byId("stage").contains(document.activeElement);
    step.setAttribute("aria-live", isStepping ? "polite" : "off");
    step.textContent = next
      ? `${done + 1} of ${turns.length}: ${solid ? describeTurn(solid, next) : ""}`
      : atTheEnd.filter(Boolean).join(" ");

    for (const [place, chip] of [...this.strip.children].entries()) {
      chip.className = place < done ? "done" : place === done ? "next" : "";
    }
    const current = this.strip.children[Math.min(done, turns.length - 1)];
    if (current instanceof HTMLElement) {
      const { clientWidth, clientHeight } = this.strip;
      this.strip.scrollTo(current.offsetLeft - clientWidth / 2, current.offsetTop - clientHeight / 2);
    }
    byId("play").replaceChildren(icon(this.isPlaying ? "pause" : "play"));
    labelled(byId("play"), this.isPlaying ? "Pause" : "Play");
    for (const control of byId("controls").querySelectorAll("button")) control.disabled = turns.length === 0;

    labelled(
      this.canvas,
      solid && this.scene ? describeState(solid, state, this.scene.puzzle) : "The puzzle",
    );
  }

  private turnView(yaw: number, pitch: number): void {
    const before = this.view ?? this.solid?.usualView;
    if (!before) return;
    this.view = { yaw: before.yaw + yaw, pitch: Math.max(-90, Math.min(90, before.pitch + pitch)) };
    this.paint();
  }

  private resetView(): void {
    this.view = null;
    this.paint();
  }

  private paint(): void {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const size = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (size.width !== this.canvas.width || size.height !== this.canvas.height)
      Object.assign(this.canvas, size);
    const context = this.canvas.getContext("2d");
    const whole = Math.floor(this.position);
    const progress = (1 - Math.cos((this.position - whole) * Math.PI)) / 2;
    const { solid } = this;
    const state = this.states[whole];
    context?.resetTransform();
    context?.clearRect(0, 0, size.width, size.height);
    if (!context || !solid || !state) return;
    draw(context, solid, { state, turn: this.turns[whole], progress, ...(this.view ?? solid.usualView) });
  }
}
