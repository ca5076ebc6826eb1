// The dialog in which the visitor chooses what to practise, and then does so.

import { Desk } from "../desk";
import { byId, counted, element, reasonFor } from "../dom";
import type { Errands } from "../engine/errands";
import { THE_CUBE } from "../puzzle";
import { keepSettings } from "../storage/store";
import { Times } from "../storage/times";
import { Drill } from "./drill";
import { NO_HEADING } from "./gallery";
import { type CaseList, type ListedCase, listOf, namesOn } from "./lists";
import { framed } from "./pictures";
import { taskForCase, taskForCross } from "./tasks";
import { summaryOf } from "./tries";

export interface PracticeChoice {
  /** It is `cross`, `own`, or the file of a built-in set. */
  source: string;
  /** The length of a cross. */
  moves: number;
  /** The names that have been unticked. */
  leftOut: string[];
}

export interface Visit {
  journal(): Promise<string[]>;
  isAGuest(): boolean;
}

/** A box that ticks some cases: one, those under a heading, or all. */
type Box = [box: HTMLInputElement, names: string[]];

export class Practice {
  private readonly dialog = byId<HTMLDialogElement>("practice");
  private readonly source = byId<HTMLSelectElement>("practice-source");
  private readonly moves = byId<HTMLSelectElement>("practice-moves");
  private readonly startButton = byId<HTMLButtonElement>("practice-start");
  private readonly times: Times;
  private readonly drill: Drill;
  private choice: PracticeChoice;
  /** The list in the log whose button opened the dialog, if one did. */
  private given: CaseList | null = null;
  private list: CaseList | null = null;
  private leftOut = new Set<string>();
  private boxes: Box[] = [];
  /** This grows with each request for a list, so that one which comes too late is known. */
  private requests = 0;

  constructor(
    private readonly errands: Errands,
    kept: PracticeChoice | undefined,
    private readonly visit: Visit,
  ) {
    this.choice = kept ?? { source: "pll.sym", moves: 4, leftOut: [] };
    this.times = new Times(visit.isAGuest);
    this.drill = new Drill(errands, this.times);
    this.source.onchange = () => void this.load();
    this.moves.onchange = () => this.update();
    this.startButton.onclick = () => this.start();
    byId("drill-leave").onclick = () => this.showTheChoice();
    byId("practice-forget").onclick = () => {
      if (!confirm("Forget the times of every case? They cannot be brought back.")) return;
      this.times.clear();
      this.showTheChoice();
    };
    this.dialog.onclose = () => this.dialog.open || this.drill.end();
  }

  /** Without a list, it offers what was practised last. */
  async open(given: CaseList | null = null): Promise<void> {
    await this.times.read();
    this.given = given;
    const option = byId<HTMLOptionElement>("practice-given");
    option.hidden = option.disabled = !given;
    this.source.value = given ? option.value : this.choice.source;
    this.moves.value = String(this.choice.moves);
    this.list = null;
    this.dialog.showModal();
    this.showTheChoice();
    await this.load();
    if (given) this.startButton.focus();
  }

  private get isACross(): boolean {
    return this.source.value === "cross";
  }

  private get ticked(): ListedCase[] {
    return this.list?.cases.filter(({ card }) => !this.leftOut.has(card.name)) ?? [];
  }

  private async listFor(source: string): Promise<CaseList> {
    if (source === "cross") return { desk: new Desk(), cases: [] };
    if (source === "given" && this.given) return this.given;
    if (source === "own") return namesOn(this.errands, await this.visit.journal(), THE_CUBE.name);
    return listOf(this.errands, [], [{ type: "load", file: source }]);
  }

  private async load(): Promise<void> {
    const request = ++this.requests;
    this.list = null;
    this.leftOut = new Set(this.source.value === "given" ? [] : this.choice.leftOut);
    this.render();
    try {
      const { desk, cases } = await this.listFor(this.source.value);
      if (request !== this.requests) return;
      this.list = { desk, cases: cases.filter(({ practice }) => practice !== null) };
      this.render();
    } catch (error) {
      if (request !== this.requests) return;
      byId("practice-status").textContent = `The cases could not be listed: ${reasonFor(error)}.`;
    }
  }

  private start(): void {
    if (!this.list) return;
    const tasks = this.isACross ? [taskForCross(Number(this.moves.value))] : this.ticked.map(taskForCase);
    byId("practice-choice").hidden = true;
    byId("drill").hidden = false;
    this.drill.begin(this.list.desk, tasks);
  }

  private showTheChoice(): void {
    this.drill.end();
    byId("drill").hidden = true;
    byId("practice-choice").hidden = false;
    this.render();
    this.source.focus();
  }

  private boxFor(cases: ListedCase[], ...label: (Node | string)[]): HTMLElement {
    const [box, names] = [element("input", { type: "checkbox" }), cases.map(({ card }) => card.name)];
    box.onchange = () => {
      for (const name of names) {
        if (box.checked) this.leftOut.delete(name);
        else this.leftOut.add(name);
      }
      this.update();
    };
    this.boxes.push([box, names]);
    return element("label", {}, box, ...label);
  }

  private tileFor(listed: ListedCase): HTMLElement {
    const { key, title, picture } = taskForCase(listed);
    const summary = element("small", {}, summaryOf(this.times.of(key)));
    return this.boxFor([listed], picture ? framed(picture) : "", element("span", {}, title), summary);
  }

  private render(): void {
    const cases = this.list?.cases ?? [];
    const groups = new Map<string | null, ListedCase[]>(cases.map(({ card }) => [card.heading, []]));
    for (const listed of cases) groups.get(listed.card.heading)?.push(listed);
    this.boxes = [];
    const shapes = element("p", { className: "actions" }, cases.length > 0 ? this.boxFor(cases, "All") : "");
    const list = byId("practice-cases");
    list.replaceChildren(shapes);
    for (const [heading, own] of groups) {
      if (groups.size > 1) {
        shapes.append(this.boxFor(own, heading ?? NO_HEADING));
        list.append(element("h3", {}, heading ?? NO_HEADING));
      }
      list.append(element("div", { className: "tiles" }, ...own.map((listed) => this.tileFor(listed))));
    }
    this.update();
  }

  private status(): string {
    if (this.isACross) {
      const { key, title } = taskForCross(Number(this.moves.value));
      return `${title}: ${summaryOf(this.times.of(key)) || "not tried yet"}`;
    }
    if (!this.list) return "Listing the cases…";
    if (this.list.cases.length === 0) return "None of your names solves a case of the 3×3×3.";
    return `${this.ticked.length.toLocaleString("en")} of ${counted(this.list.cases.length, "case")}`;
  }

  /** Shows what follows from the choice, and keeps it. */
  private update(): void {
    for (const [box, names] of this.boxes) {
      const count = names.filter((name) => !this.leftOut.has(name)).length;
      box.checked = count === names.length;
      box.indeterminate = count > 0 && !box.checked;
    }
    byId("practice-length").hidden = !this.isACross;
    byId("practice-status").textContent = this.status();
    byId("practice-forget").hidden = this.times.isEmpty;
    this.startButton.disabled = !this.list || (!this.isACross && this.ticked.length === 0);
    if (!this.list || this.source.value === "given") return;
    this.choice = { source: this.source.value, moves: Number(this.moves.value), leftOut: [...this.leftOut] };
    if (!this.visit.isAGuest()) keepSettings({ practice: this.choice });
  }
}
