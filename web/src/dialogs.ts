// Makes the browser's Back close a dialog. While one is open, the history has one more entry, at the same address.

const MARK = "dialog";

/** It is set from when the page asks the browser to go back until the browser has done so. */
let retreat: Promise<void> | null = null;

const openDialogs = () => document.querySelectorAll<HTMLDialogElement>("dialog[open]");

/** Adds or leaves the entry. A reload or Forward also arrives at it, with no dialog open. */
function matchHistory(): void {
  const isWanted = openDialogs().length > 0;
  if (retreat || isWanted === (history.state === MARK)) return;
  if (isWanted) {
    history.pushState(MARK, "");
  } else {
    retreat = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
    history.back();
  }
}

export function closeDialogsOnBack(): void {
  addEventListener("popstate", () => {
    if (!retreat) for (const dialog of openDialogs()) dialog.close();
    retreat = null;
    matchHistory();
  });
  const observer = new MutationObserver(matchHistory);
  for (const dialog of document.querySelectorAll("dialog")) {
    observer.observe(dialog, { attributeFilter: ["open"] });
  }
  matchHistory();
}

/** Waits until a closed dialog's entry has been left. A change of the address before then would be undone. */
export async function historyAtRest(): Promise<void> {
  while (retreat) await retreat;
}
