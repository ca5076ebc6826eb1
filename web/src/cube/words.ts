// Turns and states in words, for someone who knows no notation or cannot see the picture.

import type { Mesh, SceneTurn } from "../engine/protocol";
import { FACES, faceOf } from "./faces";
import { heightOf, type Move, type Solid, type State } from "./solid";
import { dot, type Vector } from "./space";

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

export function describeTurn(solid: Solid, turn: SceneTurn): string {
  const move = solid.moveOf(turn);
  if (!move || turn.amount === 0) return "Turn nothing at all.";
  const [what, viewpoint] = layersOf(move, solid);
  const degrees = Math.abs(turn.amount) * move.degrees;
  if (degrees === 180) return `Turn ${what} half way round.`;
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
