// The 3-D puzzle and its controls. It shows a scene, and plays its turns.

import { byId, icon, labelled } from "../dom";
import { meshOf } from "../engine/clerk";
import type { Puzzle, Scene } from "../engine/protocol";
import { sceneOf } from "../puzzle";
import { Camera, prefersStillness } from "./camera";
import { Captions, partAt } from "./captions";
import { draw } from "./drawing";
import { Solid, type State } from "./solid";

/** How a new scene is taken up. */
export type Entrance = "at its end" | "playing" | "waiting";

/** The chosen result, and how many of its turns have been made. A puzzle without faces has no scene. */
export interface Place {
  scene: Scene | null;
  turns: number;
}

/** At the usual speed, a turn takes so many milliseconds, and its arrow is shown for so many before that. */
const MILLISECONDS = { turn: 330, arrow: 220 };
/** A turn that has just been typed is made so many times as fast. */
const HASTE_OF_TYPING = 2.5;

export class Player {
  private readonly canvas = byId<HTMLCanvasElement>("cube");
  private readonly camera = new Camera(this.canvas, () => this.paint());
  private readonly captions = new Captions();
  private scene: Scene | null = null;
  /** The polygons of each puzzle that has been shown. They are `undefined` until the engine has given them. */
  private readonly solids = new Map<string, Solid | undefined>();
  private states: State[] = [];
  /** The scene of the chosen result, to which the picture returns when nothing is being typed. */
  result: Scene | null;
  private resultTurns = 0;
  /** Where the viewer had stopped in each result that was left in the middle. */
  private readonly bookmarks = new WeakMap<Scene, number>();
  /** How many turns have been made, with a fraction while one is under way, and how many should be. */
  private position = 0;
  private target = 0;
  private haste = 1;
  private isPlaying = false;
  private frame = 0;
  /** The time up to which the turns have been made. It lies ahead while an arrow is being shown. */
  private clock = 0;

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

  private get speed(): number {
    return Number(byId<HTMLSelectElement>("speed").value);
  }

  /** Takes in the puzzle on which typed statements run. A scene of any other says which it is of. */
  compareWith(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    const shown = this.scene?.puzzle;
    byId("other-puzzle").textContent = shown === sceneOf(puzzle)?.puzzle ? "" : (shown ?? "");
  }

  showResult(scene: Scene | null, entrance: Entrance): void {
    const bookmark = scene && scene !== this.result ? this.bookmarks.get(scene) : undefined;
    this.result = scene;
    this.load(scene);
    if (bookmark) this.jumpTo(bookmark);
    else if (entrance === "playing" && !prefersStillness()) this.play();
    else if (entrance !== "at its end") this.jumpTo(0);
    if (entrance === "waiting") this.camera.reset();
  }

  /** Shows what is being typed. If that is only one turn more than before, the turn is seen. */
  follow(scene: Scene): void {
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    const before = String(this.states.at(-1));
    const hadOneFewer = scene.turns.length === this.turns.length + 1;
    this.load(scene);
    if (hadOneFewer && String(this.states.at(-2)) === before) {
      this.position -= 1;
      this.stepTo(this.target, HASTE_OF_TYPING / this.speed);
    }
  }

  returnToResult(): void {
    if (this.scene === this.result) return;
    const { resultTurns } = this;
    this.load(this.result);
    this.jumpTo(resultTurns);
  }

  private load(scene: Scene | null): void {
    if (scene?.puzzle !== this.scene?.puzzle) this.camera.reset();
    this.scene = scene;
    document.body.classList.toggle("stageless", !scene);
    this.compareWith(this.puzzle);
    if (scene && !this.solids.has(scene.puzzle)) void this.fetchSolid(scene.puzzle);
    this.findStates();
    this.captions.list(scene, (turns) => this.jumpTo(turns));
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
    this.describe();
    this.paint();
  }

  private play(): void {
    if (this.position === this.turns.length) this.position = 0;
    this.stepTo(this.turns.length);
    this.isPlaying = true;
    this.clock += MILLISECONDS.arrow / this.speed;
    this.describe();
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.stepTo(position);
    this.paint();
  }

  private stepTo(target: number, haste = 1): void {
    this.target = Math.max(0, Math.min(this.turns.length, target));
    this.haste = haste;
    this.isPlaying = false;
    this.clock = performance.now();
    this.frame ||= requestAnimationFrame(() => this.advance());
    this.describe();
  }

  private advance(): void {
    const [now, doneBefore] = [performance.now(), Math.floor(this.position)];
    // Playing rests before each turn, to show its arrow.
    const stop = this.isPlaying ? Math.min(this.target, doneBefore + 1) : this.target;
    const gap = stop - this.position;
    // Steps that were asked for in a hurry are made faster, so that the picture keeps up.
    const pace = (this.speed * this.haste * Math.max(1, Math.abs(gap))) / MILLISECONDS.turn;
    const step = !this.isPlaying && prefersStillness() ? Math.abs(gap) : pace * Math.max(0, now - this.clock);
    this.position = Math.abs(gap) <= step ? stop : this.position + Math.sign(gap) * step;
    this.clock = this.position === stop ? now + MILLISECONDS.arrow / this.speed : Math.max(now, this.clock);
    const hasArrived = this.position === this.target;
    this.isPlaying &&= !hasArrived;
    this.frame = hasArrived ? 0 : requestAnimationFrame(() => this.advance());
    if (hasArrived || Math.floor(this.position) !== doneBefore) this.describe();
    this.paint();
  }

  /** The words are always for the turn that the picture is making, or is about to make. */
  private describe(): void {
    const { scene, solid, turns, isPlaying } = this;
    const done = Math.floor(this.position);
    if (scene === this.result) this.remember(isPlaying ? done : this.target);
    // A screen reader should speak each step that the user takes, but not those that play by themselves.
    const isStepping = !isPlaying && byId("stage").contains(document.activeElement);
    byId("step").setAttribute("aria-live", isStepping ? "polite" : "off");
    const isGoingBack = this.target < this.position;
    this.captions.show({ scene, solid, state: this.states[done] ?? [], done, isGoingBack });
    this.camera.show(done === turns.length ? (partAt(scene, done)?.cross ?? null) : null);
    byId("play").replaceChildren(icon(isPlaying ? "pause" : "play"));
    labelled(byId("play"), isPlaying ? "Pause" : "Play");
    for (const control of byId("controls").querySelectorAll("button")) control.disabled = turns.length === 0;
  }

  private remember(turns: number): void {
    const { scene } = this;
    this.resultTurns = turns;
    this.keep({ scene, turns });
    if (scene) this.bookmarks.set(scene, this.isPlaying || turns === scene.turns.length ? 0 : turns);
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
    draw(context, solid, { state, turn: this.turns[whole], progress, ...this.camera.view(solid) });
  }
}
