// The page gives the answers that the manual prints, which the program's own tests hold it to.

import { marked } from "marked";
import { contents, exampleIn } from "../tools/manual";
import { expect, test } from "./visitor";

/** The terminal wraps long answers, and the page leaves that to the browser. */
const unwrapped = (text: string): string => text.replace(/\s+/g, " ").trim();

/** What a transcript shows, without what was typed, errors and notes, and the bars that the page draws. */
const answersIn = (transcript: string): string =>
  transcript
    .replace(/^(error|note): .*(\n[ \d]+(\||=|-->).*)*/gm, "")
    .replace(/^[>.$] .*/gm, "")
    .replace(/^ +\d+ {2,}\d+( █+)?$|^mean .*/gm, "");

for (const { title, markdown } of contents()) {
  const blocks = marked.lexer(markdown).flatMap((token) => {
    const example = token.type === "code" ? exampleIn(token.lang, token.text) : null;
    return token.type === "code" && example ? [{ transcript: token.text as string, example }] : [];
  });
  for (const [number, { transcript }] of blocks.entries()) {
    test(`${title}, example ${number + 1}`, async ({ visitor, page }) => {
      await visitor.button("Manual").click();
      await page.getByRole("combobox", { name: "Page" }).selectOption({ label: title });
      await visitor.button("Try this example").nth(number).click();
      await expect(visitor.latest).toBeAttached();
      await visitor.finish();

      // After the summary of a set, the page lists its cases too.
      const rows = transcript.startsWith("> cases") ? ".row:first-child pre" : ".answer pre";
      const answers = await visitor.entries.locator(rows).allTextContents();
      const errors = await visitor.entries.locator(".message.error p:first-child").allTextContents();
      expect(errors).toEqual(transcript.match(/^error: .*/gm) ?? []);
      // The manual's scrambles come from a seed, and the page's from chance.
      if (/^> .*\bscramble\b/m.test(transcript)) expect(answers).not.toEqual([]);
      else expect(unwrapped(answers.join("\n"))).toBe(unwrapped(answersIn(transcript)));
    });
  }
}

test("every example on the first screen runs without an error", async ({ visitor, page }) => {
  const examples = page.locator("#examples button");
  await expect(examples.first()).toBeVisible();
  for (const example of await examples.all()) {
    const before = await visitor.entries.count();
    await visitor.button("More").click();
    await visitor.button("Examples").click();
    await example.click();
    await expect(visitor.entries.nth(before)).toBeAttached();
    await visitor.finish();
  }
  await expect(page.locator("#log .message.error")).toHaveCount(0);
});
