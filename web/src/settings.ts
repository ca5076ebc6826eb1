// The settings under More: the memory for searches, and the colours.

import { byId } from "./dom";
import type { Engine } from "./engine/engine";
import { keepSettings, type Settings } from "./storage/store";

const SMALL_BUDGET = 100_000_000;
const LARGE_BUDGET = 512_000_000;

/** Only a machine with a mouse that says it has plenty of memory starts with the large budget. */
function usualBudget(): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 0;
  return gigabytes >= 8 && matchMedia("(pointer: fine)").matches ? LARGE_BUDGET : SMALL_BUDGET;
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
  const applyColours = () => document.documentElement.style.setProperty("color-scheme", colours.value);
  colours.value = settings.colours ?? colours.value;
  applyColours();
  colours.onchange = () => {
    applyColours();
    keepSettings({ colours: colours.value });
  };
}
