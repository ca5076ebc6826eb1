// What the page and the worker say to each other. Most of it is the engine's, whose types are in `generated.ts`.

import type { Event, Request, Trace } from "./generated";

export type {
  Card,
  Instruction,
  Mesh,
  NextStep,
  Puzzle,
  Request as EngineRequest,
  Scene,
  ScenePart,
  SceneTurn,
  TopCase,
  Trace,
} from "./generated";

export type Bytes = Uint8Array<ArrayBuffer>;

type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

export type Item = EventOf<"item">;
export type Message = EventOf<"message">;
export type Assistance = EventOf<"assistance">;
export type Description = EventOf<"description">;
export type Mistake = EventOf<"mistakes">["mistakes"][number];

/** A stretch of text, after the class that colours it. */
export type Span = Assistance["spans"][number];

/** The trace of a statement that never ended. */
export const NO_TRACE: Trace = {
  inputs: null,
  hasEveryName: false,
  chance: null,
  hasLoaded: false,
  change: null,
  last: null,
};

/** Each of these ends with the event `entered`. */
export type WorkRequest = RequestOf<"enter" | "run" | "repeat" | "recount">;

/** Each of these is answered by one reply. */
export type Question = Exclude<Request, WorkRequest | RequestOf<"restore" | "budget" | "abandon">>;

export const REPLIES = [
  "assistance",
  "mistakes",
  "cases",
  "written",
  "puzzles",
  "model",
  "description",
  "condensed",
  "merged",
  "refused",
] as const;
export type Reply = EventOf<(typeof REPLIES)[number]>;

/** The compiled engine, or the reason why there is none. */
export type Code = WebAssembly.Module | string;

/** The engine for several cores, and the workers that it may start. */
export interface Team {
  code: WebAssembly.Module;
  helpers: number;
  /** The name of the channel on which a helper says that it has crashed. */
  alarm: string;
}

export interface Assignment extends Omit<Team, "helpers"> {
  memory: WebAssembly.Memory;
  slots: Int32Array;
  slot: number;
}

export type WorkerRequest =
  | Request
  | { type: "start"; tables: Map<string, Blob> }
  | ({ type: "help" } & Assignment)
  | { type: "compile"; text: string }
  | { type: "code"; code: Code; team: Team | null }
  | { type: "files"; files: Map<string, Bytes> }
  | { type: "stop" };

/** The parts of a statement's answer. */
export type Output = EventOf<"item" | "text" | "message">;

/** The events that belong to the statement that is running. */
export type StatementEvent =
  | EventOf<"statement" | "progress" | "nextSteps" | "ended">
  | Output
  | { type: "file"; name: string; bytes: Bytes | null };

export type WorkerEvent =
  | Event
  | StatementEvent
  | { type: "ready"; canPause: boolean; cores: number }
  | { type: "table"; name: string; blob: Blob | null }
  | { type: "crashed"; reason: string };

export type Report = Exclude<WorkerEvent, Reply>;

export const message = (kind: "error" | "note", text: string): Output => ({
  type: "message",
  isError: kind === "error",
  text,
  hint: null,
  excerpt: null,
});
