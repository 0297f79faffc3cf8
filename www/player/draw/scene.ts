// What a frame shows. Drawing is a pure function of this, a view and a look.

import type { Direction, Header, Pose, Position } from "../../engine";

export interface Board extends Header {
  /** Row by row, as the judge writes them. */
  squares: Int8Array;
  /** A pixel for each square; made only when a camera needs it. */
  overview(): CanvasImageSource;
}

/** Five numbers for each state, in the order of a `Pose`. */
export type Poses = Uint16Array;

/** The die, `progress` of the way through a roll. */
export interface Tumble {
  from: Pose;
  to: Position;
  progress: number;
}

export interface Mark {
  kind: "open" | "hint" | "taken" | "seen" | "refused" | "cursor";
  at: Position;
}

/** A block of squares. */
export interface Area {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export interface Scene {
  board: Board;
  die: Tumble;
  /** The pose that the unfolded die shows. */
  net: Pose;
  /** Where a camera looks, if not at the die. */
  focus?: Position;
  trail?: Trail | undefined;
  /** Row by row: 1 where the die can get to. */
  reached?: Uint8Array | undefined;
  marks?: Mark[];
  slots?: (area: Area) => Uint8Array;
  /** How far the celebration has come, from 0 to 1. */
  confetti?: number;
}

export interface Trail {
  poses: Poses;
  time: number;
  showsAhead: boolean;
}

const STEPS: Record<Direction, Position> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

export const WAYS = Object.keys(STEPS) as Direction[];

export function beside({ row, column }: Position, way: Direction): Position {
  return { row: row + STEPS[way].row, column: column + STEPS[way].column };
}

export function isSame(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

export function wayBetween(from: Position, to: Position): Direction | undefined {
  return WAYS.find((way) => isSame(beside(from, way), to));
}

export function isOn(board: Board, { row, column }: Position): boolean {
  return row >= 1 && row <= board.rows && column >= 1 && column <= board.columns;
}

export function indexOf(board: Board, { row, column }: Position): number {
  return (row - 1) * board.columns + column - 1;
}

/** 0 off the grid. */
export function squareAt(board: Board, position: Position): number {
  return isOn(board, position) ? (board.squares[indexOf(board, position)] ?? 0) : 0;
}

export function rollsOf(poses: Poses): number {
  return poses.length / 5 - 1;
}

export function poseAt(poses: Poses, step: number): Pose {
  const number = (field: number): number => poses[step * 5 + field] ?? 0;
  return { row: number(0), column: number(1), top: number(2), front: number(3), right: number(4) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The share of a step in which the die moves; for the rest it stands. */
export const TIPPING = 0.75;

/** How far the die has tipped at `time`. */
export function tipAt(time: number): number {
  const share = Math.min(1, (time % 1) / TIPPING);
  return share * share * (3 - 2 * share);
}

export function tumbleAt(poses: Poses, time: number): Tumble {
  return { from: poseAt(poses, Math.floor(time)), to: poseAt(poses, Math.ceil(time)), progress: tipAt(time) };
}

export function placeOf({ from, to, progress }: Tumble): Position {
  return {
    row: from.row + (to.row - from.row) * progress,
    column: from.column + (to.column - from.column) * progress,
  };
}
