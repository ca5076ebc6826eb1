// Starts the page, and gives its buttons their work.

import { Calculator } from "./calculator";
import { button, byId, counted, element } from "./dom";
import { freshChance } from "./engine/engine";
import { addKeys } from "./keys";
import { carriesASession, type SharedSession, sessionIn } from "./link";
import { Manual } from "./manual";
import { notify } from "./notices";
import { Painter } from "./painter";
import { askToRun, offerLink } from "./sharing";
import { EXAMPLES, solveStickers } from "./statements";
import { nothingKept, Store } from "./store";

const SMALL_BUDGET = 100_000_000;
const LARGE_BUDGET = 512_000_000;

/** Only a machine with a mouse that says it has plenty of memory starts with the large budget. */
function usualBudget(): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 0;
  return gigabytes >= 8 && matchMedia("(pointer: fine)").matches ? LARGE_BUDGET : SMALL_BUDGET;
}

function leaveTheLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

/** The session in the address, if there is one and the visitor wants it run. */
async function acceptedSession(): Promise<SharedSession | null> {
  if (!carriesASession(location.hash)) return null;
  try {
    const session = await sessionIn(location.hash);
    if (await askToRun(session)) return session;
  } catch (error) {
    notify(`The session in this link cannot be opened: ${error instanceof Error ? error.message : error}.`);
  }
  leaveTheLink();
  return null;
}

function hostAGuest(calculator: Calculator, store: Store, session: SharedSession): void {
  byId("guest").hidden = false;
  byId("guest-leave").onclick = () => {
    leaveTheLink();
    location.reload();
  };
  byId("guest-keep").onclick = async () => {
    const names = [...calculator.engine.belongings.names.values()];
    const moved = await store.unacquainted().changeNames(names, []);
    const others =
      moved.length > 0
        ? ` Where you had the name already, your value is kept too, as in ${moved[0]?.[1].name}.`
        : "";
    notify(`${counted(names.length, "name")} added to your own.${others}`);
  };
  // The line break keeps a comment at the end of a statement from hiding its `;`.
  calculator.run(
    session.statements.map((statement) => `${statement}\n;`),
    false,
  );
}

function addExamples(calculator: Calculator): void {
  for (const [audience, examples] of EXAMPLES) {
    const buttons = examples.map(({ title, lines }) =>
      button(
        () => calculator.runForTheUser(lines),
        "example",
        title,
        element("code", {}, lines.map((line) => line.replace(/;$/, "")).join("; ")),
      ),
    );
    byId("examples").append(element("section", {}, element("h3", {}, audience), ...buttons));
  }
  byId("show-examples").onclick = () => {
    byId("welcome").classList.remove("past");
    byId("scroller").scrollTop = 0;
    byId("examples").querySelector("button")?.focus({ preventScroll: true });
  };
}

function acceptFiles(calculator: Calculator): void {
  const picker = byId<HTMLInputElement>("picker");
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await calculator.openFiles([...(picker.files ?? [])]);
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
    void calculator.openFiles([...(event.dataTransfer?.files ?? [])]);
  };
}

function addDialogs(calculator: Calculator): void {
  const manual = new Manual(({ lines, files }) => {
    // An example's file must not take the place of one of the user's.
    for (const [name, text] of files) {
      if (!calculator.engine.belongings.files.has(name)) calculator.addFile(name, new Blob([text]));
    }
    calculator.runForTheUser(lines);
  });
  const painter = new Painter(
    (stickers) => calculator.engine.checkStickers(stickers),
    (stickers) => {
      calculator.runForTheUser([solveStickers(stickers)]);
      calculator.log.waitsForTheUser = true;
    },
  );
  byId("show-manual").onclick = () => manual.open();
  byId("take-tour").onclick = () => manual.open("tour");
  byId("show-licences").onclick = () => manual.open("licences");
  byId("paint").onclick = () => painter.open();
  byId("start-painting").onclick = () => painter.open();
  byId("share").onclick = () => offerLink(calculator.sharedSession());
  for (const item of byId("more").querySelectorAll("button")) {
    item.addEventListener("click", () => byId("more").hidePopover(), { capture: true });
  }
}

function addSettings(calculator: Calculator, store: Store, budget: number): void {
  const memory = byId<HTMLSelectElement>("memory");
  memory.append(
    ...[SMALL_BUDGET, LARGE_BUDGET].map((bytes) => new Option(`${bytes / 1e6} MB`, String(bytes))),
  );
  memory.value = String(budget);
  memory.onchange = () => {
    calculator.engine.setBudget(Number(memory.value));
    store.setBudget(Number(memory.value));
  };
  const colours = byId<HTMLSelectElement>("colours");
  colours.onchange = () => document.documentElement.style.setProperty("color-scheme", colours.value);
}

async function start(): Promise<void> {
  // What is entered before the calculator is ready waits in the input, and runs then.
  const input = byId<HTMLTextAreaElement>("statement");
  const early: string[] = [];
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    early.push(input.value);
    input.value = "";
  };
  addEventListener("hashchange", () => carriesASession(location.hash) && location.reload());

  const [[store, own], session] = await Promise.all([Store.open(), acceptedSession()]);
  const names = new Map(session?.names.map((record) => [record.name, record]));
  const kept = session ? { ...nothingKept(), names, files: session.files, tables: own.tables } : own;
  const budget = own.budget ?? usualBudget();
  const calculator = new Calculator(store, kept, budget, session?.chance ?? freshChance(), session !== null);

  byId("stop").onclick = () => {
    calculator.engine.stop();
    // The button is about to be disabled, and would drop the focus.
    byId("run").focus();
  };
  addKeys(calculator.prompt);
  addExamples(calculator);
  acceptFiles(calculator);
  addDialogs(calculator);
  addSettings(calculator, store, budget);
  if (session) hostAGuest(calculator, store, session);
  if (matchMedia("(pointer: fine)").matches) input.focus();
  for (const text of early) calculator.prompt.remember(text);
  calculator.run(early, session === null);
}

void start();
