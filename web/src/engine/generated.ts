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
  | { type: "findCases"; facelets: string; journal: Array<string> }
  | { type: "write"; instruction: Instruction }
  | { type: "nameFile"; name: string }
  | { type: "listPuzzles" }
  | { type: "model"; puzzle: string }
  | { type: "describe"; journal: Array<string> }
  | { type: "condense"; journal: Array<string> }
  | { type: "merge"; own: Array<string>; other: Array<string> };

export type Instruction =
  | {
      type: "load";
      /**
       * The name of the file.
       */
      file: string;
    }
  | {
      type: "puzzle";
      /**
       * Its name, such as `4x4x4` or `points 12`.
       */
      name: string;
    }
  | {
      type: "definition";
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
  | { type: "list" }
  | {
      type: "save";
      /**
       * The name of the file.
       */
      file: string;
      /**
       * The names to write.
       */
      names: Array<string>;
    }
  | {
      type: "export";
      /**
       * The name of the file.
       */
      file: string;
      /**
       * The names to write.
       */
      names: Array<string>;
    }
  | {
      type: "scrambleFor";
      /**
       * The name.
       */
      name: string;
    }
  | {
      type: "solveWith";
      /**
       * The name.
       */
      name: string;
    }
  | {
      type: "scrambleCross";
      /**
       * The number of moves.
       */
      moves: number;
    }
  | { type: "solveCross" }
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
      card?: Card;
    }
  | { type: "nextSteps"; steps: Array<NextStep> }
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
      /**
       * The puzzle on which the statement would have made sense.
       */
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
      /**
       * Each name with its spelling.
       */
      names: Array<[string, string]>;
      /**
       * The names of the other puzzles, each between its puzzle and its spelling.
       */
      elsewhere: Array<[string, string, string]>;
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
    }
  | { type: "cases"; cases: Array<TopCase>; mistakes: Array<[string, Array<number>]> };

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
   * This is there if `last` or the puzzle has changed.
   */
  last: string | null;
  /**
   * The puzzle that is chosen afterwards.
   */
  puzzle?: Puzzle;
};

export type Scene = {
  puzzle: string;
  /**
   * For each tile of the mesh, the face whose colour it has. Without them it starts solved.
   */
  start: Array<number> | null;
  turns: Array<SceneTurn>;
  parts?: Array<ScenePart>;
  /**
   * It has all the turns of an answer whose earlier lines have only some.
   */
  isWhole?: boolean;
};

export type SceneTurn = {
  /**
   * Its notation.
   */
  name: string;
  /**
   * The name of the mesh's move that it repeats.
   */
  family: string;
  /**
   * How many times it makes that move. It is negative where it goes the other way round.
   */
  amount: number;
};

export type ScenePart = {
  /**
   * What the turns are for. It may be empty.
   */
  title: string;
  /**
   * What else there is to say of them, such as `on the inverse of the scramble`. It is mostly empty.
   */
  remark: string;
  /**
   * How many they are.
   */
  turns: number;
  /**
   * The stickers that they are made on, as in [`Scene::paints`], if those are not what the part before has left.
   * That is so where a solve goes from the inverse of the scramble to the scramble itself.
   */
  start: Array<number> | null;
  /**
   * The letter of the face on which they leave a cross, if they are for one.
   */
  cross: string | null;
};

export type NextStep = {
  /**
   * What it does, for someone who knows none of the language.
   */
  label: string;
  /**
   * It has no `last`, so it means the same after any other answer.
   */
  statement: string;
  /**
   * This is there if the step is only for those who solve on these colours: one colour, `white, yellow`, or `any`.
   */
  colours: string | null;
};

export type Card = { name: string; algorithm: string | null; caption: string | null; heading: string | null };

export type TopCase = {
  title: string;
  card: Card | null;
  picture: string | null;
  isOwn: boolean;
  firstTurn: string | null;
};

export type Puzzle = { name: string; hasFaces: boolean; moves: Array<string> };

export type Mesh = {
  faces: Array<{
    name: string;
    /**
     * Its colour in words.
     */
    colour: string;
    /**
     * Its colour, as CSS writes it.
     */
    paint: string;
    normal: [number, number, number];
  }>;
  /**
   * They go face by face, and row by row.
   */
  tiles: Array<{
    corners: Array<[number, number, number]>;
    /**
     * The number of the face that it lies on.
     */
    face: number;
    /**
     * The number of the face whose colour it has on the solved puzzle.
     */
    paint: number;
  }>;
  /**
   * One for each family of moves.
   */
  moves: Array<{
    name: string;
    axis: [number, number, number];
    /**
     * It turns clockwise, as it is seen from the tip of the axis.
     */
    degrees: number;
    /**
     * Each tile that turns, with the one whose place it takes.
     */
    tiles: Array<[number, number]>;
    /**
     * Where the layers that turn meet the rest. Each is seen from the tip of the axis, and the upper is first.
     */
    cuts: Array<Array<[number, number, number]>>;
  }>;
  /**
   * The direction from which it is best seen.
   */
  eye: [number, number, number];
};
