// A puzzle's polygons, as the library gives them, and what its turns do to their colours.

import type { Mesh, Scene, ScenePart, SceneTurn } from "../engine/protocol";
import { distance, dot, moved, ORIGIN, towards, type Vector } from "./space";

export type Move = Mesh["moves"][number];

/** For each tile, the number of the face whose colour it shows. */
export type State = number[];

/** A round corner of a sticker: where its curve starts, the point that pulls it, and where it ends. */
type Bend = [Vector, Vector, Vector];

export interface Tile {
  /** Its number in a state. */
  place: number;
  corners: Vector[];
  middle: Vector;
  normal: Vector;
  sticker: Bend[];
}

/** The black around a sticker is this wide, as a part of a tile's usual edge. */
const MARGIN = 0.06;

export const mean = (points: Vector[]): Vector =>
  points.reduce((sum, point) => moved(sum, point, 1 / points.length), ORIGIN);

/** Each corner of a polygon, between its neighbours. */
const withNeighbours = (corners: Vector[]): Bend[] =>
  corners.map((corner, place) => [
    corners.at(place - 1) ?? corner,
    corner,
    corners[(place + 1) % corners.length] ?? corner,
  ]);

/** A polygon that lies `margin` inside a convex one, and has round corners. */
function stickerOn(corners: Vector[], margin: number): Bend[] {
  const inner = withNeighbours(corners).map(([before, corner, after]) => {
    const [back, on] = [towards(corner, before), towards(corner, after)];
    return moved(corner, moved(back, on, 1), margin / Math.sqrt(1 - dot(back, on) ** 2));
  });
  const along = (corner: Vector, other: Vector) =>
    moved(corner, towards(corner, other), Math.min(2.3 * margin, distance(corner, other) / 3));
  return withNeighbours(inner).map(([before, corner, after]) => [
    along(corner, before),
    corner,
    along(corner, after),
  ]);
}

/** The height of one of a move's cuts along its axis. */
export const heightOf = (cut: Vector[], { axis }: Move): number => dot(cut[0] ?? ORIGIN, axis);

function after(state: State, { tiles }: Move, amount: number): State {
  let now = state;
  for (let step = 0; step < Math.abs(amount); step++) {
    const before = now;
    now = [...before];
    for (const [from, to] of tiles) now[amount > 0 ? to : from] = before[amount > 0 ? from : to] ?? 0;
  }
  return now;
}

/** The parts of a scene, by the number of turns before each. */
export function partsOf(scene: Scene | null): Map<number, ScenePart> {
  const parts = new Map<number, ScenePart>();
  let first = 0;
  for (const part of scene?.parts ?? []) {
    parts.set(first, part);
    first += part.turns;
  }
  return parts;
}

export class Solid {
  readonly tiles: Tile[];
  readonly margin: number;
  private readonly home: State;
  /** The solved puzzle, in each way that it can be held. */
  private readonly solvedStates: Set<string>;

  constructor(readonly mesh: Mesh) {
    const edges = mesh.tiles.flatMap(({ corners }) => withNeighbours(corners));
    const usualEdge =
      edges.reduce((sum, [before, corner]) => sum + distance(before, corner), 0) / edges.length;
    const hasOnlySquares = edges.length === 4 * mesh.tiles.length;
    // A triangle has less room than a square with the same edge.
    this.margin = MARGIN * usualEdge * (hasOnlySquares ? 1 : 0.7);
    this.tiles = mesh.tiles.map(({ corners, face }, place) => ({
      place,
      corners,
      middle: mean(corners),
      normal: mesh.faces[face]?.normal ?? ORIGIN,
      sticker: stickerOn(corners, this.margin),
    }));
    this.home = mesh.tiles.map(({ paint }) => paint);
    const rotations = mesh.moves.filter(({ cuts }) => cuts.length === 0);
    const found = new Map([[String(this.home), this.home]]);
    // The loop also reaches the states that it adds.
    for (const state of found.values()) {
      for (const next of rotations.map((move) => after(state, move, 1))) found.set(String(next), next);
    }
    this.solvedStates = new Set(found.keys());
  }

  moveOf(turn: SceneTurn | undefined): Move | undefined {
    return this.mesh.moves.find(({ name }) => name === turn?.family);
  }

  isSolved(state: State): boolean {
    return this.solvedStates.has(String(state));
  }

  /** The state before each turn, and at the end. */
  statesOf(scene: Scene): State[] {
    let state = scene.start ?? this.home;
    const [states, parts] = [[state], partsOf(scene)];
    for (const turn of scene.turns) {
      const move = this.moveOf(turn);
      if (move) state = after(state, move, turn.amount);
      state = parts.get(states.length)?.start ?? state;
      states.push(state);
    }
    return states;
  }
}
