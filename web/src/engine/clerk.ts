// Questions that need no session. They go to a worker of their own, so no search keeps them waiting.

import { Connection } from "./connection";
import type { Description, EventOf, Instruction, Mesh, Mistake, Question, Reply } from "./protocol";

let connection: Connection | null = null;

/** It throws an error that names the cause if there is no answer. */
async function ask<Type extends Reply["type"]>(question: Question, wanted: Type) {
  connection ??= new Connection(new Map(), "one core", ({ type }) => {
    if (type !== "crashed") return;
    connection?.close();
    connection = null;
  });
  const reply = await connection.ask(question);
  if (reply.type !== wanted) throw new Error(reply.type === "refused" ? reply.text : reply.type);
  return reply as EventOf<Type>;
}

export const checkStickers = async (facelets: string): Promise<Mistake[]> =>
  (await ask({ type: "checkStickers", facelets }, "mistakes")).mistakes;

/** The cases that a painted top layer is, with the names of the journal that solve them. */
export const findCases = (facelets: string, journal: string[]): Promise<EventOf<"cases">> =>
  ask({ type: "findCases", facelets, journal }, "cases");

export const statementFor = async (instruction: Instruction): Promise<string> =>
  (await ask({ type: "write", instruction }, "written")).text;

/** The name, without the characters that a statement could not name a file with. */
export const nameForFile = async (name: string): Promise<string> =>
  (await ask({ type: "nameFile", name }, "written")).text;

export const builtInPuzzles = async (): Promise<string[]> =>
  (await ask({ type: "listPuzzles" }, "puzzles")).names;

export const meshOf = async (puzzle: string): Promise<Mesh | null> =>
  (await ask({ type: "model", puzzle }, "model")).mesh;

/** The values that a journal ends with, in words. */
export const describe = (journal: string[]): Promise<Description> =>
  ask({ type: "describe", journal }, "description");

/** The shortest journal with the same state. It gives `null` if that would lose an entry that cannot be read. */
export const condense = async (journal: string[]): Promise<string[] | null> =>
  (await ask({ type: "condense", journal }, "condensed")).journal;

/** An entry that adds the names of `other` to those of `own`, and replaces none. */
export const merge = (own: string[], other: string[]): Promise<EventOf<"merged">> =>
  ask({ type: "merge", own, other }, "merged");
