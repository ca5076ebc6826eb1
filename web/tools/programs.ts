// Finds the browsers and their drivers. Nothing is ever downloaded for the tests.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment variable names, or else the first of `names` that is on `PATH`. */
export function findProgram(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`${names[0]} is missing. Put it on PATH, or name it in ${variable}.`);
  return path;
}
