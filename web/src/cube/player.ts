// The 3-D cube and its controls. It shows a scene, and plays its turns.

import { button, byId, counted, icon, labelled } from "../dom";
import type { Scene } from "../engine/protocol";
import { draw } from "./drawing";
import { describe, FACES, faceOf, SOLVED, statesOf } from "./geometry";

/** How a new scene is taken up. */
export type Entrance = "at its end" | "playing" | "waiting";

/** The chosen result, and how many of its turns have been made. */
export interface Place {
  scene: Scene;
  turns: number;
}

const USUAL_VIEW = { yaw: 0.38, pitch: 0.33 };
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
  private scene: Scene = { start: SOLVED, turns: [] };
  private states = [SOLVED];
  /** The scene of the chosen result, to which the cube returns when nothing is being typed. */
  private result = this.scene;
  private resultTurns = 0;
  /** How many turns have been made, with a fraction while one is under way, and how many should be. */
  private position = 0;
  private target = 0;
  private speed = TURNS_A_SECOND;
  private isPlaying = false;
  private view = USUAL_VIEW;
  private frame = 0;
  private frameTime = 0;

  constructor(
    place: Place | undefined,
    private readonly keep: (place: Place) => void,
  ) {
    byId("to-start").onclick = () => this.jumpTo(0);
    byId("back").onclick = () => this.stepTo(Math.ceil(this.isPlaying ? this.position : this.target) - 1);
    byId("play").onclick = () => (this.isPlaying ? this.stepTo(Math.ceil(this.position)) : this.play());
    byId("forward").onclick = () => this.stepTo(Math.floor(this.isPlaying ? this.position : this.target) + 1);
    byId("to-end").onclick = () => this.jumpTo(this.scene.turns.length);
    this.canvas.onpointerdown = ({ pointerId }) => this.canvas.setPointerCapture(pointerId);
    this.canvas.onpointermove = ({ pointerId, movementX, movementY }) => {
      if (this.canvas.hasPointerCapture(pointerId)) this.turnView(-movementX / 140, movementY / 140);
    };
    this.canvas.ondblclick = () => this.resetView();
    this.canvas.onkeydown = (event) => {
      const direction = VIEW_KEYS[event.key];
      if (direction) this.turnView(direction[0] / 6, direction[1] / 6);
      else if (event.key === "Home") this.resetView();
      else return;
      event.preventDefault();
    };
    new ResizeObserver(() => this.paint()).observe(this.canvas);
    this.result = place?.scene ?? this.scene;
    this.load(this.result);
    this.jumpTo(place?.turns ?? 0);
  }

  showResult(scene: Scene, entrance: Entrance): void {
    this.result = scene;
    this.load(scene);
    if (entrance === "playing" && !prefersStillness()) this.play();
    else if (entrance !== "at its end") this.jumpTo(0);
    if (entrance === "waiting") this.resetView();
  }

  /** Shows what is being typed. If that is only one turn more than before, the turn is seen. */
  follow(scene: Scene): void {
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    const before = this.states.at(-1);
    const hadOneFewer = scene.turns.length === this.scene.turns.length + 1;
    this.load(scene);
    if (hadOneFewer && this.states.at(-2) === before) {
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

  private load(scene: Scene): void {
    this.scene = scene;
    this.states = statesOf(scene);
    const chips = scene.turns.map(({ name }, place) => button(() => this.jumpTo(place + 1), "", name));
    // The buttons beside the strip serve the keyboard, which would otherwise stop at every turn.
    for (const chip of chips) chip.tabIndex = -1;
    this.strip.replaceChildren(...chips);
    this.jumpTo(scene.turns.length);
  }

  private play(): void {
    if (this.position === this.scene.turns.length) this.position = 0;
    this.stepTo(this.scene.turns.length);
    this.isPlaying = true;
    this.describeStep();
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.stepTo(position);
    this.paint();
  }

  private stepTo(target: number, speed = TURNS_A_SECOND): void {
    this.target = Math.max(0, Math.min(this.scene.turns.length, target));
    this.speed = speed;
    this.isPlaying = false;
    this.frameTime = performance.now();
    this.frame ||= requestAnimationFrame(() => this.advance());
    this.describeStep();
  }

  private advance(): void {
    const now = performance.now();
    const gap = this.target - this.position;
    // Steps that were asked for in a hurry are made faster, so that the cube keeps up.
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
    const { turns } = this.scene;
    const done = this.turnsDone();
    if (this.scene === this.result) {
      this.resultTurns = done;
      this.keep({ scene: this.scene, turns: done });
    }
    const next = turns[done];
    const stickers = this.states[done] ?? SOLVED;
    const isSolved = FACES.every((_, face) => new Set(stickers.slice(9 * face, 9 * face + 9)).size === 1);
    const atTheEnd = [
      turns.length > 0 && `After ${counted(turns.length, "turn")}.`,
      isSolved && "The cube is solved.",
    ];
    const step = byId("step");
    // A screen reader should speak each step that the user takes, but not those that play by themselves.
    const isStepping = !this.isPlaying && byId("stage").contains(document.activeElement);
    step.setAttribute("aria-live", isStepping ? "polite" : "off");
    step.textContent = next
      ? `${done + 1} of ${turns.length}: ${describe(next)}`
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

    const colours = (face: number) =>
      [...stickers.slice(9 * face, 9 * face + 9)].map((own) => faceOf(own)?.colour);
    const faces = FACES.map(({ side }, face) => `The ${side} is ${colours(face).join(" ")}.`);
    labelled(this.canvas, isSolved ? "A solved cube" : `A cube. ${faces.join(" ")}`);
  }

  private turnView(yaw: number, pitch: number): void {
    this.view = { yaw: this.view.yaw + yaw, pitch: Math.max(-1, Math.min(1, this.view.pitch + pitch)) };
    this.paint();
  }

  private resetView(): void {
    this.view = USUAL_VIEW;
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
    const pose = {
      stickers: this.states[whole] ?? SOLVED,
      turn: this.scene.turns[whole],
      progress,
      ...this.view,
    };
    if (context) draw(context, pose);
  }
}
