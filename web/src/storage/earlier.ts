// Reads the scenes that were stored while the page knew only the 3×3×3.

import { FACES } from "../cube/faces";
import type { Scene } from "../engine/protocol";
import { THE_CUBE } from "../puzzle";

interface EarlierScene {
  /** The letters of the 54 stickers. */
  start: string;
  turns: { name: string }[];
}

export function upToDate(scene: Scene | EarlierScene): Scene {
  if ("puzzle" in scene) return scene;
  return {
    puzzle: THE_CUBE.name,
    start: [...scene.start].map((own) => FACES.findIndex(({ letter }) => letter === own)),
    turns: scene.turns.map(({ name }) => {
      const [, family = "", count, prime] = /^([a-z]+)(\d?)('?)$/i.exec(name) ?? [];
      return { name, family, amount: Number(count || 1) * (prime ? -1 : 1) };
    }),
  };
}
