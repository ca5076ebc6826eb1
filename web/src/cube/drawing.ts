// Draws the cube in perspective on a canvas. Each of the three layers about an axis is a convex block, so
// drawing the blocks from far to near hides all that should be hidden.

import type { Turn } from "../engine/protocol";
import {
  axisOf,
  dot,
  FACES,
  faceOf,
  layerOf,
  moved,
  ORIGIN,
  STICKERS,
  turned,
  type Vector,
} from "./geometry";

export interface Pose {
  stickers: string;
  /** The turn that is being made, and how much of it is done, from 0 to 1. */
  turn: Turn | undefined;
  progress: number;
  /** How the viewer has turned the picture, in quarter turns. */
  yaw: number;
  pitch: number;
}

const EYE: Vector = [0, 0, 15];
/** How many units fit across the canvas. */
const FIELD = 5.5;
const PLASTIC = "#17191d";
const STICKER = { half: 0.44, radius: 0.12 };

/** The outline of a square with round corners, around the origin. */
const OUTLINE = [0, 1, 2, 3].flatMap((corner) =>
  [0, 1, 2, 3, 4].map((step): [number, number] => {
    const [towards, angle] = [((corner + 0.5) * Math.PI) / 2, ((corner + step / 4) * Math.PI) / 2];
    const reach = (STICKER.half - STICKER.radius) * Math.SQRT2;
    return [
      reach * Math.cos(towards) + STICKER.radius * Math.cos(angle),
      reach * Math.sin(towards) + STICKER.radius * Math.sin(angle),
    ];
  }),
);

const CORNERS: [number, number][] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function draw(context: CanvasRenderingContext2D, pose: Pose): void {
  const { width, height } = context.canvas;
  const scale = Math.min(width, height) / FIELD;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2, height / 2);
  context.lineJoin = "round";
  context.lineWidth = 0.06;
  context.strokeStyle = PLASTIC;

  const axis: Vector = pose.turn ? axisOf(pose.turn) : [0, 1, 0];
  const viewed = (point: Vector) => turned(turned(point, [0, 1, 0], pose.yaw), [1, 0, 0], -pose.pitch);
  const eyeAlongAxis = dot(viewed(axis), EYE);
  const distance = (layer: number) => Math.abs(eyeAlongAxis - (1 - layer));
  for (const layer of [0, 1, 2].sort((a, b) => distance(b) - distance(a))) {
    const quarters = (pose.turn?.quarters[layer] ?? 0) * pose.progress;
    drawLayer(context, pose.stickers, axis, layer, (point) => viewed(turned(point, axis, quarters)));
  }
}

function drawLayer(
  context: CanvasRenderingContext2D,
  stickers: string,
  axis: Vector,
  layer: number,
  placed: (point: Vector) => Vector,
): void {
  const trace = (points: Vector[], paint: string) => {
    context.beginPath();
    for (const [x, y, z] of points.map(placed))
      context.lineTo((x * EYE[2]) / (EYE[2] - z), (y * EYE[2]) / (EYE[2] - z));
    context.closePath();
    context.fillStyle = paint;
    context.fill();
  };
  const reach = (direction: Vector) => (dot(direction, axis) === 0 ? 1.5 : 0.5);
  for (const face of FACES) {
    const { normal, across, down } = face;
    const middle = moved(moved(ORIGIN, axis, 1 - layer), normal, reach(normal));
    if (dot(placed(normal), moved(EYE, placed(middle), -1)) <= 0) continue;
    const corner = ([x, y]: [number, number]) =>
      moved(moved(middle, across, x * reach(across)), down, y * reach(down));
    trace(CORNERS.map(corner), PLASTIC);
    context.stroke();
    for (const [place, { face: own, centre }] of STICKERS.entries()) {
      if (own === face && layerOf(centre, axis) === layer) {
        const outline = OUTLINE.map(([x, y]) => moved(moved(centre, across, x), down, y));
        trace(outline, faceOf(stickers[place])?.paint ?? PLASTIC);
      }
    }
  }
}
