// Points in space. The x axis points right, y up, and z at the viewer.

export type Vector = [number, number, number];

export const ORIGIN: Vector = [0, 0, 0];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** `point`, moved by `amount` in a `direction`. */
export const moved = (point: Vector, direction: Vector, amount: number): Vector => [
  point[0] + amount * direction[0],
  point[1] + amount * direction[1],
  point[2] + amount * direction[2],
];

export const distance = (a: Vector, b: Vector): number => Math.hypot(...moved(a, b, -1));

/** The unit vector that points from one point to another. */
export const towards = (from: Vector, to: Vector): Vector =>
  moved(ORIGIN, moved(to, from, -1), 1 / distance(from, to));

/** Gives the turn by some degrees about a unit `axis`, clockwise as seen from where that points. */
export function rotation(axis: Vector, degrees: number): (point: Vector) => Vector {
  const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (point) =>
    moved(
      moved(moved(ORIGIN, point, cosine), cross(point, axis), sine),
      axis,
      dot(axis, point) * (1 - cosine),
    );
}
