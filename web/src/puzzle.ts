// The puzzle that a desk is on, as the engine describes it.

import type { Puzzle, Scene } from "./engine/protocol";

/** A desk starts on this one. */
export const THE_CUBE: Puzzle = { name: "3x3x3", hasFaces: true, moves: ["U", "R", "F", "D", "L", "B"] };

/** A definition may have any name, but never has faces. */
export const isTheCube = ({ name, hasFaces }: Puzzle): boolean => hasFaces && name === THE_CUBE.name;

/** The puzzle as it is solved, if it can be shown. */
export const sceneOf = ({ name, hasFaces }: Puzzle): Scene | null =>
  hasFaces ? { puzzle: name, start: null, turns: [] } : null;
