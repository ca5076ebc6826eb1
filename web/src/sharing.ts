// The two dialogs of a shared session: the one that makes its link, and the one that shows it before it runs.

import { byId, counted } from "./dom";
import { linkTo, type SharedSession } from "./link";
import { copy } from "./notices";

/** Characters that could hide or reorder the text around them are spelled out. */
const visible = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

function contents({ names, files, statements }: SharedSession): string {
  const parts = [counted(statements.length, "statement")];
  if (names.length > 0) parts.push(counted(names.length, "earlier name"));
  if (files.size > 0) parts.push(`${counted(files.size, "file")} (${visible([...files.keys()].join(", "))})`);
  return new Intl.ListFormat("en-GB").format(parts);
}

export function offerLink(session: SharedSession): void {
  const [field, withNames] = [byId<HTMLInputElement>("share-link"), byId<HTMLInputElement>("share-names")];
  const update = async () => {
    const shared = withNames.checked ? session : { ...session, names: [] };
    field.value = (await linkTo(shared)) ?? "";
    byId("share-contents").textContent = field.value
      ? `This link carries ${contents(shared)}.`
      : "This session is too large for a link. Use save, and send the file.";
    byId<HTMLButtonElement>("share-copy").disabled = field.value === "";
  };
  field.value = "";
  field.onfocus = () => field.select();
  withNames.onchange = update;
  byId("share-names-label").hidden = session.names.length === 0;
  byId("share-copy").textContent = "Copy the link";
  byId("share-copy").onclick = async () => {
    if (await copy(field.value)) byId("share-copy").textContent = "Copied";
  };
  void update();
  byId<HTMLDialogElement>("sharer").showModal();
}

/** Shows what a link carries, and says whether the visitor wants it run. */
export function askToRun(session: SharedSession): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("invitation");
  byId("invitation-contents").textContent = `This link carries ${contents(session)}.`;
  byId("invitation-statements").textContent = visible(session.statements.join("\n"));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "run");
  });
}
