// Fits a board into a canvas: how large, how tilted, and which part of it.

import { clamp } from "../../common/numbers";
import type { Board, Position } from "../../engine";
import { FULL_TILT, Projection } from "./projection";

/** In CSS pixels. The far row stays this high, by less tilt if need be; a maze that needs less gets a camera. */
const LOWEST_ROW = 19;
const LARGEST_CELL = 170;
const CAMERA_CELL = 42;
/** A board that may choose its own height keeps to this. */
const USUAL_HEIGHT = 540;
/** Room for the numbers of the columns. */
const TOP_GUTTER = 20;
/** In squares: a rolling die leans past the far row and the left column, and the tiles' thickness shows below the near row. */
const HEADROOM = 0.26;
const SIDEROOM = 0.07;
const FOOTROOM = 0.16;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A block of squares. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface View {
  projection: Projection;
  /** The squares that can be seen. */
  area: Area;
  /** The part of the canvas that a camera shows them in. */
  camera?: Box;
}

function leftGutter(board: Board): number {
  return 9 + 7 * String(board.rows).length;
}

/** The whole board in the middle of `room`. */
function fit(board: Board, room: Box, tilt: number, largest: number): { projection: Projection; height: number } {
  const { rows, columns } = board;
  const target = { row: (rows + 1) / 2, column: (columns + 1) / 2 };
  const eye = { target, tilt, distance: 12 + 2.2 * Math.max(rows, columns / 2) };
  const unit = new Projection({ ...eye, origin: [0, 0], cell: 1 });
  const top = unit.point(1, 0.5)[1] - HEADROOM;
  const [right, near] = unit.point(columns + 0.5, rows + 0.5);
  const bottom = near + FOOTROOM;
  const cell = Math.max(0, Math.min(room.width / (2 * (right + SIDEROOM)), room.height / (bottom - top), largest));
  const projection = new Projection({
    ...eye,
    cell,
    origin: [room.x + room.width / 2, room.y + (room.height - (top + bottom) * cell) / 2],
  });
  return { projection, height: (bottom - top) * cell };
}

function roomIn(board: Board, width: number, height: number): Box {
  const x = leftGutter(board);
  return { x, y: TOP_GUTTER, width: width - x - 2, height: height - TOP_GUTTER - 2 };
}

/** The most tilted fit whose far row can be read, if there is one. */
function readableFit(board: Board, room: Box, isFlat: boolean, largest: number): ReturnType<typeof fit> | undefined {
  return (isFlat ? [0] : [1, 0.75, 0.5, 0.25, 0])
    .map((share) => fit(board, room, share * FULL_TILT, largest))
    .find(({ projection, projection: { eye } }) => {
      const farRow = projection.point(1, 1.5)[1] - projection.point(1, 0.5)[1];
      return farRow >= (eye.tilt ? LOWEST_ROW + 3 : LOWEST_ROW);
    });
}

/** The height that suits a board of this width, and the least at which it is still worth showing. */
export function heightsOf(
  board: Board,
  width: number,
  isFlat: boolean,
  largest: number,
): { usual: number; least: number } {
  const room = roomIn(board, width, USUAL_HEIGHT);
  const whole = readableFit(board, room, isFlat, largest)?.height;
  const usual = whole ?? Math.min(room.height, Math.max(280, room.width * 0.7), (board.rows + 0.4) * CAMERA_CELL);
  const least = Math.min(usual, clamp((board.rows + 0.3) * (LOWEST_ROW + 3), 150, 230));
  return { usual: Math.ceil(usual) + TOP_GUTTER + 2, least: Math.ceil(least) + TOP_GUTTER + 2 };
}

export function viewOf(board: Board, width: number, height: number, isFlat: boolean, focus: Position): View {
  const room = roomIn(board, width, height);
  const whole = readableFit(board, room, isFlat, LARGEST_CELL);
  if (whole)
    return { projection: whole.projection, area: { top: 1, left: 1, bottom: board.rows, right: board.columns } };

  // Seen from far away, the picture only slides as the camera moves, so the tiles can be painted once.
  const tilt = isFlat ? 0 : FULL_TILT;
  const rowHeight = CAMERA_CELL * Math.cos(tilt);
  const across = follow(board.columns, room.width / CAMERA_CELL, focus.column);
  const down = follow(board.rows, room.height / rowHeight, focus.row);
  const projection = new Projection({
    target: { row: down.middle, column: across.middle },
    origin: [room.x + room.width / 2, room.y + room.height / 2],
    cell: CAMERA_CELL,
    tilt,
    distance: Infinity,
  });
  const size = { width: across.seen * CAMERA_CELL, height: down.seen * rowHeight };
  const camera = { x: room.x + (room.width - size.width) / 2, y: room.y + (room.height - size.height) / 2, ...size };
  return { projection, area: { top: down.first, left: across.first, bottom: down.last, right: across.last }, camera };
}

/** What a camera with room for so many squares shows along one side. */
function follow(squares: number, room: number, focus: number): Record<"seen" | "middle" | "first" | "last", number> {
  const margin = 0.45;
  const seen = clamp(room, 0, squares + 2 * margin);
  const middle = clamp(focus, 0.5 - margin + seen / 2, squares + 0.5 + margin - seen / 2);
  const first = Math.max(1, Math.round(middle - seen / 2));
  return { seen, middle, first, last: Math.min(squares, Math.round(middle + seen / 2)) };
}

/** What holds everything within so many squares of these. */
export function boxAround(projection: Projection, squares: Position[], reach: number): Box {
  const corners = squares.flatMap((at) =>
    [-reach, reach].flatMap((down) => [-reach, reach].map((right) => projection.near(at, right, down))),
  );
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function squaresOf({ top, left, bottom, right }: Area): Position[] {
  const squares: Position[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) squares.push({ row, column });
  }
  return squares;
}

/** Whether a square is in an area, or just outside it. */
export function isNear({ top, left, bottom, right }: Area, { row, column }: Position): boolean {
  return row >= top - 1 && row <= bottom + 1 && column >= left - 1 && column <= right + 1;
}
