// The walk as one line. It keeps to the right, so that out and back never overlap.

import type { Poses } from "../../engine";
import { poseAt, rollsOf } from "../../engine/grid";
import { between, type Pen } from "./pen";
import type { Point } from "./projection";
import { type Trail, tipAt } from "./scene";
import { isNear, type View } from "./view";

/** In squares, right of the middle. A roll that is made again takes the next lane. */
const LANES = [0.3, 0.38, 0.23];
/** Lanes are given out this far into a walk. */
const LANED_ROLLS = 5000;
/** A walk this short is shown whole. In a longer one, only the recent rolls are bold. */
const SHORT = 48;
const LONGEST_WHOLE = 500;
const RECENT = 18;
/** Rolls further back than this are not drawn. */
const REACH = 120;
/** The bold part fades in this many shades. */
const SHADES = 3;
/** In pixels: squares of this size have room for the numbers of the rolls. */
const NUMBERED_CELL = 52;

const laneCache = new WeakMap<Poses, number[]>();

function edgeOf(poses: Poses, roll: number): string {
  const from = poseAt(poses, roll - 1);
  const to = poseAt(poses, roll);
  return [from.row, from.column, to.row, to.column].join();
}

/** The lane of each roll, from roll 1. */
function lanesOf(poses: Poses): number[] {
  let lanes = laneCache.get(poses);
  if (!lanes) {
    const passes = new Map<string, number>();
    lanes = Array.from({ length: Math.min(rollsOf(poses), LANED_ROLLS) }, (_, before) => {
      const edge = edgeOf(poses, before + 1);
      const earlier = passes.get(edge) ?? 0;
      passes.set(edge, earlier + 1);
      return LANES[earlier % LANES.length] as number;
    });
    laneCache.set(poses, lanes);
  }
  return lanes;
}

/** The trail's points on the board, as x and y. */
class TrailPoints {
  readonly #poses: Poses;
  readonly #lanes: number[];

  constructor(poses: Poses) {
    this.#poses = poses;
    this.#lanes = lanesOf(poses);
  }

  /** `share` of the way along a roll, in its lane or `aside` from the middle. */
  along(roll: number, share: number, aside = this.#lane(roll)): Point {
    const { row, column } = poseAt(this.#poses, roll - 1);
    const [dx, dy] = this.#heading(roll);
    return [column + dx * share - dy * aside, row + dy * share + dx * aside];
  }

  /** Where the line bends from one roll into the next. */
  bend(roll: number): Point[] {
    const [dx, dy] = this.#heading(roll);
    const [nextX, nextY] = this.#heading(roll + 1);
    const onward = dx * nextX + dy * nextY;
    if (onward > 0) return [this.along(roll, 0.8), this.along(roll + 1, 0.2)];
    if (onward < 0) return [this.along(roll, 1.3), this.along(roll + 1, -0.3)];
    const turnsRight = dx * nextY - dy * nextX;
    return [this.along(roll, 1 - turnsRight * this.#lane(roll + 1))];
  }

  #lane(roll: number): number {
    return this.#lanes[roll - 1] ?? (LANES[0] as number);
  }

  #heading(roll: number): Point {
    const from = poseAt(this.#poses, roll - 1);
    const to = poseAt(this.#poses, roll);
    return [to.column - from.column, to.row - from.row];
  }
}

/** A faint trail has no arrowheads or numbers. */
export function drawTrail(
  pen: Pen,
  { projection, area }: View,
  trail: Trail,
  isFaint: boolean,
  accent = pen.palette.accent,
): void {
  const { poses, time, showsAhead } = trail;
  const { background } = pen.palette;
  const { cell } = projection.eye;
  const points = new TrailPoints(poses);
  const rolls = rollsOf(poses);
  const current = Math.ceil(time);
  const progress = time === current ? 1 : tipAt(time);
  const bold = rolls <= (trail.isWhole ? LONGEST_WHOLE : SHORT) ? rolls : RECENT;
  const width = Math.max(2, cell * (isFaint ? 0.035 : 0.055));
  const onScreen = ([x, y]: Point): Point => projection.point(x, y);
  const inSight = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, place) => first + place).filter(
      (roll) => roll >= 1 && isNear(area, poseAt(poses, roll)),
    );

  /** Runs from the middle of the roll before to the middle of this one, so that the pieces meet end to end. */
  const piece = (roll: number): Point[] => [
    ...(roll > 1 ? [points.along(roll - 1, 0.5), ...points.bend(roll - 1)] : [points.along(1, 0)]),
    points.along(roll, 0.5),
  ];
  const line = (some: number[], end: Point[] = []) => {
    const runs: Point[][] = [];
    some.forEach((roll, place) => {
      if (some[place - 1] === roll - 1) runs.at(-1)?.push(...piece(roll).slice(1));
      else runs.push(piece(roll));
    });
    runs.at(-1)?.push(...end);
    return (): void => {
      for (const run of runs) pen.line(run.map(onScreen), cell * 0.1);
    };
  };

  const faded = current - bold;
  pen.stroke(accent, 0.2, width * 0.6, line(inSight(faded - REACH, faded)));
  if (showsAhead) {
    // Each roll has dots of its own, so that they stand still as the die uses them up.
    const ahead = (): void => {
      for (const roll of inSight(current + 1, Math.min(rolls, current + bold))) {
        pen.line([...piece(roll), ...(roll === rolls ? [points.along(roll, 1)] : [])].map(onScreen));
      }
    };
    pen.stroke(accent, 0.55, width * 0.6, ahead, [0, width * 1.7]);
  }
  for (let shade = 1; shade <= SHADES; shade++) {
    const limit = (level: number): number => faded + Math.round((bold * level) / SHADES);
    const some = inSight(limit(shade - 1) + 1, limit(shade));
    const opacity = (0.25 + (0.75 * shade) / SHADES) * (isFaint ? 0.5 : 1);
    // The line grows out from under the die, which hides its end.
    const isLeaving = shade === SHADES && progress < 0.5;
    const drawn = isLeaving ? some.filter((roll) => roll < current) : some;
    const end = isLeaving
      ? [...piece(current).slice(1, -1)]
      : shade === SHADES
        ? [points.along(current, progress)]
        : [];
    pen.stroke(accent, opacity, width, line(drawn, end));
    if (isFaint) continue;
    pen.fill(accent, Math.min(1, opacity + 0.2), () => {
      for (const roll of drawn)
        pen.arrowhead(onScreen(points.along(roll, 0.5)), onScreen(points.along(roll, 1)), width * 1.6 + 1);
    });
  }

  // A line in another colour is only a piece of the walk, whose rolls do not count from 1.
  if (isFaint || accent !== pen.palette.accent || cell < NUMBERED_CELL) return;
  const latest = new Map(inSight(faded + 1, current - Number(progress < 1)).map((roll) => [edgeOf(poses, roll), roll]));
  const size = Math.max(10, cell * 0.125);
  const labels = [...latest.values()].map((roll) => {
    const middle = points.along(roll, 0.5, 0);
    const aside = points.along(roll, 0.5, 1);
    const length = size * (0.5 + 0.6 * String(roll).length);
    // The numbers of a roll up and a roll down stand side by side.
    const share = Math.max(0.115, middle[1] === aside[1] ? (length / 2 + 1) / cell : 0);
    return { roll, length, point: onScreen(between(middle, aside, share)) };
  });
  pen.fill(background, 0.85, () => {
    for (const { length, point } of labels) pen.box(point, length, size * 1.15, size / 2);
  });
  pen.font(accent, size, 700);
  for (const { roll, point } of labels) pen.text(roll, point);
}
