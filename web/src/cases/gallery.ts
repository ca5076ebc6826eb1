// A list of names in the log, as cards under their headings, with a filter and the buttons that use the list.

import { button, counted, element, labelled } from "../dom";
import type { Card, Item } from "../engine/protocol";
import { framed } from "./pictures";

export type ListUse = "practise" | "print" | "save";

export interface GalleryActions {
  play(item: Item, source: HTMLElement): void;
  scramble(statement: string): void;
  /** The names are those that the filter lets through. */
  use(use: ListUse, names: string[]): void;
  showText(isShown: boolean): void;
  /** Moves the focus past the list. */
  skip(): void;
}

interface Exhibit {
  card: Card;
  canBePractised: boolean;
  element: HTMLElement;
}

interface Group {
  section: HTMLElement;
  title: HTMLElement;
  grid: HTMLElement;
}

/** Among cases that have headings, the other names stand under this. */
export const NO_HEADING = "Other names";

/** So `zbll t` finds `ZBLL_T_12`. */
const plain = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, " ");

/** A name whose case is called just the same needs no caption. */
const captionOf = ({ name, caption }: Card): string =>
  caption === null || plain(caption) === plain(name) ? "" : caption;

export class Gallery {
  readonly element = element("div", { className: "gallery" });
  private readonly count = element("strong");
  private readonly filter = labelled(
    element("input", { type: "search", placeholder: "Filter", autocapitalize: "off", spellcheck: false }),
    "Filter the list",
  );
  private readonly uses: Record<ListUse, HTMLButtonElement> = {
    practise: this.buttonFor("practise", "Practise"),
    print: this.buttonFor("print", "Print"),
    save: this.buttonFor("save", "Save"),
  };
  private readonly groups = new Map<string | null, Group>();
  private readonly exhibits: Exhibit[] = [];

  constructor(private readonly actions: GalleryActions) {
    this.filter.oninput = () => this.sift();
  }

  /** An item that is no name of a list, such as an answer of `each`, has only its name on its card. */
  add(item: Item, name: string): void {
    const { picture, practice, card = { name, algorithm: null, caption: null, heading: null } } = item;
    const face: HTMLElement = button(
      () => this.actions.play(item, face),
      "card",
      picture ? framed(picture) : "",
      element("b", {}, card.name),
      element("small", {}, captionOf(card)),
      element("code", {}, card.algorithm ?? ""),
    );
    const exhibit = element("div", { className: "exhibit" }, face);
    if (practice) {
      const control = button(() => this.actions.scramble(practice), "practice", "Scramble");
      exhibit.append(labelled(control, `Scramble for ${card.name}`));
    }
    this.groupFor(card.heading).grid.append(exhibit);
    this.exhibits.push({ card, canBePractised: practice !== null, element: exhibit });
  }

  /** The list is complete, and gets its tools. */
  finish(): void {
    const isASet = this.exhibits.some(({ card }) => card.heading !== null);
    if (!isASet && this.exhibits.length < 2) return;
    const skip = button(() => this.actions.skip(), "chip skip", "Skip the list");
    const tools = element("div", { className: "tools" }, skip, this.count, this.filter);
    tools.append(...Object.values(this.uses), isASet ? this.textSwitch() : "");
    this.element.prepend(tools);
    this.sift();
  }

  /** The cards of a set say nearly all that its text does, so that starts out folded away. */
  private textSwitch(): HTMLElement {
    const control = button(() => show(control.getAttribute("aria-pressed") !== "true"), "chip", "Text");
    const show = (isShown: boolean) => {
      control.setAttribute("aria-pressed", String(isShown));
      this.element.classList.toggle("as-text", isShown);
      this.actions.showText(isShown);
    };
    show(false);
    return control;
  }

  private buttonFor(use: ListUse, label: string): HTMLButtonElement {
    return button(() => this.actions.use(use, this.namesFor(use)), "chip", label);
  }

  private namesFor(use: ListUse): string[] {
    const fit = this.exhibits.filter(
      (own) => !own.element.hidden && (own.canBePractised || use !== "practise"),
    );
    return [...new Set(fit.map(({ card }) => card.name))];
  }

  private groupFor(heading: string | null): Group {
    const known = this.groups.get(heading);
    if (known) return known;
    const title = element("h2", { hidden: heading === null }, heading ?? NO_HEADING);
    const grid = element("div", { className: "cards" });
    const group = { section: element("div", { className: "group" }, title, grid), title, grid };
    this.groups.set(heading, group);
    this.element.append(group.section);
    if (this.groups.size > 1) for (const { title } of this.groups.values()) title.hidden = false;
    return group;
  }

  private sift(): void {
    const wanted = plain(this.filter.value).trim();
    for (const { card, element } of this.exhibits) {
      const texts = [card.name, card.caption, card.heading, card.algorithm];
      element.hidden = !texts.some((text) => text !== null && plain(text).includes(wanted));
    }
    const shown = this.exhibits.filter(({ element }) => !element.hidden);
    const headings = new Set(shown.map(({ card }) => card.heading));
    for (const [heading, { section }] of this.groups) section.hidden = !headings.has(heading);
    const isASet = this.exhibits.every(({ card }) => card.heading !== null);
    const all = counted(this.exhibits.length, isASet ? "case" : "name");
    this.count.textContent = wanted ? `${shown.length.toLocaleString("en")} of ${all}` : all;
    this.uses.practise.hidden = !this.exhibits.some(({ canBePractised }) => canBePractised);
    for (const [use, control] of Object.entries(this.uses)) {
      control.disabled = this.namesFor(use as ListUse).length === 0;
    }
  }
}
