// What a worker sends to the page. A message for each item of a list would cost more than finding the item.

import type { WorkerEvent } from "./protocol";

let waiting: string[] = [];

/** Adds an event of the engine, in JSON, to those that the next `flush` sends. */
export function add(json: string): void {
  waiting.push(json);
}

export function flush(): void {
  if (waiting.length > 0) postMessage(`[${waiting.join()}]`);
  waiting = [];
}

export function send(event: WorkerEvent): void {
  flush();
  postMessage(event);
}
