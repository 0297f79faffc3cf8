// Reads the arrays that the engine returns. It finds squares, and knows nothing of how a die rolls.

import { type Board, type Direction, directionsIn, mazeText, type Poses, type Position } from "#wasm/engine.js";

export interface Faces {
  top: number;
  front: number;
  right: number;
}

/** A state, as it is drawn. */
export interface Pose extends Position, Faces {
  /** A bit set of the legal rolls. `legalWays` decodes it. */
  legal: number;
}

export const FACES = [1, 2, 3, 4, 5, 6];

const HEADER_LENGTH = 6;
const POSE_LENGTH = 6;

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

export function isSameSquare(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isSameState(a: Pose, b: Pose): boolean {
  return isSameSquare(a, b) && a.top === b.top && a.front === b.front;
}

export function wayBetween(from: Position, to: Position): Direction | undefined {
  return WAYS.find((way) => isSameSquare(beside(from, way), to));
}

export function legalWays(pose: Pose): Direction[] {
  return directionsIn(pose.legal);
}

export function isOn(board: Board, { row, column }: Position): boolean {
  return row >= 1 && row <= board.rows && column >= 1 && column <= board.columns;
}

export function indexOf(board: Board, { row, column }: Position): number {
  return (row - 1) * board.columns + column - 1;
}

/** Row by row. */
export function allSquares(board: Board): Int16Array {
  return board.numbers.subarray(HEADER_LENGTH);
}

/** As the judge writes it; 0 off the grid. */
export function squareAt(board: Board, position: Position): number {
  return isOn(board, position) ? (board.numbers[HEADER_LENGTH + indexOf(board, position)] ?? 0) : 0;
}

/** The faces that the die can have on top on a square, from the `reach` of a maze without a solution. */
export function topsAt(board: Board, reach: Uint8Array, position: Position): number[] {
  const tops = isOn(board, position) ? (reach[indexOf(board, position)] ?? 0) : 0;
  return FACES.filter((face) => (tops >> face) & 1);
}

/** Whether the square at `index` has a number or a star, and yet the die can never stand on it. */
export function isOutOfReach(board: Board, reach: Uint8Array, index: number): boolean {
  return board.numbers[HEADER_LENGTH + index] !== 0 && !reach[index] && index !== indexOf(board, board.start);
}

export function rollsOf(poses: Poses): number {
  return poses.length / POSE_LENGTH - 1;
}

export function poseAt(poses: Poses, step: number): Pose {
  const field = (place: number): number => poses[step * POSE_LENGTH + place] ?? 0;
  return { row: field(0), column: field(1), top: field(2), front: field(3), right: field(4), legal: field(5) };
}

/** The poses at these steps, as a walk of their own. */
export function pickPoses(poses: Poses, steps: number[]): Poses {
  return new Uint16Array(steps.length * POSE_LENGTH).map(
    (_, place) => poses[(steps[Math.floor(place / POSE_LENGTH)] ?? 0) * POSE_LENGTH + (place % POSE_LENGTH)] ?? 0,
  );
}

export function at({ row, column }: Position): string {
  return `(${row},${column})`;
}

/** The positions without those of a square that has come before. */
export function eachOnce(positions: Position[]): Position[] {
  return [...new Map(positions.map((position) => [at(position), position])).values()];
}

/** The first `rolls` of a walk, as the `path` option takes them. */
export function pathOf(poses: Poses, rolls = rollsOf(poses)): string {
  return Array.from({ length: rolls + 1 }, (_, step) => at(poseAt(poses, step))).join(",");
}

/** A maze as the judge's input, without END. */
export function textOf({ name, numbers }: Board): string {
  return mazeText(name, numbers);
}
