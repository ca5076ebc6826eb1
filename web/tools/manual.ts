// Turns the pages of `docs/` into the page's manual.

import { readFileSync } from "node:fs";
import { Marked, Renderer } from "marked";
import type { ManualExample, ManualPage } from "../src/manual";

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The README's table gives the pages, their titles and their order. */
export function contents(): { name: string; title: string; markdown: string }[] {
  const rows = readFileSync("../README.md", "utf8").matchAll(/^\| \[(.+?)\]\(docs\/([\w-]+)\.md\)/gm);
  return [...rows].map(([, title = "", name = ""]) => ({
    name,
    title,
    markdown: readFileSync(`../docs/${name}.md`, "utf8"),
  }));
}

/** What a block of code would have the page do, unless it needs a terminal's flags or pipes. */
export function exampleIn(language: string | undefined, text: string): ManualExample | null {
  const example: ManualExample = { lines: [], files: [] };
  for (const line of text.split("\n")) {
    if (language === "cube" && /^[>.] /.test(line)) example.lines.push(line.slice(2));
    if (language !== "console" || !line.startsWith("$ ")) continue;
    const [, script] = /^\$ cube -e '([^']*)'$/.exec(line) ?? [];
    const [, printed, file] = /^\$ printf "([^"]*)" >(\S+)$/.exec(line) ?? [];
    if (script) example.lines.push(script);
    else if (printed && file) example.files.push([file, printed.replaceAll("\\n", "\n")]);
    else return null;
  }
  return example.lines.length > 0 ? example : null;
}

/** A heading's anchor, as GitHub would make it. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function htmlOf(page: string, markdown: string): string {
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        return `<h${depth} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      code({ lang, text }) {
        const [block, example] = [`<pre tabindex="0">${escaped(text)}</pre>`, exampleIn(lang, text)];
        return example ? `<div data-example="${escaped(JSON.stringify(example))}">${block}</div>` : block;
      },
      image({ href, text }) {
        const drawing = readFileSync(`../docs/${href}`, "base64");
        return `<img src="data:image/svg+xml;base64,${drawing}" alt="${escaped(text)}">`;
      },
      table(table) {
        // On a narrow screen a row's cells stand one below another, and each repeats its column's title.
        const titles = table.header.map(({ text }) => escaped(text.replaceAll("`", "")));
        let cells = 0;
        const html = Renderer.prototype.table
          .call(this, table)
          .replaceAll("<td", () => `<td data-title="${titles[cells++ % titles.length]}"`);
        return `<div class="table" tabindex="0">${html}</div>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const [isOurs, name = page, heading = ""] = /^(?:([\w-]+)\.md)?(?:#([\w-]+))?$/.exec(href) ?? [];
        // A file of the repository is no part of the page.
        return isOurs ? `<a href="#" data-page="${name}" data-heading="${heading}">${words}</a>` : words;
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

export function manualPages(): ManualPage[] {
  const pages = contents().map(({ name, title, markdown }) => ({
    name,
    title,
    html: htmlOf(name, markdown),
  }));
  for (const { name, html } of pages) {
    for (const [, target, heading] of html.matchAll(/data-page="(.*?)" data-heading="(.*?)"/g)) {
      const found = pages.find((page) => page.name === target)?.html;
      if (!found || (heading && !found.includes(`data-anchor="${heading}"`))) {
        throw new Error(`docs/${name}.md links to ${target}.md#${heading}, which does not exist`);
      }
    }
  }
  return pages;
}
