import type { Direction, Pose } from "../engine";
import { drawPips, opposite } from "./die";
import type { Pen } from "./pen";
import { STEPS } from "./scene";

/** The die unfolded about its top, in a square of `size`. Each arrow is the roll that brings its face up. */
export function drawNet(pen: Pen, { top, front, right }: Pose, size: number): void {
  const { context, palette } = pen;
  const PITCH = 2.75;
  const face = (number: number, x: number, y: number, isTop: boolean): void => {
    context.translate(x, y);
    pen.fill(palette.die, isTop ? 1 : 0.2, () => pen.tile([0, 0], 2, 0.34));
    pen.fill(isTop ? palette.pip : palette.text, 1, () => drawPips(pen, number));
    context.translate(-x, -y);
  };
  const unit = size / (2 * PITCH + 2);
  context.save();
  context.transform(unit, 0, 0, unit, size / 2, size / 2);
  face(top, 0, 0, true);
  const flaps: [Direction, number][] = [
    ["up", opposite(front)],
    ["down", front],
    ["left", opposite(right)],
    ["right", right],
  ];
  for (const [side, number] of flaps) {
    const { row, column } = STEPS[side];
    face(number, column * PITCH, row * PITCH, false);
    pen.fill(palette.muted, 1, () => pen.arrowhead([column * 1.41, row * 1.41], [-column, -row], 0.27));
  }
  context.restore();
}
