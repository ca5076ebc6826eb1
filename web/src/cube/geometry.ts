// Where each sticker is in space, and what a turn does to it. The cube's centre is at the origin, and each
// piece is one unit wide. The x axis points right, y up, and z towards the front.

import type { Scene, Turn } from "../engine/protocol";

export type Vector = readonly [number, number, number];

export interface Face {
  letter: string;
  /** Where it is, in words. */
  side: string;
  colour: string;
  paint: string;
  normal: Vector;
  /** The directions of its columns and rows. */
  across: Vector;
  down: Vector;
}

/** They are in the order of a string of stickers. */
export const FACES: readonly Face[] = [
  {
    letter: "U",
    side: "top",
    colour: "white",
    paint: "#ffffff",
    normal: [0, 1, 0],
    across: [1, 0, 0],
    down: [0, 0, 1],
  },
  {
    letter: "R",
    side: "right",
    colour: "red",
    paint: "#d62828",
    normal: [1, 0, 0],
    across: [0, 0, -1],
    down: [0, -1, 0],
  },
  {
    letter: "F",
    side: "front",
    colour: "green",
    paint: "#1fa34a",
    normal: [0, 0, 1],
    across: [1, 0, 0],
    down: [0, -1, 0],
  },
  {
    letter: "D",
    side: "bottom",
    colour: "yellow",
    paint: "#ffd500",
    normal: [0, -1, 0],
    across: [1, 0, 0],
    down: [0, 0, -1],
  },
  {
    letter: "L",
    side: "left",
    colour: "orange",
    paint: "#ff8c00",
    normal: [-1, 0, 0],
    across: [0, 0, 1],
    down: [0, -1, 0],
  },
  {
    letter: "B",
    side: "back",
    colour: "blue",
    paint: "#1f63e0",
    normal: [0, 0, -1],
    across: [-1, 0, 0],
    down: [0, -1, 0],
  },
];

export const SOLVED = FACES.map(({ letter }) => letter.repeat(9)).join("");

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** `point`, moved by `amount` in a `direction`. */
export const moved = (point: Vector, direction: Vector, amount: number): Vector => [
  point[0] + amount * direction[0],
  point[1] + amount * direction[1],
  point[2] + amount * direction[2],
];

export const ORIGIN: Vector = [0, 0, 0];

/** `point`, turned by some quarters about a unit `axis`, clockwise as seen from where that points. */
export function turned(point: Vector, axis: Vector, quarters: number): Vector {
  const [cosine, sine] = [Math.cos((quarters * Math.PI) / 2), Math.sin((quarters * Math.PI) / 2)];
  const sideways: Vector = [
    point[1] * axis[2] - point[2] * axis[1],
    point[2] * axis[0] - point[0] * axis[2],
    point[0] * axis[1] - point[1] * axis[0],
  ];
  return moved(moved(moved(ORIGIN, point, cosine), sideways, sine), axis, dot(axis, point) * (1 - cosine));
}

export function faceOf(letter: string | undefined): Face | undefined {
  return FACES.find((face) => face.letter === letter);
}

export const axisOf = (turn: Turn): Vector => faceOf(turn.face)?.normal ?? ORIGIN;

export interface Sticker {
  face: Face;
  centre: Vector;
}

export const STICKERS: readonly Sticker[] = FACES.flatMap((face) =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => {
    const middle = moved(ORIGIN, face.normal, 1.5);
    return {
      face,
      centre: moved(moved(middle, face.across, (cell % 3) - 1), face.down, Math.floor(cell / 3) - 1),
    };
  }),
);

/** The layer that a point is in, counted from 0 at the face that `axis` points to. */
export const layerOf = (point: Vector, axis: Vector): number => 1 - Math.sign(Math.round(dot(point, axis)));

export function afterTurn(stickers: string, turn: Turn): string {
  const axis = axisOf(turn);
  const colourAt = ({ centre }: Sticker) => {
    const source = turned(centre, axis, -(turn.quarters[layerOf(centre, axis)] ?? 0));
    const isThere = (other: Sticker) => Math.hypot(...moved(other.centre, source, -1)) < 0.1;
    return stickers[STICKERS.findIndex(isThere)];
  };
  return STICKERS.map(colourAt).join("");
}

/** The stickers before the first turn, and after each. */
export function statesOf({ start, turns }: Scene): string[] {
  const states = [start];
  for (const turn of turns) states.push(afterTurn(states.at(-1) ?? start, turn));
  return states;
}

/** A turn in words, for someone who knows no notation. */
export function describe(turn: Turn): string {
  const own = FACES.findIndex(({ letter }) => letter === turn.face);
  const [first, middle, last] = turn.quarters;
  const isFarSide = first === 0 && last !== 0;
  const side = FACES[isFarSide ? own + 3 : own]?.side;
  const amount = isFarSide ? -last : first || middle;
  const count = turn.quarters.filter((quarters) => quarters !== 0).length;
  const what = [
    "nothing",
    middle === 0 ? `the ${side} face` : "the middle layer",
    `the two ${side} layers`,
    "the whole cube",
  ][count];
  const way = amount > 0 ? "clockwise" : "anticlockwise";
  const how = ["at all", way, "half way round", `three quarters ${way}`][Math.abs(amount)];
  return `Turn ${what} ${how}${Math.abs(amount) % 2 === 1 ? `, as seen from the ${side}` : ""}.`;
}
