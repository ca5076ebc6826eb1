// Opens a shared session, once its receiver has seen all that it carries and wants it run.

import type { Calculator } from "../calculator";
import { historyAtRest } from "../dialogs";
import { byId, counted, element, visible } from "../dom";
import { notify } from "../notices";
import { cargoOf } from "./cargo";
import { isASession, type SharedSession, unpacked } from "./link";

/** Takes a link out of the address, unless another has taken its place. */
async function leaveTheLink(link: string): Promise<void> {
  await historyAtRest();
  if (location.hash === link) history.replaceState(history.state, "", location.pathname + location.search);
}

async function isWanted({ steps, files }: SharedSession): Promise<boolean> {
  const rows = steps.map(async (step) => {
    const cargo = await cargoOf(step, (_, text) => element("div", {}, text));
    return element(
      "li",
      {},
      element("code", {}, visible(step.text)),
      element("div", { className: "cargo" }, ...cargo),
    );
  });
  byId("invitation-steps").replaceChildren(...(await Promise.all(rows)));
  byId("invitation-files").textContent =
    files.size > 0
      ? `It also carries ${counted(files.size, "file")}: ${visible([...files.keys()].join(", "))}.`
      : "";
  const dialog = byId<HTMLDialogElement>("invitation");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "run");
  });
}

/** `text` is the end of a link, or the contents of a session's file. It says whether the session runs. */
export async function receive(text: string, calculator: Calculator): Promise<boolean> {
  try {
    const session = await unpacked(text);
    if (!(await isWanted(session))) return false;
    calculator.visit(session);
  } catch (error) {
    notify(`This shared session cannot be opened: ${error instanceof Error ? error.message : error}.`);
    return false;
  }
  byId("guest").hidden = false;
  byId("belongings-title").textContent = "This session's names and files";
  byId("guest-keep").onclick = () => calculator.keepNames(calculator.desk.journal, calculator.home);
  byId("guest-leave").onclick = async () => {
    await leaveTheLink(location.hash);
    location.reload();
  };
  return true;
}

/** Opens the session in the address, now and whenever another is put there. */
export function followLinks(calculator: Calculator): void {
  const follow = async () => {
    const link = location.hash;
    if (isASession(link) && !(await receive(link, calculator))) await leaveTheLink(link);
  };
  addEventListener("hashchange", () => {
    // The browser's Back has left the link.
    if (calculator.isAGuest && !isASession(location.hash)) location.reload();
    else void follow();
  });
  addEventListener("beforeunload", (event) => {
    if (calculator.hasUnkeptNames) event.preventDefault();
  });
  void follow();
}
