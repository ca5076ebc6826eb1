// Takes the files that the visitor chooses or drops on the page.

import type { Calculator } from "./calculator";
import { byId } from "./dom";
import { nameForFile } from "./engine/clerk";
import type { Bytes, Instruction } from "./engine/protocol";
import { notify } from "./notices";
import { isASession } from "./sharing/link";
import { receive } from "./sharing/receiving";

/** The engine refuses a larger file. */
const LARGEST_FILE = 64 << 20;
/** So many bytes tell a shared session from any other file. */
const TELLING_BYTES = 32;

/** A file defines a puzzle or names. Both a KPuzzle and a sheet may be JSON, but only the first has orbits. */
export function instructionFor(file: string, bytes: Bytes): Instruction {
  const isAKPuzzle = /\.json$/i.test(file) && /"orbits"\s*:\s*[[{]/.test(new TextDecoder().decode(bytes));
  return { type: isAKPuzzle || /\.(tws|def)$/i.test(file) ? "definition" : "load", file };
}

async function openFile(file: File, calculator: Calculator, isADefinition: boolean): Promise<void> {
  if (file.size > LARGEST_FILE) return notify(`“${file.name}” is larger than the limit of 64 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = (end?: number) => new TextDecoder().decode(bytes.subarray(0, end)).trim();
  if (isASession(text(TELLING_BYTES))) {
    await receive(text(), calculator);
  } else {
    const name = await nameForFile(file.name);
    calculator.desk.setFile(name, bytes);
    await calculator.instruct(
      isADefinition ? { type: "definition", file: name } : instructionFor(name, bytes),
    );
  }
}

export function acceptFiles(calculator: Calculator): void {
  const openAll = async (files: FileList | null | undefined, areDefinitions = false) => {
    for (const file of [...(files ?? [])]) {
      await openFile(file, calculator, areDefinitions).catch(() =>
        notify(`The browser could not read “${file.name}”. Is it a folder?`),
      );
    }
  };
  byId("open").onclick = () => byId("picker").click();
  for (const id of ["picker", "definition-picker"]) {
    const picker = byId<HTMLInputElement>(id);
    picker.onchange = async () => {
      await openAll(picker.files, id === "definition-picker");
      // Otherwise choosing the same file again would not count as a change.
      picker.value = "";
    };
  }
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  document.ondragover = (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    void openAll(event.dataTransfer?.files);
  };
}
