// The entries of the present walk into some squares: the stack that a program keeps for each square.

import type { Direction, Position } from "../../engine";
import { at, type Pose, poseAt, rollsOf, wayBetween } from "../../engine/grid";
import type { MazeMode } from "./mode";

/** Only this many rolls before and after the current one are examined. */
const REACH = 1200;
/** If more squares than this are entered twice, the most recent ones are listed. */
const MOST_SQUARES = 4;
const MOST_HIGHLIGHTS = 12;

export interface Entry {
  roll: number;
  way: Direction;
  pose: Pose;
  isCurrent: boolean;
}

export type Visits = [square: string, entries: Entry[]];

export function visitsAt(mode: MazeMode, step: number, highlights: Position[]): Visits[] {
  const { walk, depth } = mode.explored(step);
  const all = new Map<string, Entry[]>();
  for (let roll = Math.max(1, depth - REACH); roll <= Math.min(rollsOf(walk), depth + REACH); roll++) {
    const pose = poseAt(walk, roll);
    const way = wayBetween(poseAt(walk, roll - 1), pose) ?? "up";
    const entries = all.get(at(pose)) ?? [];
    all.set(at(pose), entries);
    entries.push({ roll, way, pose, isCurrent: roll === depth });
  }
  const soFar = (square: string): Visits => [square, all.get(square)?.filter(({ roll }) => roll <= depth) ?? []];
  const highlighted = highlights.slice(0, MOST_HIGHLIGHTS).map(at);
  if (highlighted.length) return highlighted.map(soFar);
  const repeated = [...all].flatMap(([square, { length }]) => (length > 1 ? [soFar(square)] : []));
  const latest = ([, entries]: Visits): number => entries.at(-1)?.roll ?? 0;
  const listed = [...repeated].sort((a, b) => latest(b) - latest(a)).slice(0, MOST_SQUARES);
  return repeated.filter((visits) => listed.includes(visits));
}

/** The number of rows to reserve, so that the figure's height never changes. */
export function visitRows(mode: MazeMode, highlights: Position[]): number {
  const isKnown = highlights.length || (mode.playsItself && rollsOf(mode.explored(0).walk) === mode.length);
  return isKnown ? visitsAt(mode, 0, highlights).length : MOST_SQUARES;
}

export function entryText({ roll, way, pose }: Entry): [roll: string, rest: string] {
  return [`${roll}`, ` ${{ up: "↑", down: "↓", left: "←", right: "→" }[way]} ${pose.top}·${pose.front}`];
}
