// The die unfolded about its top.

import type { Faces } from "../../engine/grid";
import { axesOf, opposite, pips } from "./die";
import type { Size } from "./painter";
import type { Pen } from "./pen";
import type { Point } from "./projection";
import { nearestPose, type Tumble } from "./scene";

/** In pixels: the room for a face's name above or below the net. */
export const NAME_HEIGHT = 18;

/** A face, and how many places right of and below the top it lies. */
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

/** During a roll, the faces in line with it slide one place on. A whole net has the bottom too, and names the faces. */
export function drawNet(pen: Pen, tumble: Tumble, { width, height }: Size, isWhole: boolean): void {
  const { palette } = pen;
  const { from, to, progress } = tumble;
  const pose = nearestPose(tumble);
  const [, comesRight = 0, comesDown = 0] = flapsOf(from).find(([face]) => face === to.top) ?? [];
  const slide = Math.round(progress) - progress;
  const pitch = isWhole ? Math.min(width / 4, (height - 2 * NAME_HEIGHT) / 3) : width / 3;
  const centreOf = (dx: number, dy: number): Point => [
    width / 2 + (isWhole ? dx - 0.5 : dx) * pitch,
    height / 2 + dy * pitch,
  ];
  flapsOf(pose)
    .slice(0, isWhole ? 6 : 5)
    .forEach(([face, dx, dy], place) => {
      const slides = dx < 2 && !(dx * comesDown || dy * comesRight);
      const right = slides ? dx + slide * comesRight : dx;
      const down = slides ? dy + slide * comesDown : dy;
      const distance = Math.hypot(right, down);
      // A face fades as it slides off the net's end, and reddens as it becomes the top.
      const opacity = slides ? Math.min(1, 3 - 2 * distance) : 1;
      const topness = Math.max(0, 1 - distance);
      const axes = axesOf(pose, face).flatMap(([x, y, z]) => (dx > 1 ? [-x, y] : [x - z * dx, y - z * dy]));
      pen.isolated(() => {
        pen.transform(pitch * 0.46, 0, 0, pitch * 0.46, ...centreOf(right, down));
        pen.transform(...(axes as [number, number, number, number]), 0, 0);
        pen.fill(palette.die, opacity * (0.2 + 0.8 * topness), () => pen.box([0, 0], 2));
        pen.fill(topness > 0.5 ? palette.pip : palette.text, opacity, () => pips(pen, face));
      });
      if (!isWhole) return;
      const [x, y] = centreOf(dx, dy);
      pen.font(palette.muted, 12);
      pen.text(pen.words.sides[place] ?? "", [x, y + (dy < 0 ? -1 : 1) * (pitch / 2 + 8)]);
    });
}
