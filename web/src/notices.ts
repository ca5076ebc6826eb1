// What the page has to say outside any statement, such as that the browser will not store the names.

import { byId, element, iconButton } from "./dom";

const showing = new Set<string>();

/** Shows `text` until it is dismissed. A notice that is showing already is not repeated. */
export function notify(text: string): void {
  if (showing.has(text)) return;
  showing.add(text);
  const notice = element("div", { className: "notice" }, element("p", {}, text));
  const dismiss = () => {
    showing.delete(text);
    notice.remove();
  };
  notice.append(iconButton("close", "Dismiss", dismiss));
  byId("notices").append(notice);
}

export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    notify("The browser did not let the page copy. Select the text, and copy it yourself.");
    return false;
  }
}
