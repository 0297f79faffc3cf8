// The die as a rounded cube. Axes: x to the right, y to the front, z up.

import { FACES, type Faces } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point } from "./projection";

export type Vector = [x: number, y: number, z: number];

/** From a point about the die to the screen. The die's half side is 1, and it stands on z = 0. */
export type Lens = (point: Vector) => Point;

const LIGHT: Vector = [-0.36, 0.3, 0.88];
/** The radius of its edges. */
const BEVEL = 0.2;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

export const opposite = (face: number): number => 7 - face;

function normalOf({ top, front, right }: Faces, face: number): Vector {
  const sign = (axis: number): number => Number(face === axis) - Number(face === opposite(axis));
  return [sign(right), sign(front), sign(top)];
}

/** A face's pips line up with two other faces, so they turn with the cube and never jump. */
export function axesOf(faces: Faces, face: number): [Vector, Vector] {
  const pair = Math.min(face, opposite(face));
  return [normalOf(faces, (pair % 3) + 1), normalOf(faces, ((pair + 1) % 3) + 1)];
}

/** The pips of a face whose corners are at ±1. */
export function pips(pen: Pen, face: number): void {
  const pairs: Point[] = [
    [0.52, -0.52],
    [0.52, 0.52],
    [0.52, 0],
  ];
  if (face % 2) pen.disc([0, 0], face === 1 ? 0.3 : 0.2);
  for (const [x, y] of pairs.slice(0, face >> 1)) {
    pen.disc([x, y], 0.2);
    pen.disc([-x, -y], 0.2);
  }
}

/** How far the centre of a cube of half side 1 has moved, and how high it is, as it tips over an edge. */
export function swing(progress: number): { ahead: number; height: number } {
  const angle = (progress * Math.PI) / 2;
  return { ahead: 1 - Math.cos(angle) + Math.sin(angle), height: Math.cos(angle) + Math.sin(angle) };
}

/** Draws with the canvas laid on a plane in space, so that ±1 is at the ends of `across` and `along`. */
function onPlane(pen: Pen, centre: Point, across: Point, along: Point, draw: () => void): void {
  const [x, y] = centre;
  pen.isolated(() => {
    pen.context.transform(across[0] - x, across[1] - y, along[0] - x, along[1] - y, x, y);
    draw();
  });
}

/** The shadow fades outwards, and is fainter while the die is lifted. */
function drawShadow(pen: Pen, lens: Lens, height: number): void {
  const x = -LIGHT[0] * height * 0.5;
  onPlane(pen, lens([x, 0.1, 0]), lens([x + 1, 0.1, 0]), lens([x, 1.1, 0]), () => {
    const fading = pen.context.createRadialGradient(0, 0, 0.7, 0, 0, 1.6);
    fading.addColorStop(0, "#0008");
    fading.addColorStop(0.6, "#0002");
    fading.addColorStop(1, "#0000");
    pen.fill(fading, 1 / height, () => pen.disc([0, 0], 1.6));
  });
}

/** The die, `progress` of the way through tipping along `way`, a unit vector on the ground. */
export function drawDie(pen: Pen, lens: Lens, faces: Faces, [dx, dy]: Point, progress: number): void {
  const { palette } = pen;
  const sin = Math.sin((progress * Math.PI) / 2);
  const cos = Math.cos((progress * Math.PI) / 2);
  const { height } = swing(progress);
  const tip = ([x, y, z]: Vector): Vector => {
    const ahead = x * dx + y * dy;
    const gain = ahead * (cos - 1) + z * sin;
    return [x + dx * gain, y + dy * gain, z * cos - ahead * sin];
  };

  const sides = FACES.map((face) => {
    const normal = tip(normalOf(faces, face));
    const [u, v] = axesOf(faces, face).map(tip) as [Vector, Vector];
    const point = (out: number, across: number, along: number): Point => {
      const part = (axis: 0 | 1 | 2): number => normal[axis] * out + u[axis] * across + v[axis] * along;
      return lens([part(0), part(1), part(2) + height]);
    };
    const [x, y] = point(1, 0, 0);
    const across = point(1, 1, 0);
    const along = point(1, 0, 1);
    // A face that looks away from the eye is drawn mirrored, and so has a negative area.
    const area = ((across[0] - x) * (along[1] - y) - (across[1] - y) * (along[0] - x)) * dot(cross(u, v), normal);
    return { face, normal, point, area };
  });
  const unit = Math.hypot(
    ...(lens([1, 0, height]).map((part, axis) => part - (lens([0, 0, height])[axis] ?? 0)) as Point),
  );
  const visible = sides.filter(({ area }) => area > 0.04 * unit * unit);

  drawShadow(pen, lens, height);
  // A thick line round a smaller cube is the outline of a rounded one.
  const core = 1 - BEVEL;
  const body = (): void => {
    for (const { point } of sides.filter(({ area }) => area > 0)) {
      pen.polygon(
        [point(core, core, core), point(core, core, -core), point(core, -core, -core), point(core, -core, core)],
        0,
      );
    }
  };
  pen.stroke(palette.die, 1, 2 * BEVEL * unit, body);
  pen.stroke("#000", 0.2, 2 * BEVEL * unit, body);
  for (const { face, normal, point } of visible.sort((a, b) => a.area - b.area)) {
    const light = dot(normal, LIGHT) - 0.7;
    const flat = (): void => pen.box([0, 0], 2, 2, 0.42);
    onPlane(pen, point(0.94, 0, 0), point(0.94, 0.86, 0), point(0.94, 0, 0.86), () => {
      pen.fill(palette.die, 1, flat);
      pen.fill(light > 0 ? "#fff" : "#000", Math.min(0.4, Math.abs(light) * 0.33), flat);
      pen.fill(palette.pip, 1, () => pips(pen, face));
    });
  }
}
