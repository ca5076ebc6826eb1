// Starts the page, and gives its buttons their work.

import { Belongings } from "./belongings";
import { Calculator } from "./calculator";
import { Finder } from "./cases/finder";
import { addChooser } from "./chooser";
import { Desk } from "./desk";
import { closeDialogsOnBack } from "./dialogs";
import { button, byId, element } from "./dom";
import { prepareWorker } from "./engine/launch";
import { addEnlarging } from "./enlarging";
import { EXAMPLES } from "./examples";
import { Manual } from "./manual";
import { addMenu } from "./menu";
import { notify } from "./notices";
import { offerToInstall } from "./offline/installing";
import { acceptFiles } from "./opening";
import { Painter } from "./painter";
import { THE_CUBE } from "./puzzle";
import { addSettings, budgetIn } from "./settings";
import { followLinks } from "./sharing/receiving";
import { offerToShare } from "./sharing/sending";
import { Home } from "./storage/home";
import { keepSettings, readKept, type Settings } from "./storage/store";
import { tab } from "./storage/tab";

function addExamples(calculator: Calculator): void {
  for (const [audience, examples] of EXAMPLES) {
    const buttons = examples.map(({ title, lines }) =>
      button(
        () => calculator.runApart(lines),
        "example",
        title,
        element("code", {}, lines.map((line) => line.replace(/;$/, "")).join("; ")),
      ),
    );
    byId("examples").append(element("section", {}, element("h3", {}, audience), ...buttons));
  }
  const show = () => {
    byId("welcome").classList.remove("past");
    byId("scroller").scrollTop = 0;
    byId("examples").querySelector("button")?.focus({ preventScroll: true });
  };
  byId("show-examples").onclick = show;
  byId("more-examples").onclick = show;
}

function addDialogs(calculator: Calculator, settings: Settings): void {
  const manual = new Manual(({ lines, files }) => {
    const own = new Map(files.map(([name, text]) => [name, new TextEncoder().encode(text)]));
    calculator.runApart(lines, new Desk([], own));
  });
  const painter = new Painter(
    settings.painting,
    (painting) => keepSettings({ painting }),
    async (stickers) => {
      await calculator.switchTo(THE_CUBE.name);
      await calculator.instruct({ type: "solve", stickers }, { waitsForTheUser: true });
    },
  );
  const belongings = new Belongings(calculator);
  const finder = new Finder(settings.top, () => calculator.journal());
  byId("show-finder").onclick = () => finder.open();
  byId("show-practice").onclick = () => calculator.practice.open();
  byId("show-belongings").onclick = () => belongings.open();
  byId("show-manual").onclick = () => manual.open();
  byId("take-tour").onclick = () => manual.open("tour");
  byId("show-licences").onclick = () => manual.open("licences");
  byId("paint").onclick = () => painter.open();
  byId("start-painting").onclick = () => painter.open();
  byId("share").onclick = () => offerToShare(calculator.log.records);
}

function addControls(calculator: Calculator): void {
  byId("stop").onclick = () => {
    void calculator.engine.stop();
    // The button is about to be disabled, and would drop the focus.
    byId("run").focus();
  };
  // Where something is open above the page, Escape closes that.
  addEventListener("keydown", ({ key, isComposing, defaultPrevented }) => {
    const isTaken = isComposing || defaultPrevented || document.querySelector("dialog[open]");
    if (key === "Escape" && !isTaken) void calculator.engine.stop();
  });
  byId("undo").onclick = () => calculator.runForTheUser("undo");
  byId("scramble").onclick = () => calculator.runForTheUser("scramble");
  byId("solve").onclick = () => calculator.runForTheUser("solve last");
  byId("clear-log").onclick = () => calculator.clearLog();
  // Another tab may have changed the names that this one completes.
  addEventListener("focus", () => calculator.home.synchronise());
}

async function start(): Promise<void> {
  prepareWorker();
  // What is entered before the calculator is ready waits in the input, and runs then.
  const input = byId<HTMLTextAreaElement>("statement");
  const early: string[] = [];
  input.value ||= tab.draft;
  if (tab.unfinished > 0) {
    notify("The reload ended what was running or waiting. The up arrow recalls what you had entered.");
    tab.unfinished = 0;
  }
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    early.push(input.value);
    input.value = "";
  };

  addMenu();
  addEnlarging();
  closeDialogsOnBack();
  const kept = await readKept();
  tab.standing ??= { last: kept.settings.last, puzzle: kept.settings.puzzle };
  const home = new Home(tab.standing, (standing) => {
    tab.standing = standing;
    keepSettings(standing);
  });
  await home.synchronise();
  const calculator = new Calculator(home, kept, budgetIn(kept.settings));

  addControls(calculator);
  addChooser(calculator);
  addExamples(calculator);
  acceptFiles(calculator);
  addDialogs(calculator, kept.settings);
  addSettings(calculator.engine, kept.settings);
  followLinks(calculator);
  if (matchMedia("(pointer: fine)").matches) input.focus();
  for (const text of early) {
    calculator.prompt.remember(text);
    calculator.enter(text);
  }
}

void start().then(offerToInstall);
