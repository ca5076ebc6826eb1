// What the page and the engine say to each other. `web/engine/src/protocol.rs` has the engine's side.

export type Bytes = Uint8Array<ArrayBuffer>;

/** A stretch of text, after the class that colours it. */
export type Span = [className: string, text: string];

export interface Turn {
  name: string;
  /** It turns about the axis of this face. */
  face: "U" | "R" | "F";
  /** The quarter turns of the three layers from that face on, clockwise as seen from it. */
  quarters: [number, number, number];
}

/** What the picture of the cube shows: 54 stickers, and turns to play on them. */
export interface Scene {
  start: string;
  turns: Turn[];
}

export interface Item {
  text: string;
  name: string | null;
  picture: string | null;
  scene: Scene | null;
  /** A statement that gives a scramble for its case. */
  practice: string | null;
}

export interface Message {
  isError: boolean;
  text: string;
  hint: string | null;
  excerpt: [before: string, place: string, after: string] | null;
}

export interface Assistance {
  spans: Span[];
  scene: Scene | null;
  order: number | null;
  /** The text before the word that the completions would replace. */
  stem: string;
  completions: string[];
}

export type Mistake = [words: string, stickers: number[]];

/** What a statement read and what it changed. Each text is an entry of a journal. */
export interface Trace {
  /** There are none if the statement could not be run again elsewhere with the same answer. */
  inputs: string | null;
  hasEveryName: boolean;
  chance: number[] | null;
  /** It has loaded a file of the user's, whose values are in `change`. */
  hasLoaded: boolean;
  change: string | null;
  /** This is there if `last` has changed. */
  last: string | null;
}

/** The trace of a statement that never ended. */
export const NO_TRACE: Trace = {
  inputs: null,
  hasEveryName: false,
  chance: null,
  hasLoaded: false,
  change: null,
  last: null,
};

export interface Description {
  names: [name: string, spelling: string][];
  last: string | null;
}

export interface Merger {
  entry: string | null;
  added: number;
  renamed: [taken: string, free: string][];
}

/** Each of these ends with the event `entered`. */
export type WorkRequest =
  | { type: "enter"; text: string }
  | { type: "run"; lines: string[]; chance?: number[] | undefined; milliseconds?: number }
  | { type: "recount"; text: string; loaded: string | null };

/** Each of these is answered by one event. */
export type Question =
  | { type: "assist"; before: string; after: string }
  | { type: "checkStickers"; facelets: string }
  | { type: "describe"; journal: string[] }
  | { type: "condense"; journal: string[] }
  | { type: "merge"; own: string[]; other: string[] };

export type Reply =
  | ({ type: "assistance" } & Assistance)
  | { type: "mistakes"; mistakes: Mistake[] }
  | ({ type: "description" } & Description)
  | { type: "condensed"; journal: string[] | null }
  | ({ type: "merged" } & Merger)
  | { type: "refused"; text: string };

export type EngineRequest =
  | WorkRequest
  | Question
  | { type: "restore"; journal: string[] }
  | { type: "budget"; bytes: number }
  | { type: "abandon" };

export type WorkerRequest =
  | EngineRequest
  | { type: "start"; code: string; tables: Map<string, Blob> }
  | { type: "files"; files: Map<string, Bytes> }
  | { type: "stop" };

/** The parts of a statement's answer. */
export type Output =
  ({ type: "item" } & Item) | { type: "text"; text: string } | ({ type: "message" } & Message);

/** The events that belong to the statement that is running. */
export type StatementEvent =
  | { type: "statement"; text: string; spans: Span[]; later: number }
  | Output
  | { type: "progress"; text: string; done: number | null }
  | { type: "file"; name: string; bytes: Bytes | null }
  | ({ type: "ended" } & Trace);

export type Report =
  | StatementEvent
  | { type: "trouble"; text: string }
  | { type: "entered"; openLines: string; hasQuit: boolean }
  | { type: "ready"; canPause: boolean }
  | { type: "table"; name: string; blob: Blob | null }
  | { type: "crashed"; reason: string };

export type WorkerEvent = Reply | Report;

export const message = (kind: "error" | "note", text: string): Output => ({
  type: "message",
  isError: kind === "error",
  text,
  hint: null,
  excerpt: null,
});
