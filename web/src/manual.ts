// The manual, which the build has made from `docs/`. Its examples run in the calculator.

import { button, byId, embedded, icon } from "./dom";

/** An example, as the build describes it in the `data-example` of its block. */
export interface ManualExample {
  lines: string[];
  /** The name and the text of each file that it needs. */
  files: [string, string][];
}

export interface ManualPage {
  name: string;
  title: string;
  /** This is the project's own text, and holds nothing of a user's. */
  html: string;
}

export class Manual {
  private readonly dialog = byId<HTMLDialogElement>("manual");
  private readonly body = byId("manual-body");
  private readonly chooser = byId<HTMLSelectElement>("manual-pages");
  private pages: ManualPage[] = [];
  /** Where the reader was when the manual was closed. A hidden element forgets that. */
  private scrollTop = 0;

  constructor(private readonly run: (example: ManualExample) => void) {
    this.chooser.onchange = () => this.turnTo(this.chooser.value);
    this.body.onscroll = () => {
      if (this.dialog.open) this.scrollTop = this.body.scrollTop;
    };
    this.body.onclick = (event) => {
      const target = event.target instanceof Element ? event.target.closest("a")?.dataset : undefined;
      if (target?.page === undefined) return;
      event.preventDefault();
      this.turnTo(target.page, target.heading);
    };
  }

  /** Opens it at a page, or else where the reader left it. */
  open(name?: string): void {
    this.dialog.showModal();
    if (this.pages.length === 0) {
      this.pages = JSON.parse(embedded("manual-text"));
      this.chooser.append(...this.pages.map(({ name, title }) => new Option(title, name)));
      this.turnTo(name ?? this.chooser.value);
    } else if (name) {
      this.turnTo(name);
    } else {
      this.body.scrollTop = this.scrollTop;
    }
  }

  private turnTo(name: string, heading?: string): void {
    this.chooser.value = name;
    this.body.innerHTML = this.pages.find((page) => page.name === name)?.html ?? "";
    for (const block of this.body.querySelectorAll<HTMLElement>("[data-example]")) {
      const run = () => {
        this.dialog.close();
        this.run(JSON.parse(block.dataset.example ?? ""));
      };
      block.append(button(run, "chip", icon("play"), "Try this example"));
    }
    this.body.scrollTop = 0;
    if (!heading) return;
    this.body.querySelector(`[data-anchor="${heading}"]`)?.scrollIntoView();
    this.body.focus({ preventScroll: true });
  }
}
