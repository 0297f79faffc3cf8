import type { Pose } from "../../engine";
import { axesOf, drawPips, opposite } from "./die";
import type { Pen } from "./pen";

/** From one face's centre to the next, where a face's side is 2. */
const PITCH = 2.75;

/** The die unfolded about its top, in a square of `size`. Each arrow is the roll that brings its face up. */
export function drawNet(pen: Pen, pose: Pose, size: number): void {
  const { context, palette } = pen;
  const { top, front, right } = pose;
  const unit = size / (2 * PITCH + 2);
  const flaps: [face: number, dx: number, dy: number][] = [
    [top, 0, 0],
    [opposite(front), 0, -1],
    [front, 0, 1],
    [opposite(right), -1, 0],
    [right, 1, 0],
  ];
  for (const [face, dx, dy] of flaps) {
    const isTop = face === top;
    const [u, v] = axesOf(pose, face, ([x, y, z]) => [x - z * dx, y - z * dy]);
    context.save();
    context.transform(unit, 0, 0, unit, size / 2 + dx * PITCH * unit, size / 2 + dy * PITCH * unit);
    pen.fill(palette.muted, 1, () => pen.arrowhead([-1.34 * dx, -1.34 * dy], [-dx, -dy], 0.27));
    context.transform(...u, ...v, 0, 0);
    pen.fill(palette.die, isTop ? 1 : 0.2, () => pen.tile([0, 0], 2, 0.34));
    pen.fill(isTop ? palette.pip : palette.text, 1, () => drawPips(pen, face));
    context.restore();
  }
}
