// What there is to practise: a case, or a cross of some length.

import type { Instruction } from "../engine/protocol";
import type { ListedCase } from "./lists";

export interface Task {
  /** Its times are kept under this. */
  key: string;
  /** What the answer calls it. */
  title: string;
  picture: string | null;
  scramble: Instruction;
  /** It solves that scramble. */
  solution: Instruction;
}

/** The times of a customary case go with the case, whatever its name and its algorithm. */
export const taskForCase = ({ card: { name, caption }, picture }: ListedCase): Task => ({
  key: caption ?? name,
  title: name,
  picture,
  scramble: { type: "scrambleFor", name },
  solution: { type: "solveWith", name },
});

export const taskForCross = (moves: number): Task => ({
  key: `cross in ${moves}`,
  title: `Cross in ${moves}`,
  picture: null,
  scramble: { type: "scrambleCross", moves },
  solution: { type: "solveCross" },
});
