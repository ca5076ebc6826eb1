// What belongs to this tab alone, and lasts through a reload of it.

interface TabState {
  /** This tells the tab's entries in the log from those of other tabs and of earlier visits. */
  id: number;
  /** What has been typed and not entered. */
  draft: string;
  /** How many entries were running or waiting. */
  unfinished: number;
}

const KEY = "cube";

function read(): Partial<TabState> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const tab: TabState = { id: Math.random(), draft: "", unfinished: 0, ...read() };

/** This storage is written at once, so it alone can be as the page goes. */
addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // Where storage is refused, the page has said so already.
  }
});
