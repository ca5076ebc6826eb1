// What the page and the engine say to each other. `web/engine/src/protocol.rs` has the engine's side.

/** One name, as a line of a symbol file. The page reads nothing of it but the name. */
export interface NameRecord {
  name: string;
}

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

export type Area = "files" | "tables";

export type EngineRequest =
  | { type: "restore"; names: NameRecord[]; last: string | null }
  | { type: "budget"; bytes: number }
  | { type: "enter"; text: string }
  | { type: "abandon" }
  | { type: "assist"; before: string; after: string }
  | { type: "checkStickers"; facelets: string };

export type WorkerRequest =
  | EngineRequest
  | { type: "start"; code: string; chance: number[]; blobs: Record<Area, Map<string, Blob>> }
  | { type: "file"; name: string; blob: Blob }
  | { type: "stop" };

/** The events that belong to the statement that is running. */
export type StatementEvent =
  | { type: "statement"; spans: Span[] }
  | ({ type: "item" } & Item)
  | { type: "text"; text: string }
  | ({ type: "message" } & Message)
  | { type: "progress"; text: string; done: number | null };

export type WorkerEvent =
  | StatementEvent
  | { type: "names"; defined: NameRecord[]; forgotten: string[] }
  | { type: "last"; text: string }
  | { type: "trouble"; text: string }
  | { type: "entered"; openLines: string; hasQuit: boolean }
  | ({ type: "assistance" } & Assistance)
  | { type: "mistakes"; mistakes: Mistake[] }
  | { type: "ready"; canPause: boolean }
  | { type: "blob"; area: Area; name: string; blob: Blob | null }
  | { type: "crashed"; reason: string };
