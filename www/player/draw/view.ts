import type { Position } from "../../engine";
import { type Area, type Board, clamp } from "./scene";

/** In CSS pixels. Squares shrink to `SMALLEST`; a maze that needs less gets a camera. */
const SMALLEST = 22;
const LARGEST = 96;
export const CAMERA_CELL = 40;
/** Room for the column numbers. */
export const TOP_GUTTER = 22;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where the grid lies on the canvas. */
export interface View {
  /** The side of a square. */
  cell: number;
  /** The centre of square (r,c) is at x + c × cell, y + r × cell. */
  x: number;
  y: number;
  /** The part of the canvas that shows squares, and the squares that it shows. */
  window: Box;
  area: Area;
  hasCamera: boolean;
}

/** Room for the row numbers. */
export function leftGutter(board: Board): number {
  return 10 + 7 * String(board.rows).length;
}

export function viewOf(board: Board, width: number, height: number, focus: Position): View {
  const gutter = leftGutter(board);
  // Two pixels are left for the outlines of the last row and column.
  const [roomX, roomY] = [width - gutter - 2, height - TOP_GUTTER - 2];
  const fitting = Math.floor(Math.min(roomX / board.columns, roomY / board.rows, LARGEST));
  const hasCamera = fitting < SMALLEST;
  const cell = hasCamera ? CAMERA_CELL : fitting;
  const across = axis(board.columns, cell, gutter, roomX, focus.column);
  const down = axis(board.rows, cell, TOP_GUTTER, roomY, focus.row);
  return {
    cell,
    x: across.origin,
    y: down.origin,
    window: { x: across.start, y: down.start, width: across.size, height: down.size },
    area: { top: down.first, left: across.first, rows: down.count, columns: across.count },
    hasCamera,
  };
}

interface Axis {
  start: number;
  size: number;
  origin: number;
  first: number;
  count: number;
}

function axis(squares: number, cell: number, gutter: number, room: number, focus: number): Axis {
  const size = clamp(room, 0, squares * cell);
  const start = gutter + Math.floor((room - size) / 2);
  const scrolled = Math.round(clamp((focus - 0.5) * cell - size / 2, 0, squares * cell - size));
  const first = Math.floor(scrolled / cell) + 1;
  return {
    start,
    size,
    origin: start - scrolled - cell / 2,
    first,
    count: Math.ceil((scrolled + size) / cell) - first + 1,
  };
}

export function squareUnder(view: View, x: number, y: number): Position {
  return { row: Math.round((y - view.y) / view.cell), column: Math.round((x - view.x) / view.cell) };
}

export function squaresOf({ top, left, rows, columns }: Area): Position[] {
  const squares: Position[] = [];
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) squares.push({ row, column });
  }
  return squares;
}
