// Gathers the licences of all that is compiled into the page. It bundles no JavaScript but its own.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ManualPage } from "../src/manual";
import { escaped } from "./manual";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  source: string | null;
  manifest_path: string;
}

const cargo = (words: string): string =>
  execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1e8 });

/** The crates of others whose code the engine has. Those that only run while it is compiled are left out. */
function bundledCrates(): Crate[] {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --locked -p cube-web --target ${target} -e normal,no-proc-macro --prefix none`);
  const used = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const all: Crate[] = JSON.parse(
    cargo(`metadata --locked --format-version 1 --filter-platform ${target}`),
  ).packages;
  return all.filter(({ name, version, source }) => source !== null && used.has(`${name} v${version}`));
}

function licenceTexts({ manifest_path }: Crate): string[] {
  const entries = readdirSync(dirname(manifest_path), { withFileTypes: true });
  const files = entries.filter(
    (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name),
  );
  return files.map(({ name }) => readFileSync(join(dirname(manifest_path), name), "utf8").trim());
}

export function licencesPage(): ManualPage {
  const crates = bundledCrates();
  const cratesByText = new Map([[readFileSync("../LICENSE", "utf8").trim(), ["cube"]]]);
  for (const crate of crates) {
    for (const text of licenceTexts(crate))
      cratesByText.set(text, [...(cratesByText.get(text) ?? []), crate.name]);
  }
  const item = ({ name, version, license, authors }: Crate) => {
    const people = authors.map((author) => author.replace(/ <.*/, "")).join(", ");
    return `<li>${escaped(`${name} ${version}${people && `, by ${people}`}: ${license}`)}</li>`;
  };
  const section = ([text, names]: [string, string[]]) =>
    `<h2>${escaped([...new Set(names)].join(", "))}</h2><pre class="licence">${escaped(text)}</pre>`;
  const html = `<h1>Licences</h1>
<p>This page holds cube, which has the MIT licence, and the Rust standard library, which is by the Rust Project
Developers and has the MIT and Apache 2.0 licences. Where the page is served, its engine for several cores holds
wasi-libc, which has those licences too, with parts from musl (MIT) and dlmalloc (CC0). The page also holds these crates. The texts of the licences follow.</p>
<ul>${crates.map(item).join("")}</ul>${[...cratesByText].map(section).join("")}`;
  return { name: "licences", title: "Licences", html };
}
