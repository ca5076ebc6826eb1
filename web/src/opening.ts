// Takes the files that the visitor chooses or drops on the page.

import type { Calculator } from "./calculator";
import { byId } from "./dom";
import { nameForFile } from "./engine/clerk";
import { notify } from "./notices";
import { isASession } from "./sharing/link";
import { receive } from "./sharing/receiving";

/** The engine refuses a larger file. */
const LARGEST_FILE = 64 << 20;
/** So many bytes tell a shared session from any other file. */
const TELLING_BYTES = 32;

async function openFile(file: File, calculator: Calculator): Promise<void> {
  if (file.size > LARGEST_FILE) return notify(`“${file.name}” is larger than the limit of 64 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = (end?: number) => new TextDecoder().decode(bytes.subarray(0, end)).trim();
  if (isASession(text(TELLING_BYTES))) {
    await receive(text(), calculator);
  } else {
    const name = await nameForFile(file.name);
    calculator.desk.setFile(name, bytes);
    await calculator.instruct({ type: "load", file: name });
  }
}

export function acceptFiles(calculator: Calculator): void {
  const openAll = async (files: FileList | null | undefined) => {
    for (const file of [...(files ?? [])]) {
      await openFile(file, calculator).catch(() =>
        notify(`The browser could not read “${file.name}”. Is it a folder?`),
      );
    }
  };
  const picker = byId<HTMLInputElement>("picker");
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await openAll(picker.files);
    // Otherwise choosing the same file again would not count as a change.
    picker.value = "";
  };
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
