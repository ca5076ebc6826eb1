// From where the puzzle is seen. The viewer can turn it, and a scene can ask for a face to be shown.

import type { Solid } from "./solid";
import { dot, moved, type Vector } from "./space";

/** How the picture is turned, in degrees. */
export interface View {
  yaw: number;
  pitch: number;
}

/** A key turns the view by so many degrees, and a drag by so many for each pixel. */
const DEGREES = { key: 15, pixel: 0.64 };
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const GLIDE_MILLISECONDS = 600;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The view that brings this direction to the viewer. */
const viewFrom = ([x, y, z]: Vector): View => ({
  yaw: (Math.atan2(x, z) * 180) / Math.PI,
  pitch: (Math.atan2(y, Math.hypot(x, z)) * 180) / Math.PI,
});

/** A face is shown a little from the usual side, so that the stickers round it are seen too. */
function viewOf({ mesh }: Solid, face: string | null): View {
  const normal = mesh.faces.find(({ name }) => name === face)?.normal;
  if (!normal) return viewFrom(mesh.eye);
  return viewFrom(
    moved(normal, moved(mesh.eye, normal, -dot(mesh.eye, normal)), 0.75 / Math.hypot(...mesh.eye)),
  );
}

export class Camera {
  /** How the viewer has turned the picture, if at all. */
  private chosen: View | null = null;
  /** The face that is shown, the view from which the picture set out to it, and when that was. */
  private glide: { face: string | null; from: View | null; time: number } = {
    face: null,
    from: null,
    time: 0,
  };
  private latest: View | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly repaint: () => void,
  ) {
    canvas.onpointerdown = ({ pointerId }) => canvas.setPointerCapture(pointerId);
    canvas.onpointermove = ({ pointerId, movementX, movementY }) => {
      if (canvas.hasPointerCapture(pointerId))
        this.turn(-movementX * DEGREES.pixel, movementY * DEGREES.pixel);
    };
    canvas.ondblclick = () => this.reset();
    canvas.onkeydown = (event) => {
      const direction = KEYS[event.key];
      if (direction) this.turn(direction[0] * DEGREES.key, direction[1] * DEGREES.key);
      else if (event.key === "Home") this.reset();
      else return;
      event.preventDefault();
    };
  }

  reset(): void {
    this.chosen = null;
    this.repaint();
  }

  /** Turns smoothly to this face, or back to the usual view. */
  show(face: string | null): void {
    if (face === this.glide.face) return;
    this.glide = { face, from: prefersStillness() ? null : this.latest, time: performance.now() };
    this.reset();
  }

  /** The view for the picture that is being painted. While it glides, it asks for the next one. */
  view(solid: Solid): View {
    const { face, from, time } = this.glide;
    const [to, part] = [viewOf(solid, face), (performance.now() - time) / GLIDE_MILLISECONDS];
    this.latest = this.chosen ?? to;
    if (from && part < 1 && !this.chosen) {
      const between = (start: number, end: number) =>
        start + ((end - start) * (1 - Math.cos(part * Math.PI))) / 2;
      this.latest = { yaw: between(from.yaw, to.yaw), pitch: between(from.pitch, to.pitch) };
      requestAnimationFrame(this.repaint);
    }
    return this.latest;
  }

  private turn(yaw: number, pitch: number): void {
    if (!this.latest) return;
    const before = this.chosen ?? this.latest;
    this.chosen = { yaw: before.yaw + yaw, pitch: Math.max(-90, Math.min(90, before.pitch + pitch)) };
    this.repaint();
  }
}
