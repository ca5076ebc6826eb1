// The menu More. It is no `popover`, which the oldest browsers that run the page do not have.

import { byId } from "./dom";

export function addMenu(): void {
  const [opener, menu] = [byId("show-more"), byId("more")];
  const show = (isOpen: boolean) => {
    // A dialog gives the focus back to where it was, which must not be something hidden.
    if (!isOpen && menu.contains(document.activeElement)) opener.focus();
    menu.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  opener.onclick = () => show(Boolean(menu.hidden));
  for (const item of menu.querySelectorAll("button")) {
    item.addEventListener("click", () => show(false), { capture: true });
  }
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target !== opener && !menu.contains(target as Node)) show(false);
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    // Otherwise it would stop a search too.
    event.preventDefault();
    show(false);
  });
}
