// Small helpers for the document. Text goes in only as text nodes, so nothing that a user wrote becomes markup.

import type { Span } from "./engine/protocol";

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that `index.html` has. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element "${id}"`);
  return found as Kind;
}

/** Text that the build has put in the page. */
export const embedded = (id: string): string => byId(id).textContent ?? "";

/** One of the symbols in `index.html`. */
export function icon(name: string): SVGElement {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

export function button(onclick: () => void, className: string, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

/** Names a control for a screen reader. Firefox has the property `ariaLabel` only from version 119. */
export function labelled<Kind extends Element>(control: Kind, label: string): Kind {
  control.setAttribute("aria-label", label);
  return control;
}

export function iconButton(name: string, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(labelled(button(onclick, "quiet square", icon(name)), label), { title: label });
}

export const coloured = (spans: Span[]): Child[] =>
  spans.map(([className, text]) => (className ? element("span", { className }, text) : text));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function downloadLink(name: string, contents: BlobPart, label = name): HTMLAnchorElement {
  // With no type of its own, a browser would add `.txt` to some names, or might show the file in place.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  const download = name.split(/[/\\]/).at(-1) ?? name;
  return element("a", { className: "chip", href, download }, icon("download"), label);
}

/** Characters that could hide or reorder the text around them are spelled out. */
export const visible = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

export const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error));
