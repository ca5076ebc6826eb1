// The settings under More: the memory for searches, the colours and the cube. The speed of the player is one too.

import { byId } from "./dom";
import type { Engine } from "./engine/engine";
import { showOwnCrosses } from "./next-steps";
import { keepSettings, type Settings } from "./storage/store";

export const SMALL_BUDGET = 100_000_000;
const LARGE_BUDGET = 512_000_000;

/** When the dark colours apply, for each choice of colours. */
const DARK_MEDIA: Record<string, string> = {
  "light dark": "(prefers-color-scheme: dark)",
  light: "not all",
  dark: "all",
};

/** Phones and tablets start with the small budget, and so does a computer that reports little memory. */
function usualBudget(): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? Number.POSITIVE_INFINITY;
  return gigabytes >= 8 && !matchMedia("(pointer: coarse)").matches ? LARGE_BUDGET : SMALL_BUDGET;
}

export const budgetIn = (settings: Settings): number => settings.budget ?? usualBudget();

export function addSettings(engine: Engine, settings: Settings): void {
  const memory = byId<HTMLSelectElement>("memory");
  memory.append(
    ...[SMALL_BUDGET, LARGE_BUDGET].map((bytes) => new Option(`${bytes / 1e6} MB`, String(bytes))),
  );
  memory.value = String(budgetIn(settings));
  memory.onchange = () => {
    engine.setBudget(Number(memory.value));
    keepSettings({ budget: Number(memory.value) });
  };
  addChoice("colours", "colours", settings, (choice) =>
    byId("dark-colours").setAttribute("media", DARK_MEDIA[choice] ?? "not all"),
  );
  addChoice("cross-colours", "cross", settings, () => showOwnCrosses());
  addChoice("stage-choice", "stage", settings, (choice) =>
    document.body.classList.toggle("cubeless", choice === "hidden"),
  );
  addChoice("speed", "speed", settings);
}

/** Makes a `select` show a setting, and keep it. `apply` is called now, and after each change. */
function addChoice(
  id: string,
  setting: "colours" | "cross" | "speed" | "stage",
  settings: Settings,
  apply?: (choice: string) => void,
): void {
  const select = byId<HTMLSelectElement>(id);
  select.value = settings[setting] ?? select.value;
  apply?.(select.value);
  select.onchange = () => {
    apply?.(select.value);
    keepSettings({ [setting]: select.value });
  };
}

/** Takes back the choice to hide the cube. */
export function showTheCube(): void {
  const select = byId<HTMLSelectElement>("stage-choice");
  if (select.value === "hidden") Object.assign(select, { value: "shown" }).dispatchEvent(new Event("change"));
}
