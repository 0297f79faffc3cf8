// The walk as a ribbon through the centres of its squares. A roll that is made again adds no line.

import { poseAt, rollsOf } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point } from "./projection";
import { placeOf, type Trail } from "./scene";
import { isNear, type View } from "./view";

/** In squares. */
const WIDTH = 0.38;
/** In rolls. A short walk is shown whole, and a longer one only so far behind and ahead of the die. */
const SHORT = 48;
const BEHIND = 18;
const AHEAD = 6;
/** The last rolls are darker than the others. */
const RECENT = 6;
/** A walk that is over is shown whole, up to this many rolls. */
export const LONGEST_WHOLE = 500;

export function drawRibbon(pen: Pen, { projection, area }: View, trail: Trail, colour = pen.palette.accent): void {
  const { poses, rolled, showsAhead, isWhole } = trail;
  const { cell } = projection.eye;
  const rolls = rollsOf(poses);
  const current = Math.ceil(rolled);
  const progress = rolled - current + 1;
  const [behind, ahead] = rolls > SHORT ? [BEHIND, AHEAD] : [SHORT, SHORT];
  const along = (roll: number, progress: number): Point =>
    projection.near(placeOf({ from: poseAt(poses, roll - 1), to: poseAt(poses, roll), progress }));
  const inSight = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, place) => first + place).filter(
      (roll) => roll >= 1 && roll <= rolls && isNear(area, poseAt(poses, roll)),
    );
  const latest = (count: number): number[] => inSight(current - count + 1, current);

  const drawBand = (some: number[], strength: number): void => {
    const shape = (): void => {
      for (const roll of some) pen.line([along(roll, 0), along(roll, roll === current ? progress : 1)]);
    };
    // An opaque base gives the band one colour, whatever lies under it.
    pen.stroke(pen.palette.background, 1, cell * WIDTH, shape);
    pen.stroke(colour, strength, cell * WIDTH, shape);
  };
  // Each arrow stands just past the border that its roll crosses, so that those of out and back do not overlap.
  const drawArrows = (some: number[], strength: number): void =>
    pen.fill(colour, strength, () => {
      for (const roll of some) pen.arrowhead(along(roll, 0.58), along(roll, 1), 1.5 + cell * 0.07);
    });

  // The way ahead is three dots across each border, clear of the digits.
  pen.fill(colour, 0.55, () => {
    for (const roll of showsAhead ? inSight(current + 1, current + ahead) : [])
      for (const share of [0.37, 0.5, 0.63]) pen.disc(along(roll, share), 0.5 + cell * 0.018);
  });
  drawBand(latest(isWhole ? LONGEST_WHOLE : behind), 0.2);
  drawBand(latest(RECENT), 0.32);
  const crossed = (roll: number): boolean => roll < current || progress > 0.7;
  drawArrows(latest(behind).filter(crossed), 0.5);
  drawArrows(latest(RECENT).filter(crossed), 1);
}
