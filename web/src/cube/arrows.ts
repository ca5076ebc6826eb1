// The arrows that show a turn before it is made. Each lies on a face, along the stickers that will leave it.

import type { SceneTurn } from "../engine/protocol";
import { mean, type Solid } from "./solid";
import { cross, dot, moved, ORIGIN, towards, type Vector } from "./space";

export interface Arrow {
  corners: Vector[];
  normal: Vector;
}

/** The half widths of the shaft and of the head, and the length of the head, where the puzzle's radius is 1. */
const [SHAFT, HEAD, HEAD_LENGTH] = [0.035, 0.11, 0.17];

/** One side of an arrow that points along x, from its tail to its tip. A double turn has two heads. */
function outline(reach: number, isDouble: boolean): [number, number][] {
  const size = Math.min(1, reach / (2 * HEAD_LENGTH));
  const [shaft, width, length] = [SHAFT * size, HEAD * size, HEAD_LENGTH * size];
  const head = (neck: number): [number, number][] => [
    [neck, shaft],
    [neck, width],
  ];
  return [
    [-reach, shaft],
    ...(isDouble ? head(reach - 1.8 * length) : []),
    ...head(reach - length),
    [reach, 0],
  ];
}

export function arrowsFor(solid: Solid, turn: SceneTurn | undefined): Arrow[] {
  const move = solid.moveOf(turn);
  if (!move || !turn?.amount) return [];
  const turning = new Set(move.tiles.map(([place]) => place));
  return solid.mesh.faces.flatMap(({ normal }) => {
    const tiles = solid.tiles.filter((tile) => tile.normal === normal && turning.has(tile.place));
    // The face that the axis goes through turns within itself.
    if (tiles.length === 0 || Math.abs(dot(normal, move.axis)) > 0.99) return [];
    const along = towards(ORIGIN, moved(ORIGIN, cross(normal, move.axis), turn.amount));
    const [middle, across] = [mean(tiles.map((tile) => tile.middle)), cross(normal, along)];
    const spans = tiles.flatMap(({ corners }) =>
      corners.map((corner) => dot(moved(corner, middle, -1), along)),
    );
    const reach = (tiles.length < 2 ? 0.55 : 0.72) * Math.min(Math.max(...spans), -Math.min(...spans));
    const side = outline(reach, Math.abs(turn.amount) === 2);
    const both = [...side, ...side.map(([x, y]) => [x, -y] as const).reverse()];
    return { normal, corners: both.map(([x, y]) => moved(moved(middle, along, x), across, y)) };
  });
}
