// A long walk that is over. Its ribbon would cover itself, so it is a thin line, as on a map of a metro: each straight
// run has a lane of its own, the line grows darker towards its end, and some rolls carry their number.

import { at, type Pose, poseAt, rollsOf, wayBetween } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point } from "./projection";
import { LONGEST_WHOLE } from "./ribbon";
import type { Trail } from "./scene";
import type { View } from "./view";

/** In rolls: a shorter walk can be followed on its ribbon. */
const SHORTEST = 30;
/** In pixels: the board has one number for about so much of its width. */
const ROOM_PER_NUMBER = 24;
/** In squares: how far beside the digits each lane runs. */
const LANES = [0.25, -0.25, 0.33, -0.33, 0.41, -0.41, 0.17, -0.17];

export function isTangled({ poses, isWhole }: Trail): boolean {
  return Boolean(isWhole) && rollsOf(poses) >= SHORTEST;
}

interface Roll {
  from: Pose;
  to: Pose;
  number: number;
  /** The same for every roll between these two squares. */
  border: string;
  /** Its lane: how far right of and below the middle of the squares it runs. */
  right: number;
  down: number;
}

function rollsInLanes({ poses }: Trail): Roll[] {
  const first = Math.max(0, rollsOf(poses) - LONGEST_WHOLE);
  const rolls = Array.from({ length: rollsOf(poses) - first }, (_, place) => {
    const [from, to] = [poseAt(poses, first + place), poseAt(poses, first + place + 1)];
    const border = [at(from), at(to)].sort().join();
    return { from, to, border, way: wayBetween(from, to), number: first + place + 1, right: 0, down: 0 };
  });
  const taken = new Set<string>();
  for (let start = 0, end = 0; start < rolls.length; start = end) {
    while (rolls[end]?.way === rolls[start]?.way) end++;
    const run = rolls.slice(start, end);
    const lane = LANES.find((lane) => run.every(({ border }) => !taken.has(border + lane))) ?? 0;
    for (const roll of run) {
      taken.add(roll.border + lane);
      roll[roll.from.row === roll.to.row ? "down" : "right"] = lane;
    }
  }
  return rolls;
}

export function drawThread(pen: Pen, { projection, area }: View, trail: Trail): void {
  const { accent, background } = pen.palette;
  const { cell } = projection.eye;
  const rolls = rollsInLanes(trail);
  const width = 0.8 + cell * 0.025;
  const middles = rolls.map((roll, place): Point => {
    const { from, to, right, down } = roll;
    const [before = roll, after = roll] = [rolls[place - 1], rolls[place + 1]];
    // A run begins and ends on the lane of the one that crosses it.
    const start = projection.near(from, before.right || right, before.down || down);
    const ends = [
      projection.near(from, right || before.right, down || before.down),
      projection.near(to, right || after.right, down || after.down),
    ];
    const middle = projection.near(from, (to.column - from.column) / 2 + right, (to.row - from.row) / 2 + down);
    const strength = 0.35 + (0.65 * place) / rolls.length;
    pen.stroke(accent, strength, width, () => pen.line([start, ...ends]));
    pen.fill(accent, strength, () => pen.arrowhead(middle, projection.near(to, right, down), 1.2 + width * 1.3));
    return middle;
  });
  const every = 5 * Math.ceil((rolls.length * ROOM_PER_NUMBER) / (cell * (area.right - area.left + 1)) / 5);
  const size = Math.max(8, cell * 0.18);
  const widthOf = (number: number): number => size * (0.4 + 0.68 * `${number}`.length);
  // The centre and the width of each label so far. The die and the start's label are at the walk's end.
  const end = projection.near(poseAt(trail.poses, rollsOf(trail.poses)));
  const placed = [-0.5, 0, 0.5].map((down): [Point, number] => [[end[0], end[1] + down * cell], cell * 1.3]);
  let due = 0;
  rolls.forEach(({ number }, place) => {
    const middle = middles[place] as Point;
    const overlaps = ([[x, y], width]: [Point, number]): boolean =>
      Math.abs(x - middle[0]) < (width + widthOf(number)) / 2 + 3 && Math.abs(y - middle[1]) < size * 1.2 + 3;
    if (number < due || placed.some(overlaps)) return;
    placed.push([middle, widthOf(number)]);
    due = number - (number % every) + every;
    pen.fill(accent, 1, () => pen.box(middle, widthOf(number), size * 1.2));
    pen.font(background, size, 700);
    pen.text(number, middle);
  });
}
