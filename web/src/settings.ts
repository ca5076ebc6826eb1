// The settings under More: the memory for searches, and the colours.

import { byId } from "./dom";
import type { Engine } from "./engine/engine";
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
  const colours = byId<HTMLSelectElement>("colours");
  const applyColours = () =>
    byId("dark-colours").setAttribute("media", DARK_MEDIA[colours.value] ?? "not all");
  colours.value = settings.colours ?? colours.value;
  applyColours();
  colours.onchange = () => {
    applyColours();
    keepSettings({ colours: colours.value });
  };
}
