// Draws a puzzle in perspective on a canvas. The cuts of a turn part it into convex blocks, so drawing the blocks
// from far to near hides all that should be hidden.

import type { SceneTurn } from "../engine/protocol";
import { arrowsFor } from "./arrows";
import type { View } from "./camera";
import { heightOf, type Solid, type State, type Tile } from "./solid";
import { dot, moved, ORIGIN, rotation, type Vector } from "./space";

export interface Pose extends View {
  state: State;
  /** The turn that is being made, and how much of it is done, from 0 to 1. */
  turn: SceneTurn | undefined;
  progress: number;
}

const EYE: Vector = [0, 0, 5.8];
/** How many units fit across the canvas. */
const FIELD = 2.12;
const PLASTIC = "#17191d";

export function draw(context: CanvasRenderingContext2D, solid: Solid, pose: Pose): void {
  const { width, height } = context.canvas;
  const scale = Math.min(width, height) / FIELD;
  context.setTransform(scale, 0, 0, -scale, width / 2, height / 2);
  context.lineJoin = "round";
  context.lineWidth = solid.margin;
  context.strokeStyle = PLASTIC;

  const [yawed, pitched] = [rotation([0, 1, 0], pose.yaw), rotation([1, 0, 0], -pose.pitch)];
  const viewed = (point: Vector) => pitched(yawed(point));
  const paintOf = ({ place }: Tile) => solid.mesh.faces[pose.state[place] ?? 0]?.paint ?? PLASTIC;
  const move = pose.progress > 0 ? solid.moveOf(pose.turn) : undefined;
  if (!move) {
    drawBlock(context, { tiles: solid.tiles, cuts: [] }, viewed, paintOf);
    drawArrows(context, arrowsFor(solid, pose.turn), viewed);
    return;
  }

  // The blocks are numbered from the tip of the axis.
  const blockAt = (height: number) => move.cuts.filter((cut) => heightOf(cut, move) > height).length;
  const remoteness = (block: number) => Math.abs(block - blockAt(dot(viewed(move.axis), EYE)));
  const turned = rotation(move.axis, move.degrees * (pose.turn?.amount ?? 0) * pose.progress);
  for (const block of [...Array(move.cuts.length + 1).keys()].sort((a, b) => remoteness(b) - remoteness(a))) {
    const tiles = solid.tiles.filter(({ middle }) => blockAt(dot(middle, move.axis)) === block);
    const cuts = [
      { corners: move.cuts[block - 1] ?? [], normal: move.axis },
      { corners: move.cuts[block] ?? [], normal: moved(ORIGIN, move.axis, -1) },
    ];
    const isTurning = move.tiles.some(([place]) => place === tiles[0]?.place);
    drawBlock(context, { tiles, cuts }, isTurning ? (point) => viewed(turned(point)) : viewed, paintOf);
  }
}

type Side = Pick<Tile, "corners" | "normal">;

/** Takes a point of the puzzle to where it is before the viewer's eye. */
type Placing = (point: Vector) => Vector;

function projected([x, y, z]: Vector): [number, number] {
  return [(x * EYE[2]) / (EYE[2] - z), (y * EYE[2]) / (EYE[2] - z)];
}

const isSeen = ({ corners: [corner], normal }: Side, placed: Placing) =>
  corner && dot(placed(normal), moved(EYE, placed(corner), -1)) > 0;

/** Draws those of the sides that face the viewer, with an outline that lies behind their filling. */
function drawSides(context: CanvasRenderingContext2D, sides: Side[], placed: Placing): void {
  for (const { corners } of sides.filter((side) => isSeen(side, placed))) {
    context.beginPath();
    for (const corner of corners) context.lineTo(...projected(placed(corner)));
    context.closePath();
    context.stroke();
    context.fill();
  }
}

/** Black with a white outline stands out on every colour. */
function drawArrows(context: CanvasRenderingContext2D, arrows: Side[], placed: Placing): void {
  Object.assign(context, { fillStyle: PLASTIC, strokeStyle: "#fff", lineWidth: 0.04 });
  drawSides(context, arrows, placed);
}

function drawBlock(
  context: CanvasRenderingContext2D,
  block: { tiles: Tile[]; cuts: Side[] },
  placed: Placing,
  paintOf: (tile: Tile) => string,
): void {
  context.fillStyle = PLASTIC;
  drawSides(context, [...block.tiles, ...block.cuts], placed);
  for (const tile of block.tiles.filter((tile) => isSeen(tile, placed))) {
    context.beginPath();
    for (const [start, pull, end] of tile.sticker) {
      context.lineTo(...projected(placed(start)));
      context.quadraticCurveTo(...projected(placed(pull)), ...projected(placed(end)));
    }
    context.fillStyle = paintOf(tile);
    context.fill();
  }
}
