// The die as a rounded cube. Axes: x to the right, y to the front, z up.

import { FACES, type Faces } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point, Projection } from "./projection";
import type { Tumble } from "./scene";

export type Vector = [x: number, y: number, z: number];

/** From a point about the die to the screen. The die's half side is 1, and it stands on z = 0. */
export type Lens = (point: Vector) => Point;

/** In squares: half the die's side, and how far it stands towards the front and the right, to keep off its neighbours' digits. */
export const DIE = 0.36;
export const OFFSET = 0.07;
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
function swing(progress: number): { ahead: number; height: number } {
  const angle = (progress * Math.PI) / 2;
  return { ahead: 1 - Math.cos(angle) + Math.sin(angle), height: Math.cos(angle) + Math.sin(angle) };
}

/** The lens for a die on the board. It turns over its edge, and meanwhile that edge crosses the gap between the two tiles. */
export function lensOnBoard(projection: Projection, { from, to, progress }: Tumble): Lens {
  const travel = DIE * swing(progress).ahead + (1 - 2 * DIE) * progress;
  const right = OFFSET + (to.column - from.column) * travel;
  const down = OFFSET + (to.row - from.row) * travel;
  return ([x, y, z]) => projection.near(from, right + x * DIE, down + y * DIE, z * DIE);
}

/** Draws with the canvas laid on a plane in space, so that ±1 is at the ends of `across` and `along`. */
function onPlane(pen: Pen, centre: Point, across: Point, along: Point, draw: () => void): void {
  const [x, y] = centre;
  pen.isolated(() => {
    pen.transform(across[0] - x, across[1] - y, along[0] - x, along[1] - y, x, y);
    draw();
  });
}

/** The shadow falls to the right. As the die rises on its edge, the shadow moves further out, and grows larger and fainter. */
function drawShadow(pen: Pen, lens: Lens, height: number): void {
  const [x, y, size] = [0.5 * height - 0.35, 0.25 * height - 0.15, 1.25 + 0.25 * height];
  onPlane(pen, lens([x, y, 0]), lens([x + size, y, 0]), lens([x, y + size, 0]), () => pen.shadow(1 / height));
}

interface Side {
  face: number;
  normal: Vector;
  /** Projects a point that is given along the face's normal and its two axes. */
  point(out: number, across: number, along: number): Point;
  /** On the screen. It is negative if the face looks away. */
  area: number;
}

/** The die's six faces, `progress` of the way through tipping along `[dx, dy]`, a unit vector on the ground. */
export function sidesOf(lens: Lens, faces: Faces, [dx, dy]: Point, progress: number): Side[] {
  const sin = Math.sin((progress * Math.PI) / 2);
  const cos = Math.cos((progress * Math.PI) / 2);
  const { height } = swing(progress);
  const tip = ([x, y, z]: Vector): Vector => {
    const ahead = x * dx + y * dy;
    const gain = ahead * (cos - 1) + z * sin;
    return [x + dx * gain, y + dy * gain, z * cos - ahead * sin];
  };

  return FACES.map((face) => {
    const normal = tip(normalOf(faces, face));
    const [u, v] = axesOf(faces, face).map(tip) as [Vector, Vector];
    const point = (out: number, across: number, along: number): Point => {
      const part = (axis: 0 | 1 | 2): number => normal[axis] * out + u[axis] * across + v[axis] * along;
      return lens([part(0), part(1), part(2) + height]);
    };
    const [x, y] = point(1, 0, 0);
    const across = point(1, 1, 0);
    const along = point(1, 0, 1);
    const area = ((across[0] - x) * (along[1] - y) - (across[1] - y) * (along[0] - x)) * dot(cross(u, v), normal);
    return { face, normal, point, area };
  });
}

export function drawDie(pen: Pen, lens: Lens, faces: Faces, way: Point, progress: number): void {
  const { palette } = pen;
  const { height } = swing(progress);
  const sides = sidesOf(lens, faces, way, progress);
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
