// Maps between the board's coordinates and the screen's. The flat view has the tilt 0.

import type { Position } from "../../engine";

export type Point = [x: number, y: number];

/** How far the board leans back, in radians. */
export const FULL_TILT = 0.56;
/** How far left and up the screen a unit of height goes. Only height leans: the rows stay level, and the die shows three faces. */
const LEAN: Point = [0.36, 0.52];

export interface Eye {
  /** The point of the board that the eye looks at, and where that is on the screen. */
  target: Position;
  origin: Point;
  /** The side of a square at the target, in pixels. */
  cell: number;
  tilt: number;
  /** In place of `LEAN`. */
  lean?: Point;
  /** In squares. From `Infinity` nothing shrinks with depth. */
  distance: number;
}

/** On the board, x is the column, y the row and z the height, all in squares. */
export class Projection {
  readonly eye: Eye;
  readonly #sin: number;
  readonly #cos: number;
  readonly #lean: Point;

  constructor(eye: Eye) {
    this.eye = eye;
    this.#sin = Math.sin(eye.tilt);
    this.#cos = Math.cos(eye.tilt);
    this.#lean = eye.lean ?? LEAN;
  }

  /** The pixels to a square, at this row. */
  cellAt(y: number): number {
    const { target, cell, distance } = this.eye;
    return cell / (1 - ((y - target.row) * this.#sin) / distance);
  }

  point(x: number, y: number, z = 0): Point {
    const { target, origin } = this.eye;
    const cell = this.cellAt(y);
    return [
      origin[0] + (x - target.column - z * this.#lean[0]) * cell,
      origin[1] + ((y - target.row) * this.#cos - z * this.#lean[1]) * cell,
    ];
  }

  /** A point `right` of and `down` from the centre of a square. */
  near({ row, column }: Position, right = 0, down = 0, z = 0): Point {
    return this.point(column + right, row + down, z);
  }

  /** The square under a point of the screen. It may be off the grid. */
  squareUnder([x, y]: Point): Position {
    const { target, origin, cell, distance } = this.eye;
    const down = (y - origin[1]) / cell;
    const row = target.row + down / (this.#cos + (down * this.#sin) / distance);
    return { row: Math.round(row), column: Math.round(target.column + (x - origin[0]) / this.cellAt(row)) };
  }
}
