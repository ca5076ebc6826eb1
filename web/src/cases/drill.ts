// One scramble after another, with a timer and an answer that is hidden until it is asked for.

import type { Desk } from "../desk";
import { byId, element, reasonFor } from "../dom";
import { type Errands, type Result, succeeded } from "../engine/errands";
import type { Times } from "../storage/times";
import { pictureFrom } from "./pictures";
import type { Task } from "./tasks";
import { draw, summaryOf, type Try, weightsOf } from "./tries";

/** What the large button says in each phase. */
const PROMPTS = { waiting: "Wait…", failed: "Try again", ready: "Start", timing: "Stop", done: "Next" };
type Phase = keyof typeof PROMPTS;

/** One scramble, and what the visitor has made of it. */
interface Round {
  task: Task;
  answer: string[];
  /** How many moves of the answer have been asked for. */
  shown: number;
  attempt: Try;
}

const turnsOf = (result: Result | undefined): string[] =>
  succeeded(result).items[0]?.scene?.turns.map(({ name }) => name) ?? [];

export class Drill {
  private readonly pad = byId("drill-pad");
  private readonly clock = byId("drill-clock");
  private course: { desk: Desk; tasks: Task[] } | null = null;
  private phase: Phase = "waiting";
  private round: Round | null = null;
  /** This grows with each request for a scramble, so that one which comes too late is known. */
  private requests = 0;
  private startTime = 0;
  /** The timer stops as a key or a finger goes down, and the click that follows must do no more. */
  private hasJustStopped = false;

  constructor(
    private readonly errands: Errands,
    private readonly times: Times,
  ) {
    this.pad.onpointerdown = () => this.press();
    this.pad.onkeydown = (event) => {
      if (event.repeat) event.preventDefault();
      else if (!["Tab", "Shift", "Escape"].includes(event.key)) this.press();
    };
    this.pad.onclick = () => this.click();
    this.offer("drill-move", () => this.reveal((this.round?.shown ?? 0) + 1));
    this.offer("drill-reveal", () => this.reveal(Number.POSITIVE_INFINITY));
    this.offer("drill-missed", () => this.mark(!this.round?.attempt.isMissed));
    this.offer("drill-skip", () => void this.next());
  }

  begin(desk: Desk, tasks: Task[]): void {
    this.course = { desk, tasks };
    void this.next();
    this.pad.focus();
  }

  /** A try that is being timed is dropped. */
  end(): void {
    if (this.phase === "waiting" && this.course) this.errands.stop();
    this.requests++;
    this.course = null;
    this.round = null;
    this.phase = "waiting";
  }

  /** After a click the space bar should still work the timer, but the keyboard's own focus is left alone. */
  private offer(id: string, act: () => void): void {
    byId(id).onclick = ({ detail }) => {
      act();
      if (detail > 0 || byId<HTMLButtonElement>(id).disabled) this.pad.focus();
    };
  }

  private press(): void {
    this.hasJustStopped = this.phase === "timing";
    if (this.hasJustStopped) this.stopTheClock();
  }

  private click(): void {
    if (this.hasJustStopped) this.hasJustStopped = false;
    else if (this.phase === "ready") this.startTheClock();
    else if (this.phase === "timing") this.stopTheClock();
    else if (this.phase !== "waiting") void this.next();
    this.pad.focus();
  }

  private get seconds(): number {
    return (performance.now() - this.startTime) / 1000;
  }

  private startTheClock(): void {
    this.startTime = performance.now();
    this.enter("timing");
    const tick = () => {
      if (this.phase !== "timing") return;
      this.clock.textContent = this.seconds.toFixed(1);
      requestAnimationFrame(tick);
    };
    tick();
  }

  private stopTheClock(): void {
    if (!this.round) return;
    this.round.attempt.seconds = this.seconds;
    this.phase = "done";
    this.mark(this.round.attempt.isMissed);
  }

  /** To look at the answer before the end of a try is to miss it. */
  private reveal(moves: number): void {
    if (!this.round) return;
    this.round.shown = moves;
    this.mark(this.round.attempt.isMissed || this.phase !== "done");
  }

  private mark(isMissed: boolean): void {
    if (!this.round) return;
    this.round.attempt.isMissed = isMissed;
    this.times.record(this.round.task.key, this.round.attempt);
    this.enter(this.phase);
  }

  /** No case comes twice in a row, unless it is the only one. */
  private choose(tasks: Task[]): Task | undefined {
    const weights = weightsOf(tasks.map(({ key }) => this.times.of(key)));
    const others = weights.map((weight, place) => (tasks[place] === this.round?.task ? 0 : weight));
    return tasks[draw(others, Math.random())];
  }

  private async next(): Promise<void> {
    const task = this.course && this.choose(this.course.tasks);
    if (!this.course || !task) return;
    const request = ++this.requests;
    const say = (text: string) => {
      if (request === this.requests) byId("drill-scramble").textContent = text;
    };
    this.round = null;
    this.enter("waiting");
    say("Scrambling…");
    try {
      const instructions = [task.scramble, task.solution];
      const [scramble, solution] = await this.errands.run(this.course.desk, instructions, say);
      if (request !== this.requests) return;
      say(turnsOf(scramble).join(" "));
      const attempt = { at: Date.now(), seconds: null, isMissed: false };
      this.round = { task, answer: turnsOf(solution), shown: 0, attempt };
      this.enter("ready");
    } catch (error) {
      say(`There is no scramble for ${task.title}: ${reasonFor(error)}.`);
      if (request === this.requests) this.enter("failed");
    }
  }

  private enter(phase: Phase): void {
    const { round } = this;
    this.phase = phase;
    this.pad.dataset.phase = phase;
    byId("drill-prompt").textContent = PROMPTS[phase];
    if (phase !== "timing") this.clock.textContent = (round?.attempt.seconds ?? 0).toFixed(2);
    const isAllShown = !round || round.shown >= round.answer.length;
    byId<HTMLButtonElement>("drill-move").disabled = isAllShown;
    byId<HTMLButtonElement>("drill-reveal").disabled = isAllShown;
    byId<HTMLButtonElement>("drill-skip").disabled = phase === "waiting";
    byId<HTMLButtonElement>("drill-missed").disabled = !round;
    byId("drill-missed").setAttribute("aria-pressed", String(round?.attempt.isMissed ?? false));
    byId("drill-answer").replaceChildren(...(round ? this.answerOf(round, isAllShown) : []));
  }

  /** The name of the case would give the answer away, so it waits for the last move or the end of the try. */
  private answerOf({ task, answer, shown }: Round, isAllShown: boolean): (Element | string)[] {
    const moves = element("code", {}, answer.slice(0, shown).join(" "), shown > 0 && !isAllShown ? " …" : "");
    if (!isAllShown && this.phase !== "done") return [moves];
    const words = element(
      "div",
      {},
      element("b", {}, task.title),
      element("small", {}, summaryOf(this.times.of(task.key))),
      moves,
    );
    return [task.picture ? pictureFrom(task.picture) : "", words];
  }
}
