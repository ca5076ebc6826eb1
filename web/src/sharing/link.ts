// A session as text. In a link it stands after the `#`, so no server ever sees it. `web/README.md` describes the format.

import { compress, decompress, fromBase64 } from "../compression";
import type { Bytes } from "../engine/protocol";
import type { Step } from "./steps";
import type { Values } from "./values";

const PREFIX = "#session=";
const VERSION = 2;
/** The most bytes that a session may unpack to. */
const MOST_BYTES = 4_000_000;
/** Firefox takes no longer address. */
const MOST_CHARACTERS = 1_000_000;

export interface ReceivedStep extends Step {
  /** The statements of its text. Only a link of version 1 has several in one step. */
  statements: string[];
}

export interface SharedSession {
  steps: ReceivedStep[];
  /** Only links of version 1 carry files. */
  files: Map<string, Bytes>;
}

/** It gives `null` if the session is too large. */
export async function packed(steps: Step[]): Promise<string | null> {
  const json = new TextEncoder().encode(JSON.stringify({ version: VERSION, steps }));
  if (json.length > MOST_BYTES) return null;
  return PREFIX + (await compress(json)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A page that was opened as a file has no address that another computer could use. */
export const isServed = (): boolean => location.protocol.startsWith("http");

/** It gives `null` if there can be no link. */
export function linkWith(session: string): string | null {
  const link = location.origin + location.pathname + session;
  return isServed() && link.length <= MOST_CHARACTERS ? link : null;
}

export const isASession = (text: string): boolean => text.startsWith(PREFIX);

const isListOf = <Item>(value: unknown, fits: (item: Item) => boolean): value is Item[] =>
  Array.isArray(value) && value.every(fits);
const isText = (value: unknown): value is string => typeof value === "string";
const isChance = (value: unknown): value is number[] =>
  isListOf<number>(value, (byte) => byte === (byte & 255)) && value.length === 32;
const isNames = (value: unknown): value is Values["operators"] =>
  isListOf<{ name: unknown }>(value, (record) => isText(record?.name));

/** The engine checks the rest of each value. */
const isValues = ({ operators }: Values): boolean => isNames(operators);

const isStep = ({ text, given, chance, loaded, seen }: Step): boolean =>
  isText(text) &&
  [given, loaded].every((values) => values === undefined || isValues(values)) &&
  (chance === undefined || isChance(chance)) &&
  (seen === undefined || isText(seen));

/** Its statements drew their scrambles from one source of chance, so they become one step. */
function ofVersion1({ names, files, chance, statements }: Record<string, unknown>): SharedSession | null {
  const isWhole =
    isNames(names) &&
    isListOf<[string, string]>(files, (file) => isListOf(file, isText) && file.length === 2) &&
    isChance(chance) &&
    isListOf<string>(statements, isText);
  if (!isWhole) return null;
  return {
    steps: [{ text: statements.join("\n"), statements, given: { operators: [...names].reverse() }, chance }],
    files: new Map(files.map(([name, data]) => [name, fromBase64(data)])),
  };
}

const ofVersion2 = (steps: Step[]): SharedSession => ({
  steps: steps.map((step) => ({ ...step, statements: [step.text] })),
  files: new Map(),
});

/** Anyone can write a link, so this checks every field. It throws an error that names the fault. */
export async function unpacked(text: string): Promise<SharedSession> {
  let fault = "it is damaged, or was cut short";
  try {
    const base64 = text.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const fields = JSON.parse(new TextDecoder().decode(await decompress(base64, MOST_BYTES)));
    const { version, steps } = fields;
    const isOfVersion2 = version === VERSION && isListOf(steps, isStep);
    const session = version === 1 ? ofVersion1(fields) : isOfVersion2 && ofVersion2(steps);
    if (session) return session;
    if (version > VERSION) fault = "it was made by a later version of this page";
  } catch (error) {
    if (error instanceof RangeError) throw error;
  }
  throw new Error(fault);
}
