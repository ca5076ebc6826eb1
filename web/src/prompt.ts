// The line that is typed, with its history, colours, completions and preview. The engine supplies all that
// depends on the language.

import type { Player } from "./cube/player";
import { button, byId, coloured, element } from "./dom";
import type { Engine } from "./engine/engine";
import type { Assistance } from "./engine/protocol";
import { tab } from "./storage/tab";

export interface PromptActions {
  run(text: string): void;
  remember(entry: string): void;
  assist(before: string, after: string): Promise<Assistance | null>;
}

function commonStart(words: string[]): string {
  const letters = [...(words[0] ?? "")];
  while (!words.every((word) => word.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

export class Prompt {
  private readonly input = byId<HTMLTextAreaElement>("statement");
  /** The input's own text is invisible. This copy of it lies behind it, in colour. */
  private readonly backdrop = byId("backdrop");
  private readonly suggestions = byId("suggestions");
  /** How far the user has gone back in the history, and what was in the input before that. */
  private stepsBack = 0;
  private draft = "";
  /** The lines of an entry that is not complete yet. They become one item of the history. */
  private entered: string[] = [];
  /** The answer for the text and the cursor as they are now. It is `null` while the engine is busy. */
  private assistance: Promise<Assistance | null> = Promise.resolve(null);
  private asked = "";

  constructor(
    private readonly engine: Engine,
    private readonly player: Player,
    private readonly history: string[],
    private readonly actions: PromptActions,
  ) {
    byId("prompt").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.input.onkeydown = (event) => this.press(event);
    this.input.oninput = () => this.refresh();
    document.addEventListener("selectionchange", () => this.refresh());
    this.refresh();
  }

  /** Takes in that an entry has started or ended, and the lines of any statement that is still open. */
  showActivity(isBusy: boolean, openLines: string): void {
    byId("open-lines").textContent = openLines.trimEnd();
    byId("prompt").classList.toggle("open", openLines !== "");
    byId<HTMLButtonElement>("stop").disabled = !isBusy && openLines === "";
    if (isBusy) return;
    if (openLines === "") this.rememberWhole();
    if (this.input.value !== "") this.refresh(true);
  }

  /** Puts text in place of the selection, or of `erased` characters before the cursor. */
  type(text: string, erased = 0): void {
    const { selectionStart, selectionEnd } = this.input;
    const start = selectionStart === selectionEnd ? Math.max(0, selectionStart - erased) : selectionStart;
    this.input.setRangeText(text, start, selectionEnd, "end");
    this.refresh();
  }

  /** Puts a statement in place of what is typed, which the up arrow can bring back. */
  propose(statement: string): void {
    this.remember(this.input.value);
    this.input.value = statement;
    this.input.focus();
    this.refresh();
  }

  get beforeCursor(): string {
    return this.input.value.slice(0, this.input.selectionStart);
  }

  /** Goes back in the history, or forward if `steps` is negative. */
  recall(steps: number): void {
    if (this.stepsBack === 0) this.draft = this.input.value;
    this.stepsBack = Math.max(0, Math.min(this.history.length, this.stepsBack + steps));
    this.input.value = this.stepsBack === 0 ? this.draft : (this.history.at(-this.stepsBack) ?? "");
    this.refresh();
  }

  /** Adds an entry to the history. */
  remember(text: string): void {
    const entry = text.trim();
    if (entry === "" || entry === this.history.at(-1)) return;
    this.history.push(entry);
    this.actions.remember(entry);
  }

  /** Each line is remembered at once, in case it never ends. A statement of several is then remembered whole too. */
  private rememberWhole(): void {
    if (this.entered.length > 1) this.remember(this.entered.join("\n"));
    this.entered = [];
  }

  private submit(): void {
    const text = this.input.value;
    const continues = byId("prompt").classList.contains("open");
    if (text.trim() === "" && !continues) return;
    this.entered = continues ? [...this.entered, text] : [text];
    if (!continues) this.remember(text);
    this.stepsBack = 0;
    this.input.value = "";
    this.actions.run(text);
    this.refresh();
  }

  private press(event: KeyboardEvent): void {
    const { value, selectionStart, selectionEnd } = this.input;
    const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.isComposing);
    const isControlC = event.key === "c" && event.ctrlKey && selectionStart === selectionEnd;
    const isRecalled = value === this.history.at(-this.stepsBack) && this.stepsBack > 0;
    if (event.key === "Enter" && isPlain) this.submit();
    else if (event.key === "Tab" && isPlain && value !== "") void this.complete();
    else if (event.key === "ArrowUp" && isPlain && (isRecalled || !this.beforeCursor.includes("\n")))
      this.recall(1);
    else if (event.key === "ArrowDown" && isPlain && !value.slice(selectionEnd).includes("\n"))
      this.recall(-1);
    else if (isControlC) void this.engine.stop();
    else return;
    event.preventDefault();
  }

  /** Completes as much as is certain. If nothing is, Tab moves on as it does elsewhere, to any suggestions first. */
  private async complete(): Promise<void> {
    const assistance = await this.assistance;
    const completed = assistance ? assistance.stem + commonStart(assistance.completions) : "";
    if (completed.length > this.beforeCursor.length) this.replaceBeforeCursor(completed);
    else (this.suggestions.querySelector("button") ?? byId("run")).focus();
  }

  private replaceBeforeCursor(text: string): void {
    this.input.setRangeText(text, 0, this.input.selectionStart, "end");
    this.input.focus();
    this.refresh();
  }

  private refresh(isForced = false): void {
    const [before, after] = [this.beforeCursor, this.input.value.slice(this.input.selectionStart)];
    tab.draft = before + after;
    const question = JSON.stringify([before, after]);
    if (question === this.asked && !isForced) return;
    this.asked = question;
    this.showUncoloured(before + after);
    if (this.engine.isBusy || before + after === "") {
      this.assistance = Promise.resolve(null);
      this.suggestions.replaceChildren();
      if (!this.engine.isBusy) this.player.returnToResult();
      return;
    }
    this.assistance = this.actions.assist(before, after).then((assistance) => {
      if (assistance && question === this.asked) this.show(assistance);
      return assistance;
    });
  }

  /** Shows new text before its colours have come. What was there already keeps its own, so nothing flickers. */
  private showUncoloured(text: string): void {
    const kept: Node[] = [];
    let length = 0;
    for (const node of this.backdrop.childNodes) {
      const own = node.textContent ?? "";
      if (!text.startsWith(own, length)) break;
      kept.push(node);
      length += own.length;
    }
    this.backdrop.replaceChildren(...kept, text.slice(length));
    this.backdrop.dataset.preview = "";
  }

  private show({ spans, scene, order, stem, completions }: Assistance): void {
    this.backdrop.replaceChildren(...coloured(spans));
    this.backdrop.dataset.preview = order === null ? "" : `  [${order}]`;
    if (scene) this.player.follow(scene);
    else this.player.returnToResult();
    const suggestion = (word: string) =>
      button(
        () => this.replaceBeforeCursor(stem + word),
        "chip",
        element("code", {}, word.replace(/"$/, "")),
      );
    this.suggestions.replaceChildren(...completions.map(suggestion));
  }
}
