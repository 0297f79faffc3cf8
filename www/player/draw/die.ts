// The die as a real cube. Axes: x to the right, y to the front, z up; a square's side is 1.

import type { Pose } from "../../engine";
import type { Pen, Point } from "./pen";
import type { Tumble } from "./scene";

type Vector = [x: number, y: number, z: number];

const SIDE = 0.56;
/** The eye is above the board, towards its front and right. The board itself is not foreshortened. */
const EYE: Vector = [0.32, 0.5, 1];
const LIGHT: Vector = [-0.2, 0.42, 0.885];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const opposite = (face: number): number => 7 - face;

function normalOf({ top, front, right }: Pose, face: number): Vector {
  const sign = (axis: number): number => Number(face === axis) - Number(face === opposite(axis));
  return [sign(right), sign(front), sign(top)];
}

/** A face's pips line up with two other faces, so they turn with the cube and never jump. */
export function axesOf(pose: Pose, face: number, flatten: (axis: Vector) => Point): [Point, Point] {
  const pair = Math.min(face, opposite(face));
  return [flatten(normalOf(pose, (pair % 3) + 1)), flatten(normalOf(pose, ((pair + 1) % 3) + 1))];
}

/** The pips of a face whose corners are at ±1. */
export function drawPips(pen: Pen, face: number): void {
  const pairs: Point[] = [
    [0.5, -0.5],
    [0.5, 0.5],
    [0.5, 0],
  ];
  if (face % 2) pen.disc([0, 0], face === 1 ? 0.27 : 0.18);
  for (const [x, y] of pairs.slice(0, face >> 1)) {
    pen.disc([x, y], 0.18);
    pen.disc([-x, -y], 0.18);
  }
}

/** `x` and `y` are the centre of the square that it rolls from; `scale` shrinks the die alone. */
export function drawDie(pen: Pen, { from, to, progress }: Tumble, [x, y]: Point, cell: number, scale: number): void {
  const { context, palette } = pen;
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const [sin, cos] = [Math.sin((progress * Math.PI) / 2), Math.cos((progress * Math.PI) / 2)];
  const half = (SIDE * scale * cell) / 2;
  const tip = ([a, b, z]: Vector): Vector => {
    const ahead = a * dx + b * dy;
    const gain = ahead * (cos - 1) + z * sin;
    return [a + dx * gain, b + dy * gain, z * cos - ahead * sin];
  };
  const project = ([a, b, z]: Vector): Point => [(a - EYE[0] * z) * half, (b - EYE[1] * z) * half];

  // It pivots on its edge. It is smaller than a square, so the edge slides the rest of the way.
  const travel = half * (1 - cos + sin) + (cell - 2 * half) * progress;
  const ground: Point = [x + dx * travel + EYE[0] * half, y + dy * travel + EYE[1] * half];
  const lift = project([0, 0, cos + sin]);
  for (const spread of [2.15, 2.35, 2.55]) {
    pen.fill("#000", 0.09, () =>
      pen.tile([ground[0] + half * 0.05, ground[1] - half * 0.05], half * spread, half * 0.5),
    );
  }

  const normal = (face: number): Vector => tip(normalOf(from, face));
  const faces = [1, 2, 3, 4, 5, 6].filter((face) => dot(normal(face), EYE) > 0.01);
  const onEachFace = (draw: (face: number) => void): void => {
    for (const face of faces) {
      const [middle, [u, v]] = [project(normal(face)), axesOf(from, face, (axis) => project(tip(axis)))];
      context.save();
      context.transform(...u, ...v, ground[0] + lift[0] + middle[0], ground[1] + lift[1] + middle[1]);
      draw(face);
      context.restore();
    }
  };
  const shade = (shape: () => void, darkness: number): void => {
    pen.fill(palette.die, 1, shape);
    pen.fill("#000", darkness, shape);
  };
  onEachFace(() => shade(() => pen.tile([0, 0], 2.04, 0.12), 0.36));
  onEachFace((face) => {
    shade(() => pen.tile([0, 0], 1.94, 0.3), 0.3 * Math.max(0, 0.885 - dot(normal(face), LIGHT)));
    pen.fill(palette.pip, 1, () => drawPips(pen, face));
  });
}
