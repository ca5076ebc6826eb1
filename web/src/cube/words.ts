// Turns and states in words, for someone who knows no notation or cannot see the picture.

import type { Mesh, SceneTurn } from "../engine/protocol";
import { FACES, faceOf } from "./faces";
import { heightOf, type Move, type Solid, type State } from "./solid";
import { dot, ORIGIN, towards, type Vector } from "./space";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
/** Lengths in a mesh that differ by less are the same. */
const TOLERANCE = 0.002;

const isACube = ({ faces }: Mesh): boolean => faces.length === FACES.length;
const areAlike = (a: Vector, b: Vector): boolean => dot(a, b) > 1 - TOLERANCE;

/** A cube's faces have words, and those of other solids only their letters. */
const sideOf = (mesh: Mesh, face: string): string => (isACube(mesh) && faceOf(face)?.side) || face;

export const nounFor = ({ mesh }: Solid): string => (isACube(mesh) ? "cube" : "puzzle");

/** How many layers lie between the tip of a move's axis and one of its cuts. */
function layersAbove(cut: Vector[], move: Move, { moves }: Mesh): number {
  const cuts = moves.filter(({ axis }) => areAlike(axis, move.axis)).flatMap(({ cuts }) => cuts);
  const heights = cuts.map((other) => heightOf(other, move)).sort((a, b) => b - a);
  const distinct = heights.filter((height, place) => (heights[place - 1] ?? 1) - height > TOLERANCE);
  return distinct.filter((height) => height > heightOf(cut, move) - TOLERANCE).length;
}

/** What a move turns, and from where it is seen to go clockwise. */
function layersOf(move: Move, solid: Solid): [what: string, viewpoint: string] {
  const { mesh } = solid;
  const face = mesh.faces.find(({ normal }) => areAlike(normal, move.axis));
  // A corner has the letter of the first move about it.
  const corner = `corner ${mesh.moves.find(({ axis }) => areAlike(axis, move.axis))?.name}`;
  const side = face && sideOf(mesh, face.name);
  const viewpoint = !side ? corner : isACube(mesh) ? `the ${side}` : `the ${side} face`;
  const [upper, lower] = move.cuts;
  if (!upper) return [`the whole ${nounFor(solid)}`, viewpoint];
  const count = layersAbove(upper, move, mesh);
  if (lower) {
    const isTheMiddle = Math.abs(heightOf(upper, move) + heightOf(lower, move)) < TOLERANCE;
    return [isTheMiddle ? "the middle layer" : `the ${ORDINALS[count]} layer from ${viewpoint}`, viewpoint];
  }
  if (side) return [count === 1 ? `the ${side} face` : `the ${NUMBERS[count]} ${side} layers`, viewpoint];
  return [`the ${count === 1 ? "layer" : `${NUMBERS[count]} layers`} at ${corner}`, viewpoint];
}

function axisOf({ axis }: Move, { mesh }: Solid, viewpoint: string): string {
  const opposite = mesh.faces.find(({ normal }) => dot(normal, axis) < TOLERANCE - 1);
  return `about the axis through ${viewpoint}${opposite ? ` and the ${sideOf(mesh, opposite.name)}` : ""}`;
}

/** How to hold a real puzzle so that it is like the picture. Only centres can tell that in words. */
export function describeHold({ mesh, tiles }: Solid, state: State): string {
  const [top, front] = ["U", "F"].map((letter) => {
    const normal = mesh.faces.find(({ name }) => name === letter)?.normal ?? ORIGIN;
    const centre = tiles.find(({ middle }) => dot(towards(ORIGIN, middle), normal) > 1 - TOLERANCE / 10);
    return centre && mesh.faces[state[centre.place] ?? -1]?.colour;
  });
  return top && front ? `${top} on top, ${front} in front` : "held as in the picture";
}

export function describeTurn(solid: Solid, turn: SceneTurn): string {
  const move = solid.moveOf(turn);
  if (!move || turn.amount === 0) return "Turn nothing at all.";
  const [what, viewpoint] = layersOf(move, solid);
  const degrees = Math.abs(turn.amount) * move.degrees;
  // A half turn has no direction, but a middle layer or the whole puzzle could turn about any axis.
  const isPlaced = move.cuts.length === 1 || what.includes(viewpoint);
  if (degrees === 180)
    return `Turn ${what} half way round${isPlaced ? "" : `, ${axisOf(move, solid, viewpoint)}`}.`;
  const extent = degrees === 90 ? "" : degrees === 270 ? "three quarters " : `${degrees}° `;
  return `Turn ${what} ${extent}${turn.amount > 0 ? "clockwise" : "anticlockwise"}, as seen from ${viewpoint}.`;
}

export function describeState(solid: Solid, state: State, puzzle: string): string {
  const { mesh } = solid;
  const noun = puzzle === "3x3x3" ? "cube" : puzzle;
  if (solid.isSolved(state)) return `A solved ${noun}`;
  const faces = mesh.faces.map(({ name }, face) => {
    const paints = state.filter((_, place) => mesh.tiles[place]?.face === face);
    const colours = paints.map((paint) => mesh.faces[paint]?.colour).join(" ");
    return `The ${sideOf(mesh, name)}${isACube(mesh) ? "" : " face"} is ${colours}.`;
  });
  return `A ${noun}. ${faces.join(" ")}`;
}
