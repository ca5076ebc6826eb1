// What the buttons above a list do. They work on a copy of the names, and so change nothing of the visitor's.

import { Desk } from "../desk";
import { counted, downloadLink, element, reasonFor } from "../dom";
import { type Errands, succeeded } from "../engine/errands";
import type { Bytes, Card, Instruction, Item } from "../engine/protocol";
import { notify } from "../notices";
import type { ListUse } from "./gallery";

export type ListedCase = Item & { card: Card };

/** Some names, and a desk that has them. */
export interface CaseList {
  desk: Desk;
  cases: ListedCase[];
}

/** The names that the last of some instructions lists. */
export async function listOf(
  errands: Errands,
  journal: string[],
  instructions: Instruction[],
): Promise<CaseList> {
  const desk = new Desk([...journal]);
  const { items } = succeeded((await errands.run(desk, instructions))[instructions.length - 1]);
  return { desk, cases: items.filter((item): item is ListedCase => item.card !== undefined) };
}

/** The names that a journal has for a built-in puzzle. */
export const namesOn = (errands: Errands, journal: string[], puzzle: string): Promise<CaseList> =>
  listOf(errands, journal, [{ type: "puzzle", name: puzzle }, { type: "list" }]);

/** The browser prints a frame that is not seen. It stays until the next, as some browsers print it later. */
function print(page: Bytes): void {
  const frame = element("iframe", { id: "printed", title: "The page to print", tabIndex: -1 });
  frame.setAttribute("aria-hidden", "true");
  frame.setAttribute("sandbox", "allow-modals allow-same-origin");
  frame.srcdoc = new TextDecoder().decode(page);
  frame.onload = () => frame.contentWindow?.print();
  document.getElementById(frame.id)?.remove();
  document.body.append(frame);
}

export class Lists {
  constructor(
    private readonly errands: Errands,
    private readonly practise: (list: CaseList) => void,
  ) {}

  /** The names have the values that the journal gives them now. Those that it has lost are left out. */
  async use(use: ListUse, names: string[], journal: string[], puzzle: string): Promise<void> {
    try {
      const { desk, cases: all } = await namesOn(this.errands, journal, puzzle);
      const wanted = new Set(names);
      const cases = all.filter(({ card }) => wanted.has(card.name));
      if (cases.length === 0) throw new Error("the names of this list have been forgotten");
      if (cases.length < names.length) {
        notify(`This leaves out ${counted(names.length - cases.length, "name")} that you have forgotten.`);
      }
      if (use === "practise") this.practise({ desk, cases });
      else if (use === "print") print(await this.written("export", "cases.html", { desk, cases }));
      else downloadLink("cases.sym", await this.written("save", "cases.sym", { desk, cases })).click();
    } catch (error) {
      notify(`That could not be done: ${reasonFor(error)}.`);
    }
  }

  private async written(type: "save" | "export", file: string, { desk, cases }: CaseList): Promise<Bytes> {
    const [result] = await this.errands.run(desk, [
      { type, file, names: cases.map(({ card }) => card.name) },
    ]);
    return succeeded(result).file ?? new Uint8Array();
  }
}
