// The library's pictures, as elements.

import { element } from "../dom";

/** The library has escaped any text of the user's in its pictures. */
export function pictureFrom(svg: string): Element {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

const undrawn = new WeakMap<Element, string>();

const observer = new IntersectionObserver((sightings) => {
  for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
    observer.unobserve(target);
    const svg = undrawn.get(target);
    if (svg) target.replaceChildren(pictureFrom(svg));
  }
});

/** The picture of a case is drawn only once it comes into view, since a set may have hundreds. */
export function framed(svg: string): HTMLElement {
  const frame = element("span", { className: "frame" });
  // The name beside it says the same.
  frame.setAttribute("aria-hidden", "true");
  undrawn.set(frame, svg);
  observer.observe(frame);
  return frame;
}
