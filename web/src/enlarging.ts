// Lets a picture, or the 3-D puzzle with its controls, fill the screen.

import { pictureFrom } from "./cases/pictures";
import { byId, element, iconButton } from "./dom";

/** The picture in the log of which a copy is enlarged. */
let shown: Element | null = null;

const allPictures = () => [...document.querySelectorAll("#log .picture")];

/** A presenter's clicker sends the keys for pages. */
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
};

function open(content: Node, caption: string): void {
  const dialog = byId<HTMLDialogElement>("enlarged");
  byId("enlarged-content").replaceChildren(content);
  byId("enlarged-caption").textContent = caption;
  if (!dialog.open) dialog.showModal();
  byId("enlarged-content").focus();
}

function enlarge(picture: Element | undefined): void {
  if (!picture?.firstChild) return;
  shown = picture;
  open(
    picture.firstChild.cloneNode(true),
    picture.closest(".entry")?.querySelector(".echo")?.textContent ?? "",
  );
}

/** One of the library's pictures, which a press on it or on its button enlarges. */
export function enlargeable(svg: string): HTMLElement {
  const drawing = pictureFrom(svg);
  const label = `Enlarge: ${drawing.querySelector("title")?.textContent ?? "the picture"}`;
  const picture = element("div", { className: "picture" }, drawing);
  drawing.addEventListener("click", () => enlarge(picture));
  picture.append(iconButton("enlarge", label, () => enlarge(picture)));
  // It grows with the page's type, as the text beside it does.
  picture.style.width = `${Number(drawing.getAttribute("width")) / 16}rem`;
  return picture;
}

export function addEnlarging(): void {
  const [dialog, stage] = [byId<HTMLDialogElement>("enlarged"), byId("stage")];
  const home = stage.parentElement;
  byId("enlarge-stage").onclick = () => open(stage, "");
  dialog.onclose = () => {
    if (dialog.contains(stage)) {
      home?.append(stage);
      byId("enlarge-stage").focus();
    }
    byId("enlarged-content").replaceChildren();
    shown = null;
  };
  addEventListener("keydown", ({ key }) => {
    const step = STEPS[key];
    if (key === "F2" && !document.querySelector("dialog[open]")) enlarge(allPictures().at(-1));
    else if (step && shown) enlarge(allPictures()[allPictures().indexOf(shown) + step]);
  });
}
