// What belongs to this tab alone, and lasts through a reload of it.

import type { Standing } from "./home";

interface TabState {
  /** This tells the tab's entries in the log from those of other tabs and of earlier visits. */
  id: number;
  /** What has been typed and not entered. */
  draft: string;
  /** How many entries were running or waiting. */
  unfinished: number;
  /** The store has that of whichever tab ran last, which serves a new tab. */
  standing?: Standing;
}

const KEY = "cube";
/** This storage is small, so a standing with more characters is left to the store. */
const LONGEST_STANDING = 1_000_000;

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
  if ((tab.standing?.last?.length ?? 0) > LONGEST_STANDING) delete tab.standing;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // Where storage is refused, the page has said so already.
  }
});
