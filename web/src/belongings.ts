// The dialog in which the visitor sees, searches and removes the names and the files that the page has.

import type { Calculator } from "./calculator";
import { button, byId, counted, downloadLink, element, iconButton, labelled, visible } from "./dom";
import { describe } from "./engine/clerk";
import type { Bytes, Description } from "./engine/protocol";
import { instructionFor } from "./opening";
import { isTheCube } from "./puzzle";

/** More rows than this would slow the search, which is the way to find the others. */
const MOST_ROWS = 200;

const sizeOf = ({ length }: Bytes): string =>
  length < 1000 ? counted(length, "byte") : `${Math.round(length / 1000).toLocaleString("en")} kB`;

export class Belongings {
  private readonly dialog = byId<HTMLDialogElement>("belongings");
  private readonly search = byId<HTMLInputElement>("belongings-search");
  private names: Description["names"] = [];
  /** The files that have been removed since the dialog opened, which can still be put back. */
  private readonly removed = new Map<string, Bytes>();

  constructor(private readonly calculator: Calculator) {
    this.search.oninput = () => this.render();
  }

  async open(): Promise<void> {
    const { desk } = this.calculator;
    await desk.synchronise();
    const { names, elsewhere } = await describe(desk.journal);
    this.names = names;
    const others = [...new Set(elsewhere.map(([puzzle]) => visible(puzzle)))].join(", ");
    const present = visible(desk.puzzle.name);
    const aside = byId("belongings-puzzle");
    aside.hidden = isTheCube(desk.puzzle) && !others;
    aside.textContent = `These names are those of ${present}.${others && ` Choose a puzzle to see its own. There are more on ${others}.`}`;
    this.removed.clear();
    this.render();
    this.dialog.showModal();
  }

  private forget(names: string[]): void {
    const gone = new Set(names);
    void this.calculator.instruct({ type: "forget", names });
    this.names = this.names.filter(([name]) => !gone.has(name));
    this.renderAfterAChange();
  }

  private setFile(name: string, bytes: Bytes, isKept: boolean): void {
    this.calculator.desk.setFile(name, isKept ? bytes : null);
    if (isKept) this.removed.delete(name);
    else this.removed.set(name, bytes);
    this.renderAfterAChange();
  }

  /** The button that was pressed is about to vanish, and would drop the focus. */
  private renderAfterAChange(): void {
    this.dialog.querySelector<HTMLElement>(".sheet")?.focus({ preventScroll: true });
    this.render();
  }

  private render(): void {
    const wanted = this.search.value.trim().toLowerCase();
    const fits = (text: string) => text.toLowerCase().includes(wanted);
    const names = this.names.filter(([name, spelling]) => fits(name) || fits(spelling));
    const files = [...this.calculator.desk.files, ...this.removed].filter(([name]) => fits(name));
    files.sort(([first], [second]) => first.localeCompare(second));
    const heading = (count: number, noun: string) =>
      counted(count, noun) + (count > MOST_ROWS ? `, of which the first ${MOST_ROWS} are shown` : "");

    byId("belongings-names-title").textContent = heading(names.length, "name");
    byId("belongings-names").replaceChildren(
      ...names.slice(0, MOST_ROWS).map((name) => this.rowForName(...name)),
    );
    const forgetAll = byId("belongings-forget");
    forgetAll.hidden = names.length < 2;
    forgetAll.textContent = `Forget these ${counted(names.length, "name")}`;
    forgetAll.onclick = () => this.forget(names.map(([name]) => name));
    byId("belongings-files-title").textContent = heading(files.length, "file");
    byId("belongings-files").replaceChildren(
      ...files.slice(0, MOST_ROWS).map((file) => this.rowForFile(...file)),
    );
  }

  private rowForName(name: string, spelling: string): HTMLElement {
    const text = element("code", {}, element("span", { className: "name" }, name), ` = ${spelling}`);
    return element(
      "li",
      {},
      text,
      iconButton("close", `Forget ${name}`, () => this.forget([name])),
    );
  }

  private rowForFile(name: string, bytes: Bytes): HTMLElement {
    const label = element(
      "span",
      {},
      `${visible(name)} (${this.removed.has(name) ? "removed" : sizeOf(bytes)})`,
    );
    if (this.removed.has(name)) {
      return element(
        "li",
        {},
        label,
        button(() => this.setFile(name, bytes, true), "chip", "Put it back"),
      );
    }
    const load = () => {
      this.dialog.close();
      void this.calculator.instruct(instructionFor(name, bytes));
    };
    const controls = [
      labelled(button(load, "chip", "Load"), `Load ${name}`),
      labelled(downloadLink(name, bytes, ""), `Download ${name}`),
      labelled(
        button(() => this.setFile(name, bytes, false), "chip", "Remove"),
        `Remove ${name}`,
      ),
    ];
    return element("li", {}, label, ...controls);
  }
}
