// One statement in the log, with all that came of it.

import { Gallery, type ListUse } from "./cases/gallery";
import { button, coloured, downloadLink, element, icon, iconButton } from "./dom";
import {
  type Bytes,
  type Item,
  type Message,
  message,
  type NextStep,
  NO_TRACE,
  type Output,
  type Scene,
  type Span,
  type Trace,
} from "./engine/protocol";
import { enlargeable } from "./enlarging";
import { nextSteps } from "./next-steps";
import { copy } from "./notices";
import { THE_CUBE } from "./puzzle";
import { valuesIn } from "./sharing/values";

/** More characters than this of one answer would slow the page, and are offered as a download. */
const MOST_SHOWN = 200_000;

/** An entry with more characters than this is not kept whole. */
const MOST_KEPT = 4_000_000;

/** All that is needed to show an entry again, or to share it. */
export interface LogRecord {
  /** The number of the tab in which it ran. */
  tab: number;
  text: string;
  spans: Span[];
  /** For an example, which does not run on the visitor's desk, a number that all its statements share. */
  example: number | null;
  outputs: Output[];
  /** The names of the files that it wrote. */
  files: string[];
  trace: Trace;
  steps?: NextStep[];
}

export interface EntryActions {
  /** Shows a scene on the cube. The element is what the user chose it by. */
  choose(scene: Scene, source: HTMLElement): void;
  /** Runs a statement that follows on from this entry. If it needs another puzzle, that must be built in. */
  goOn(statement: string, record: LogRecord, puzzle: string | null): void;
  /** Puts a statement in the prompt, where it can be changed. */
  propose(statement: string): void;
  /** Does something with names of the list that this entry shows. */
  useList(use: ListUse, names: string[], record: LogRecord): void;
  /** The name of the puzzle on which typed statements run. */
  presentPuzzle(): string;
  /** Adds the names that an example has defined, up to this entry, to the visitor's. */
  keepNames(record: LogRecord): void;
}

/** The record, or else as much of it as is worth the browser's storage. */
export function toKeep(record: LogRecord): LogRecord {
  if (JSON.stringify(record).length <= MOST_KEPT) return record;
  const outputs = [message("note", "this entry was too large to keep")];
  return { ...record, text: record.spans.map(([, text]) => text).join(""), outputs, trace: NO_TRACE };
}

/** The cells of a row in a table are put together, so that a narrow log can wrap them beside the first. */
function marked(spans: Span[]): HTMLElement[] {
  const parts: HTMLElement[] = [];
  for (const [className, text] of spans) {
    const part = element(className === "insertion" ? "mark" : "span", { className }, text);
    if (className === "cell") parts.at(-1)?.append(part);
    else parts.push(className === "term" ? element("span", { className: "cells" }, part) : part);
  }
  return parts;
}

export class Entry {
  readonly element: HTMLElement;
  private readonly head: HTMLElement;
  private readonly pictures = element("div", { className: "pictures" });
  private readonly answer = element("div", { className: "answer" });
  private readonly messages = element("div", { className: "messages" });
  private readonly files = element("div", { className: "files" });
  private readonly texts: string[] = [];
  private length = 0;
  private gallery: Gallery | null = null;
  readonly downloads: HTMLAnchorElement[] = [];

  constructor(
    readonly record: LogRecord,
    private readonly actions: EntryActions,
  ) {
    this.head = element(
      "div",
      { className: "head" },
      element("code", { className: "echo" }, ...coloured(record.spans)),
    );
    if (record.example !== null) {
      const title = "It ran apart from your names and files.";
      this.head.append(element("span", { className: "tag", title }, "example"));
    }
    this.head.append(iconButton("edit", "Change this statement", () => actions.propose(record.text)));
    const parts = [this.head, this.pictures, this.answer, this.messages, this.files];
    this.element = element("article", { className: "entry" }, ...parts);
  }

  /** Shows one more part of the answer, and gives its row if it has one. */
  show(output: Output): HTMLElement | null {
    if (output.type === "message") this.addMessage(output);
    else return output.type === "item" ? this.addItem(output) : this.addText(output.text);
    return null;
  }

