// The board itself: tiles, holes and their numbers.

import { clamp } from "../../common/numbers";
import type { Position } from "../../engine";
import { indexOf, isOutOfReach, squareAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Projection } from "./projection";
import type { Scene } from "./scene";
import { squaresOf, type View } from "./view";

/** In squares. */
const TILE = 0.93;
const THICKNESS = 0.09;

/** The outline of a square's tile. */
export function tile(pen: Pen, projection: Projection, at: Position, side = TILE, z = 0): void {
  const corner = (right: number, down: number) => projection.near(at, (right * side) / 2, (down * side) / 2, z);
  pen.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], projection.cellAt(at.row) * 0.12);
}

export function outline(
  pen: Pen,
  projection: Projection,
  at: Position,
  colour: string,
  opacity = 1,
  isDashed = false,
): void {
  const width = Math.max(1.6, projection.cellAt(at.row) * 0.032);
  pen.stroke(
    colour,
    opacity,
    width,
    () => tile(pen, projection, at, TILE - 0.03),
    isDashed ? [width * 2, width * 2.4] : [],
  );
}

/** The font size for a square of this width. On a small one, the digit takes more of the square. */
export function signSize(cell: number): number {
  return clamp(13, cell * 0.4, cell * 0.52);
}

/** What a square shows. Without `colour`, a number is set in the text's and a star in its own. */
export function drawSign(pen: Pen, projection: Projection, { board }: Scene, at: Position, colour?: string): void {
  const shows = squareAt(board, at);
  const size = signSize(projection.cellAt(at.row));
  const centre = projection.near(at);
  if (shows < 0) pen.fill(colour ?? pen.palette.star, 1, () => pen.star(centre, size * 0.45));
  if (shows <= 0) return;
  pen.font(colour ?? pen.palette.text, size, 700);
  pen.text(shows, centre);
}

/** What lies under the ribbon. */
export function drawTiles(pen: Pen, { projection, area }: View, { board }: Scene): void {
  const { palette } = pen;
  for (const at of squaresOf(area)) {
    const shows = squareAt(board, at);
    const colour = shows < 0 ? palette.wild : shows ? palette.square : palette.hole;
    const side = (): void => tile(pen, projection, at, TILE, -THICKNESS);
    if (shows) {
      pen.fill(colour, 1, side);
      pen.fill("#000", 0.12, side);
    }
    pen.fill(colour, 1, () => tile(pen, projection, at));
  }
}

/** What lies over the ribbon. A square that the die can never reach is greyed. */
export function drawSigns(pen: Pen, view: View, scene: Scene): void {
  const { projection, area, camera } = view;
  const { board, reach } = scene;
  const { background } = pen.palette;
  for (const at of squaresOf(area)) {
    drawSign(pen, projection, scene, at);
    if (!reach || !isOutOfReach(board, reach, indexOf(board, at))) continue;
    pen.fill(background, 0.6, () => tile(pen, projection, at));
    pen.fill("#000", 0.22, () => tile(pen, projection, at));
  }
  // A camera's rulers stand still while the squares slide, and so are drawn with each frame.
  if (!camera) drawRulers(pen, view);
}

/** The numbers of the rows and columns. */
export function drawRulers(pen: Pen, { projection, area, camera }: View): void {
  const isAcross = (x: number): boolean => !camera || (x > camera.x + 8 && x < camera.x + camera.width - 8);
  const isDown = (y: number): boolean => !camera || (y > camera.y + 4 && y < camera.y + camera.height - 4);
  pen.font(pen.palette.muted, 12);
  for (let column = area.left; column <= area.right; column++) {
    const [x] = projection.point(column, 0.5);
    // Above a die that stands on the first row.
    const [, y] = projection.point(column, 0.5, 0.36);
    if (isAcross(x)) pen.text(column, [x, (camera?.y ?? y) - 9]);
  }
  pen.font(pen.palette.muted, 12, 400, "right");
  for (let row = area.top; row <= area.bottom; row++) {
    const [x, y] = projection.point(0.46, row);
    if (isDown(y)) pen.text(row, [(camera?.x ?? x) - 5, y]);
  }
}
