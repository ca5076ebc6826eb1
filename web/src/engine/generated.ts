// `web/types` makes this file from `web/engine/src/protocol.rs`. Do not edit it.

export type Request =
  | { type: "restore"; journal: Array<string> }
  | { type: "budget"; bytes: number }
  | { type: "enter"; text: string }
  | { type: "run"; lines: Array<string> }
  | { type: "repeat"; statements: Array<string>; chance: Array<number> | null; milliseconds: number | null }
  | { type: "recount"; text: string; loaded: string | null }
  | { type: "abandon" }
  | { type: "assist"; before: string; after: string }
  | { type: "checkStickers"; facelets: string }
  | { type: "write"; instruction: Instruction }
  | { type: "nameFile"; name: string }
  | { type: "listPuzzles" }
  | { type: "model"; puzzle: string }
  | { type: "describe"; journal: Array<string> }
  | { type: "condense"; journal: Array<string> }
  | { type: "merge"; own: Array<string>; other: Array<string> };

export type Instruction =
  | { type: "puzzle"; name: string }
  | { type: "definition"; file: string }
  | {
      type: "load";
      /**
       * The name of the file.
       */
      file: string;
    }
  | {
      type: "forget";
      /**
       * The names to remove.
       */
      names: Array<string>;
    }
  | {
      type: "solve";
      /**
       * The stickers of the cube, in any form that `state` reads.
       */
      stickers: string;
      /**
       * The stickers to reach, in place of those of the solved cube.
       */
      pattern?: string;
      /**
       * Asks for the shortest answer, as a list that is empty if it would have more turns than this.
       */
      max?: number;
    };

export type Event =
  | {
      type: "statement";
      text: string;
      spans: Array<[string, string]>;
      /**
       * How many statements of the same entry wait behind it.
       */
      later: number;
    }
  | ({ type: "ended" } & Trace)
  | {
      type: "item";
      text: string;
      /**
       * The same text, if it has marks.
       */
      spans?: Array<[string, string]>;
      name: string | null;
      picture: string | null;
      scene: Scene | null;
      /**
       * A statement that gives a scramble for its case.
       */
      practice: string | null;
    }
  | { type: "text"; text: string }
  | {
      type: "message";
      isError: boolean;
      text: string;
      hint: string | null;
      /**
       * The text before the place, the place, and the text after it.
       */
      excerpt: [string, string, string] | null;
      puzzle?: string;
    }
  | { type: "progress"; text: string; done: number | null }
  | { type: "trouble"; text: string }
  | { type: "entered"; openLines: string; hasQuit: boolean }
  | {
      type: "assistance";
      spans: Array<[string, string]>;
      scene: Scene | null;
      order: string | null;
      /**
       * The text before the word that the completions would replace.
       */
      stem: string;
      completions: Array<string>;
    }
  | { type: "written"; text: string }
  | { type: "puzzles"; names: Array<string> }
  | { type: "model"; mesh: Mesh | null }
  | {
      type: "description";
      puzzle: string;
      elsewhere: Array<[string, string, string]>;
      /**
       * Each name with its spelling.
       */
      names: Array<[string, string]>;
      last: string | null;
      lettering: string;
    }
  | { type: "condensed"; journal: Array<string> | null }
  | {
      type: "merged";
      entry: string | null;
      added: number;
      /**
       * Each name that was taken, with the one that stands in for it.
       */
      renamed: Array<[string, string]>;
    }
  | { type: "refused"; text: string }
  | {
      type: "mistakes";
      /**
       * The words for each mistake, with the stickers that it is about.
       */
      mistakes: Array<[string, Array<number>]>;
    };

export type Trace = {
  /**
   * There are none if the statement could not be run again elsewhere with the same answer.
   */
  inputs: string | null;
  hasEveryName: boolean;
  chance: Array<number> | null;
  /**
   * It has loaded a file of the user's, whose values are in `change`.
   */
  hasLoaded: boolean;
  change: string | null;
  /**
   * This is there if `last` has changed.
   */
  last: string | null;
  puzzle?: Puzzle;
};
export type Scene = { puzzle: string; start: Array<number> | null; turns: Array<SceneTurn> };
export type SceneTurn = { name: string; family: string; amount: number };
export type Puzzle = { name: string; hasFaces: boolean; moves: Array<string> };
type V = [number, number, number];
export type Mesh = {
  faces: Array<{ name: string; colour: string; paint: string; normal: V }>;
  tiles: Array<{ corners: V[]; face: number; paint: number }>;
  moves: Array<{ name: string; axis: V; degrees: number; tiles: Array<[number, number]>; cuts: V[][] }>;
  eye: V;
};
