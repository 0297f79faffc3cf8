// The board itself: tiles, holes and their numbers.

import type { Position } from "../../engine";
import { indexOf, squareAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Projection } from "./projection";
import type { Scene } from "./scene";
import { squaresOf, type View } from "./view";

/** In squares. */
const TILE = 0.93;
const THICKNESS = 0.14;

/** The outline of a square's tile. */
export function tile(pen: Pen, projection: Projection, at: Position, side = TILE, z = 0): void {
  const corner = (right: number, down: number) => projection.near(at, (right * side) / 2, (down * side) / 2, z);
  pen.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], projection.cellAt(at.row) * 0.1);
}

export function outline(pen: Pen, projection: Projection, at: Position, colour: string, opacity = 1): void {
  const width = Math.max(1.5, projection.cellAt(at.row) * 0.035);
  pen.stroke(colour, opacity, width, () => tile(pen, projection, at, TILE - 0.02));
}

/** What a square shows. Numbers are set in `colour`. */
export function drawSign(pen: Pen, projection: Projection, { board }: Scene, at: Position, colour: string): void {
  const shows = squareAt(board, at);
  const size = Math.max(13, projection.cellAt(at.row) * 0.37);
  const centre = projection.near(at, 0, 0.02);
  if (shows < 0) pen.fill(pen.palette.star, 1, () => pen.star(centre, size * 0.5));
  if (shows <= 0) return;
  pen.font(colour, size, 700);
  pen.text(shows, centre);
}

export function drawTiles(pen: Pen, { projection, area }: View, scene: Scene): void {
  const { palette } = pen;
  const { board, reach } = scene;
  const squares = squaresOf(area);
  const solid = squares.filter((at) => squareAt(board, at));
  const paint = (at: Position, z: number, shade = 0): void => {
    const shape = (): void => tile(pen, projection, at, TILE, z);
    pen.fill(squareAt(board, at) < 0 ? palette.wild : palette.square, 1, shape);
    if (shade) pen.fill("#000", shade, shape);
  };
  for (const at of squares) {
    if (squareAt(board, at)) paint(at, -THICKNESS, 0.17);
    else pen.fill(palette.hole, 1, () => tile(pen, projection, at, TILE - 0.05, -THICKNESS));
  }
  for (const at of solid) paint(at, 0);
  for (const at of solid) {
    drawSign(pen, projection, scene, at, palette.text);
    if (reach?.[indexOf(board, at)]) outline(pen, projection, at, palette.accent);
    else if (reach && indexOf(board, at) !== indexOf(board, board.start)) {
      pen.fill(palette.background, 0.55, () => tile(pen, projection, at));
    }
  }
}

/** The numbers of the rows and columns. */
export function drawRulers(pen: Pen, { projection, area, camera }: View): void {
  const isAcross = (x: number): boolean => !camera || (x > camera.x + 8 && x < camera.x + camera.width - 8);
  const isDown = (y: number): boolean => !camera || (y > camera.y + 4 && y < camera.y + camera.height - 4);
  pen.font(pen.palette.muted, 12);
  for (let column = area.left; column <= area.right; column++) {
    const [x, y] = projection.point(column, 0.28);
    if (isAcross(x)) pen.text(column, [x, (camera?.y ?? y) - 9]);
  }
  pen.font(pen.palette.muted, 12, 400, "right");
  for (let row = area.top; row <= area.bottom; row++) {
    const [x, y] = projection.point(0.5, row);
    if (isDown(y)) pen.text(row, [(camera?.x ?? x) - 5, y]);
  }
}