  /** The same for a part that is new, and so is not in the record yet. */
  add(output: Output): HTMLElement | null {
    const wasWhole = this.length <= MOST_SHOWN;
    const row = this.show(output);
    if (this.length <= MOST_SHOWN || output.type === "message") this.record.outputs.push(output);
    else if (wasWhole) this.record.outputs.push(message("note", "only the start of this answer is kept"));
    return row;
  }

  private addItem(item: Item): HTMLElement {
    const { text, spans, name, picture, scene, card } = item;
    const row = this.addText(text, spans);
    if (scene)
      row.append(
        iconButton(
          "cube",
          `Show ${name ?? "this"} on the ${scene.puzzle === THE_CUBE.name ? "cube" : scene.puzzle}`,
          () => this.actions.choose(scene, row),
        ),
      );
    // Far down a long list, the cards have no pictures.
    if (name !== null && (picture || (card && this.gallery))) {
      this.gallery ??= this.addGallery();
      this.gallery.add(item, name);
      row.classList.toggle("on-a-card", Boolean(card));
    } else if (picture) {
      this.pictures.append(enlargeable(picture));
    }
    return row;
  }

  private addGallery(): Gallery {
    const { actions, record } = this;
    const gallery = new Gallery({
      play: ({ scene }, source) => scene && actions.choose(scene, source),
      scramble: (statement) => actions.goOn(statement, record, THE_CUBE.name),
      use: (use, names) => actions.useList(use, names, record),
      showText: (isShown) => this.answer.classList.toggle("folded", !isShown),
      skip: () => Object.assign(this.messages, { tabIndex: -1 }).focus(),
    });
    this.pictures.append(gallery.element);
    return gallery;
  }

  private addText(text: string, spans?: Span[]): HTMLElement {
    if (this.texts.length === 0) this.head.append(this.copyButton());
    const shown = text.slice(0, Math.max(0, MOST_SHOWN - this.length));
    this.texts.push(text);
    this.length += text.length;
    const parts = spans && shown === text ? marked(spans) : [shown.replace(/\n$/, "")];
    const row = element("div", { className: "row" }, element("pre", {}, ...parts));
    if (shown) this.answer.append(row);
    return row;
  }

  private addMessage({ isError, text, hint, excerpt, puzzle }: Message): void {
    const kind = isError ? "error" : "note";
    const box = element("div", { className: `message ${kind}` });
    box.append(element("p", {}, element("strong", {}, `${kind}: `), text));
    if (excerpt) {
      const [before, place, after] = excerpt;
      box.append(element("pre", {}, before, element("u", {}, place || " "), after));
    }
    if (hint) box.append(element("p", {}, element("strong", {}, "hint: "), hint));
    if (puzzle) {
      const again = () => this.actions.goOn(this.record.text, this.record, puzzle);
      box.append(button(again, "chip", `Switch to ${puzzle} and run it again`));
    }
    this.messages.append(box);
  }

  addFile(name: string, bytes: Bytes): void {
    const link = downloadLink(name, bytes);
    this.downloads.push(link);
    this.files.append(link);
  }

  finish(): void {
    this.gallery?.finish();
    const { puzzle } = this.record.trace;
    if (puzzle && puzzle.name !== this.actions.presentPuzzle()) {
      this.head.querySelector(".tag")?.append(` on ${puzzle.name}`);
    }
    if (this.length > MOST_SHOWN) {
      const label = "Only the start is shown. Download the whole answer";
      this.files.append(downloadLink("answer.txt", this.texts.join(""), label));
    }
    if (this.record.example !== null && valuesIn(this.record.trace.change).operators.length > 0) {
      this.files.append(button(() => this.actions.keepNames(this.record), "chip", "Keep its names"));
    }
  }

  offerNextSteps(): void {
    const { actions, record } = this;
    const puzzle = (record.trace.puzzle ?? THE_CUBE).name;
    const run = (statement: string) => {
      const needsItsPuzzle = record.example !== null || puzzle !== actions.presentPuzzle();
      actions.goOn(statement, record, needsItsPuzzle ? puzzle : null);
    };
    if (record.steps?.length) this.element.append(nextSteps(record.steps, run));
  }

  private copyButton(): HTMLElement {
    const control = iconButton("copy", "Copy this answer", async () => {
      if (!(await copy(this.texts.join("").trimEnd()))) return;
      control.replaceChildren(icon("check"));
      setTimeout(() => control.replaceChildren(icon("copy")), 1500);
    });
    return control;
  }
}
