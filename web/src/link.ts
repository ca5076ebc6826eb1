// A session in a link. It stands after the `#`, so no server ever sees it. `docs/web.md` describes the format.

import { compress, decompress, fromBase64, toBase64 } from "./compression";
import type { NameRecord } from "./engine/protocol";

const PREFIX = "#session=";
const VERSION = 1;
/** The most bytes that a link may unpack to, and the most characters that browsers take in an address. */
const MOST_BYTES = 4_000_000;
const MOST_CHARACTERS = 2_000_000;

export interface SharedSession {
  /** The names that were defined before the first statement, oldest first. */
  names: NameRecord[];
  files: Map<string, Blob>;
  /** The random bytes from which the scrambles were drawn. */
  chance: number[];
  statements: string[];
}

/** It gives `null` if the session is too large for a link. */
export async function linkTo({ files, ...rest }: SharedSession): Promise<string | null> {
  if ([...files.values()].reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return null;
  const encoded = async ([name, blob]: [string, Blob]) => [
    name,
    toBase64(new Uint8Array(await blob.arrayBuffer())),
  ];
  const json = JSON.stringify({
    version: VERSION,
    ...rest,
    files: await Promise.all([...files].map(encoded)),
  });
  const packed = (await compress(json)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = location.href.replace(/#.*/, "") + PREFIX + packed;
  return new Blob([json]).size <= MOST_BYTES && link.length <= MOST_CHARACTERS ? link : null;
}

export const carriesASession = (hash: string): boolean => hash.startsWith(PREFIX);

const isListOf = <Item>(value: unknown, fits: (item: Item) => boolean): value is Item[] =>
  Array.isArray(value) && value.every(fits);
const isText = (value: unknown): boolean => typeof value === "string";

/** Anyone can write a link, so this checks every field. It throws an error that names the fault. */
export async function sessionIn(hash: string): Promise<SharedSession> {
  const damaged = new Error("it is damaged, or was cut short");
  let fields: Record<string, unknown>;
  try {
    const bytes = await decompress(
      hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"),
      MOST_BYTES,
    );
    fields = { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch (error) {
    throw error instanceof RangeError ? error : damaged;
  }
  const { version, names, files, chance, statements } = fields;
  if (version !== VERSION) throw new Error("it was made by a later version of this page");
  const isWhole =
    isListOf<NameRecord>(names, (record) => isText(record?.name)) &&
    isListOf<[string, string]>(files, (file) => isListOf(file, isText) && file.length === 2) &&
    isListOf<number>(chance, Number.isInteger) &&
    chance.length === 32 &&
    isListOf<string>(statements, isText);
  if (!isWhole) throw damaged;
  try {
    return {
      names,
      files: new Map(files.map(([name, data]) => [name, new Blob([fromBase64(data)])])),
      chance,
      statements,
    };
  } catch {
    throw damaged;
  }
}
