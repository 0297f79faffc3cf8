import type { Position } from "../../engine";
import { type Pen, type Point, pointOf } from "./pen";
import { indexOf, isSame, placeOf, type Scene, squareAt } from "./scene";
import { squaresOf, type View } from "./view";

/** A square's side, as a share of the grid's pitch. */
export const TILE = 0.93;
/** How far the numbers, and the die, move up to make room for slots. */
export const ABOVE_SLOTS = -0.25;

export function drawSquares(pen: Pen, view: View, { board, reached, slots }: Scene): void {
  const { palette } = pen;
  const { cell } = view;
  const visible = squaresOf(view.area);
  const showing = (test: (number: number) => boolean): Position[] => visible.filter((at) => test(squareAt(board, at)));
  const [numbered, wild] = [showing((number) => number > 0), showing((number) => number < 0)];
  const tiles =
    (squares: Position[], side = TILE) =>
    (): void => {
      for (const at of squares) pen.tile(pointOf(view, at), cell * side);
    };
  pen.fill(palette.square, 1, tiles(numbered));
  pen.fill(palette.wild, 1, tiles(wild));
  pen.stroke(
    palette.square,
    0.8,
    1,
    tiles(
      showing((number) => !number),
      TILE - 0.03,
    ),
  );

  const [size, rise] = slots ? [0.3, ABOVE_SLOTS] : [0.38, 0];
  pen.fill(palette.star, 1, () => {
    for (const at of wild) star(pen, pointOf(view, at, 0, rise), cell * size * 0.52);
  });
  pen.font(palette.text, Math.max(slots ? 10 : 13, Math.round(cell * size)), 700);
  for (const at of numbered) pen.text(squareAt(board, at), pointOf(view, at, 0, rise + 0.02));

  if (reached) {
    const isReached = (at: Position): boolean => reached[indexOf(board, at)] === 1;
    pen.fill(palette.background, 0.55, tiles(visible.filter((at) => !isReached(at))));
    pen.fill(palette.accent, 0.12, tiles(visible.filter(isReached)));
    pen.stroke(palette.accent, 1, 1.5, tiles(visible.filter(isReached), TILE - 0.03));
  }
  pen.stroke(palette.text, 0.85, Math.max(2, cell * 0.03), tiles([board.start], TILE - 0.03));
}

/** The die hides its own square's number, so that moves to the corner which the die leaves free. */
export function drawCorners(pen: Pen, view: View, { board, die, slots }: Scene): void {
  const [{ palette }, { cell }] = [pen, view];
  if (slots || cell < 36) return;
  const covered = die.progress < 0.5 ? die.from : die.to;
  const [number, corner] = [squareAt(board, covered), pointOf(view, covered, -0.345, 0.335)];
  if (number < 0) pen.fill(palette.star, 1, () => star(pen, corner, cell * 0.085));
  pen.font(palette.text, Math.max(8, Math.round(cell * 0.17)), 700);
  if (number > 0) pen.text(number, corner);
  if (cell < 60 || isSame(covered, board.start)) return;
  pen.font(palette.text, Math.max(8, Math.round(cell * 0.105)), 700, "left");
  pen.text(pen.words.startLabel, pointOf(view, board.start, -0.39, 0.345));
}

function star(pen: Pen, [x, y]: Point, radius: number): void {
  const corner = (index: number): Point => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? radius * 0.45 : radius];
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
  };
  pen.line(...Array.from({ length: 10 }, (_, index) => corner(index)));
}

/** The numbers of the rows and columns. */
export function drawRulers(pen: Pen, view: View): void {
  const { window, area } = view;
  pen.font(pen.palette.muted, 12);
  for (const at of squaresOf({ ...area, rows: 1 })) {
    const [x] = pointOf(view, at);
    if (x > window.x + 8 && x < window.x + window.width - 8) pen.text(at.column, [x, window.y - 10]);
  }
  pen.font(pen.palette.muted, 12, 400, "right");
  for (const at of squaresOf({ ...area, columns: 1 })) {
    const [, y] = pointOf(view, at);
    if (y > window.y + 4 && y < window.y + window.height - 4) pen.text(at.row, [window.x - 6, y]);
  }
}

/** The whole maze in a corner that the die is not in, with the camera's frame on it. */
export function drawOverview(pen: Pen, view: View, { board, die }: Scene): void {
  const { context, palette } = pen;
  const { window, area } = view;
  const room = Math.min(104, window.width * 0.24, window.height * 0.35);
  const scale = room / Math.max(board.rows, board.columns);
  const [width, height] = [Math.max(8, board.columns * scale), Math.max(8, board.rows * scale)];
  const isInTheWay = pointOf(view, placeOf(die))[0] > window.x + window.width - width - 2 * view.cell;
  const [x, y] = [window.x + (isInTheWay ? 8 : window.width - width - 8), window.y + window.height - height - 8];
  const [across, down] = [width / board.columns, height / board.rows];
  const onMap = ({ row, column }: Position): Point => [x + (column - 0.5) * across, y + (row - 0.5) * down];
  const plate = (): void => context.roundRect(x - 3, y - 3, width + 6, height + 6, 4);
  pen.fill(palette.background, 1, plate);
  pen.stroke(palette.muted, 1, 1, plate);
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(board.overview(), x, y, width, height);
  pen.stroke(palette.accent, 1, 1.5, () =>
    context.rect(x + (area.left - 1) * across, y + (area.top - 1) * down, area.columns * across, area.rows * down),
  );
  pen.stroke(palette.text, 1, 1.5, () => pen.tile(onMap(board.start), 6));
  pen.fill(palette.die, 1, () => pen.disc(onMap(placeOf(die)), 3));
}
