import type { Faces } from "../../engine/grid";
import { axesOf, opposite, pips } from "./die";
import type { Pen } from "./pen";
import type { Point } from "./projection";

/** From the middle of a face to that of the next, in half faces. */
const PITCH = 2.7;

type Flap = [face: number, dx: number, dy: number];

function flapsOf({ top, front, right }: Faces): Flap[] {
  return [
    [top, 0, 0],
    [opposite(front), 0, -1],
    [opposite(right), -1, 0],
    [right, 1, 0],
    [front, 0, 1],
    [opposite(top), 2, 0],
  ];
}

function drawFlap(pen: Pen, faces: Faces, [face, dx, dy]: Flap, centre: Point, unit: number): void {
  const { context, palette } = pen;
  const isTop = face === faces.top;
  const [u, v] = axesOf(faces, face).map(([x, y, z]): Point => (dx > 1 ? [-x, y] : [x - z * dx, y - z * dy])) as [
    Point,
    Point,
  ];
  pen.isolated(() => {
    context.transform(unit, 0, 0, unit, ...centre);
    context.transform(...u, ...v, 0, 0);
    pen.fill(palette.die, isTop ? 1 : 0.2, () => pen.box([0, 0], 2));
    pen.fill(isTop ? palette.pip : palette.text, 1, () => pips(pen, face));
  });
}

/** The die unfolded about its top, in a square of this size. Each arrow is the roll that brings a face up. */
export function drawNet(pen: Pen, faces: Faces, size: number): void {
  const unit = size / (2 * PITCH + 2);
  for (const flap of flapsOf(faces).slice(0, 5)) {
    const [, dx, dy] = flap;
    const out = (share: number): Point => [size / 2 + dx * share * unit, size / 2 + dy * share * unit];
    drawFlap(pen, faces, flap, out(PITCH), unit);
    if (dx || dy) pen.fill(pen.palette.muted, 1, () => pen.arrowhead(out(1.4), out(0), unit * 0.3));
  }
}

/** All six faces, with their names, in the middle of a box. */
export function drawWholeNet(pen: Pen, faces: Faces, width: number, height: number): void {
  const { back, left, right, front, bottom } = pen.words.sides;
  const pitch = Math.min(width / 4, (height - 36) / 3);
  flapsOf(faces).forEach((flap, place) => {
    const [, dx, dy] = flap;
    const x = width / 2 + (dx - 0.5) * pitch;
    const y = height / 2 + dy * pitch;
    drawFlap(pen, faces, flap, [x, y], pitch * 0.46);
    pen.font(pen.palette.muted, 12);
    pen.text(["", back, left, right, front, bottom][place] ?? "", [x, y + (dy < 0 ? -1 : 1) * (pitch / 2 + 8)]);
  });
}
