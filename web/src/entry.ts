// One statement in the log, with all that came of it.

import { button, coloured, downloadLink, element, icon, iconButton } from "./dom";
import type { Item, Message, Scene, Span } from "./engine/protocol";
import { copy } from "./notices";

/** More characters than this of one answer would slow the page, and are offered as a download. */
const MOST_SHOWN = 200_000;

/** Shows a scene on the cube. The element is what the user chose it by. */
export type SceneChooser = (scene: Scene, source: HTMLElement) => void;

/** The library has escaped any text of the user's in its pictures. */
function pictureFrom(svg: string): Element {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

/** The text, with the place of any insertion set off. */
function marked(text: string): (string | Element)[] {
  return text.split(/(?<= )(@\d+)/).map((part, place) => (place % 2 ? element("mark", {}, part) : part));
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
  readonly downloads: HTMLAnchorElement[] = [];

  constructor(
    spans: Span[],
    private readonly choose: SceneChooser,
    private readonly run: (statement: string) => void,
  ) {
    this.head = element(
      "div",
      { className: "head" },
      element("code", { className: "echo" }, ...coloured(spans)),
    );
    const parts = [this.head, this.pictures, this.answer, this.messages, this.files];
    this.element = element("article", { className: "entry" }, ...parts);
  }

  /** Adds an answer, or one item of a list, and gives its row. */
  addItem({ text, name, picture, scene, practice }: Item): HTMLElement {
    const row = this.addText(text);
    if (scene)
      row.append(iconButton("cube", `Show ${name ?? "this"} on the cube`, () => this.choose(scene, row)));
    if (picture && name !== null) {
      const choose = () => scene && this.choose(scene, row);
      const card = button(choose, "card", pictureFrom(picture), element("span", {}, name));
      const exhibit = element("div", { className: "exhibit" }, card);
      if (practice) {
        const control = button(() => this.run(practice), "practice", "Scramble");
        control.setAttribute("aria-label", `Scramble for ${name}`);
        exhibit.append(control);
      }
      this.pictures.append(exhibit);
    } else if (picture) {
      this.pictures.append(pictureFrom(picture));
    }
    return row;
  }

  addText(text: string): HTMLElement {
    if (this.texts.length === 0) this.head.append(this.copyButton());
    const shown = text.slice(0, Math.max(0, MOST_SHOWN - this.length));
    this.texts.push(text);
    this.length += text.length;
    const row = element("div", { className: "row" }, element("pre", {}, ...marked(shown.replace(/\n$/, ""))));
    if (shown) this.answer.append(row);
    return row;
  }

  addMessage({ isError, text, hint, excerpt }: Message): void {
    const kind = isError ? "error" : "note";
    const message = element("div", { className: `message ${kind}` });
    message.append(element("p", {}, element("strong", {}, `${kind}: `), text));
    if (excerpt) {
      const [before, place, after] = excerpt;
      message.append(element("pre", {}, before, element("u", {}, place || " "), after));
    }
    if (hint) message.append(element("p", {}, element("strong", {}, "hint: "), hint));
    this.messages.append(message);
  }

  addFile(name: string, blob: Blob): void {
    const link = downloadLink(name, blob);
    this.downloads.push(link);
    this.files.append(link);
  }

  finish(): void {
    if (this.length > MOST_SHOWN) {
      const label = "Only the start is shown. Download the whole answer";
      this.files.append(downloadLink("answer.txt", new Blob(this.texts), label));
    }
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
