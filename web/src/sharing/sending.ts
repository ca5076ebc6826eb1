// The dialog in which the sender sees all that would go, and chooses what does.

import { byId, counted, downloadLink, element, visible } from "../dom";
import type { LogRecord } from "../entry";
import { copy } from "../notices";
import { tab } from "../storage/tab";
import { cargoOf } from "./cargo";
import { isServed, linkWith, packed } from "./link";
import { type Step, stepsFor, without } from "./steps";
import { byKey, valuesIn } from "./values";

function choice(checked: boolean, text: HTMLElement, choose: (isChecked: boolean) => void): HTMLLabelElement {
  const box = element("input", { type: "checkbox", checked });
  box.onchange = () => choose(box.checked);
  return element("label", {}, box, text);
}

const countValues = (steps: Step[]): number =>
  steps.flatMap(({ given, loaded }) => byKey(loaded ?? given ?? { operators: [] })).length;

/** Says what can be sent. `wanted` are the steps with all their values, and `steps` those that go. */
function statusOf(wanted: Step[], steps: Step[], session: string | null, link: string | null): string {
  if (steps.length === 0) return "Choose the statements to share.";
  if (!session) return "This is too large to share. Choose less, or use save and send that file.";
  const isPartial = countValues(steps) < countValues(wanted);
  const cargo = `${counted(steps.length, "statement")} and ${counted(countValues(steps), "value")}.${isPartial ? " Without the unticked values, some answers will differ." : ""}`;
  if (link) return `This link carries ${cargo}`;
  const reason = isServed()
    ? "This is too long for a link."
    : "This page is a file on your computer, so it can give no link.";
  return `${reason} This file carries ${cargo} Send it, and its receiver chooses it with Open.`;
}

class Offer {
  private readonly chosen: Set<LogRecord>;
  private readonly leftOut = new Set<string>();
  /** The element that shows what goes with each statement. */
  private readonly cargoes = new Map<LogRecord, HTMLElement>();
  private steps: Step[] = [];
  /** Each change of the choice counts, so that slow work for an earlier one can tell that it is out of date. */
  private changes = 0;

  constructor(private readonly records: LogRecord[]) {
    this.chosen = new Set(records.filter((record) => record.tab === tab.id));
    byId("share-all").onclick = () => this.chooseAll(true);
    byId("share-none").onclick = () => this.chooseAll(false);
    this.list();
  }

  private chooseAll(areChosen: boolean): void {
    for (const record of this.records) this.chosen[areChosen ? "add" : "delete"](record);
    if (areChosen) this.leftOut.clear();
    this.list();
  }

  private list(): void {
    const row = (record: LogRecord) => {
      const cargo = element("div", { className: "cargo" });
      this.cargoes.set(record, cargo);
      const choose = (isChosen: boolean) => {
        this.chosen[isChosen ? "add" : "delete"](record);
        // What a statement defines must not go as a later statement's value once the sender has unticked it.
        for (const [key] of byKey(valuesIn(record.trace.change))) {
          if (isChosen) this.leftOut.delete(key);
          else this.leftOut.add(key);
        }
        void this.plan();
      };
      return element(
        "li",
        {},
        choice(this.chosen.has(record), element("code", {}, visible(record.text)), choose),
        cargo,
      );
    };
    byId("share-steps").replaceChildren(...this.records.map(row));
    void this.plan();
  }

  /** Which values must go depends on which statements do. */
  private async plan(): Promise<void> {
    const change = this.withdraw();
    const records = this.records.filter((record) => this.chosen.has(record));
    const steps = stepsFor(records);
    const cargoes = await Promise.all(
      steps.map((step) => cargoOf(step, (key, text) => this.rowFor(key, text))),
    );
    if (change !== this.changes) return;
    for (const cargo of this.cargoes.values()) cargo.replaceChildren();
    for (const [place, record] of records.entries())
      this.cargoes.get(record)?.append(...(cargoes[place] ?? []));
    this.steps = steps;
    await this.pack();
  }

  private rowFor(key: string, text: HTMLElement): HTMLElement {
    const row = choice(!this.leftOut.has(key), text, (goes) => {
      this.leftOut[goes ? "delete" : "add"](key);
      // A name is left out wherever it would go.
      for (const twin of byId("share-steps").querySelectorAll<HTMLElement>("[data-key]")) {
        if (twin.dataset.key === key) Object.assign(twin.firstChild ?? {}, { checked: goes });
      }
      this.steps = stepsFor(this.records.filter((record) => this.chosen.has(record)));
      void this.pack();
    });
    row.dataset.key = key;
    return row;
  }

  /** Takes away the link for the choice before, so that it cannot be copied by mistake. */
  private withdraw(): number {
    byId<HTMLInputElement>("share-link").value = "";
    byId<HTMLButtonElement>("share-copy").disabled = true;
    byId("share-copy").textContent = "Copy the link";
    byId("share-file").replaceChildren();
    return ++this.changes;
  }

  private async pack(): Promise<void> {
    const change = this.withdraw();
    const steps = this.steps.map((step) => without(this.leftOut, step));
    const session = steps.length > 0 ? await packed(steps) : null;
    if (change !== this.changes) return;
    const link = session && linkWith(session);
    byId("share-contents").textContent = statusOf(this.steps, steps, session, link);
    byId<HTMLInputElement>("share-link").value = link || "";
    byId<HTMLButtonElement>("share-copy").disabled = !link;
    byId("share-copy").hidden = byId("share-link").hidden = !link;
    if (session && !link)
      byId("share-file").append(downloadLink("session.txt", session, "Download the session"));
  }
}

export function offerToShare(records: LogRecord[]): void {
  const field = byId<HTMLInputElement>("share-link");
  field.onfocus = () => field.select();
  byId("share-copy").onclick = async () => {
    if (await copy(field.value)) byId("share-copy").textContent = "Copied";
  };
  new Offer([...records]);
  byId<HTMLDialogElement>("sharer").showModal();
  byId("share-steps").lastElementChild?.scrollIntoView();
}
