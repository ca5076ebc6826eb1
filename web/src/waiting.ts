// The entries that wait for the running one to end.

import { button, byId, element, iconButton, visible } from "./dom";
import type { Job } from "./engine/engine";
import type { WorkRequest } from "./engine/protocol";

const MOST_SHOWN = 3;
const MOST_CHARACTERS = 200;

function textOf(request: WorkRequest): string {
  if ("text" in request) return request.text;
  return (request.type === "run" ? request.lines : request.statements).join(" ");
}

export function showWaiting(jobs: readonly Job[], drop: (jobs: readonly Job[]) => void): void {
  const row = (job: Job) => {
    const text = visible(textOf(job.request).slice(0, MOST_CHARACTERS));
    const control = iconButton("close", `Do not run ${text}`, () => drop([job]));
    return element("li", {}, element("span", {}, "Waiting:"), element("code", {}, text), control);
  };
  const rows = jobs.slice(0, MOST_SHOWN).map(row);
  if (jobs.length > MOST_SHOWN) {
    const control = button(() => drop(jobs), "chip", "Run none of these");
    rows.push(element("li", {}, element("span", {}, `and ${jobs.length - MOST_SHOWN} more`), control));
  }
  byId("waiting").replaceChildren(...rows);
}
