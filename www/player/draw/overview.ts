import type { Board, Position } from "../../engine";
import { allSquares } from "../../engine/grid";
import type { Pen, Pixels } from "./pen";
import type { Point } from "./projection";
import { placeOf, type Scene } from "./scene";
import type { Box, View } from "./view";

const maps = new WeakMap<Board | Uint8Array, Pixels>();

/** In RGBA. They are see-through, and so suit a light ground and a dark one. */
const REACHED = [20, 150, 160, 200];
const WILD = [225, 175, 40, 130];
const NUMBERED = [128, 128, 128, 70];

/** A pixel for each square. */
function mapOf({ board, reach }: Scene): Pixels {
  const known = maps.get(reach ?? board);
  if (known) return known;
  const { columns: width, rows: height } = board;
  const map = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  allSquares(board).forEach((shows, index) => {
    if (shows) map.data.set(reach?.[index] ? REACHED : shows < 0 ? WILD : NUMBERED, 4 * index);
  });
  maps.set(reach ?? board, map);
  return map;
}

/** The whole maze in a corner that the die is not in, with the camera's frame on it. */
export function drawOverview(pen: Pen, { projection, area }: View, camera: Box, scene: Scene): void {
  const { palette } = pen;
  const { board, die } = scene;
  const scale = Math.min(104, camera.width * 0.24, camera.height * 0.35) / Math.max(board.rows, board.columns);
  const width = Math.max(8, board.columns * scale);
  const height = Math.max(8, board.rows * scale);
  const isInTheWay = projection.near(placeOf(die), 2)[0] > camera.x + camera.width - width;
  const x = camera.x + (isInTheWay ? 8 : camera.width - width - 8);
  const y = camera.y + camera.height - height - 8;
  const onMap = ({ row, column }: Position, offset = 0): Point => [
    x + ((column - 0.5 + offset) * width) / board.columns,
    y + ((row - 0.5 + offset) * height) / board.rows,
  ];
  const plate = (): void => pen.box([x + width / 2, y + height / 2], width + 6, height + 6, 4);
  pen.fill(palette.background, 1, plate);
  pen.stroke(palette.muted, 1, 1, plate);
  pen.pixels(mapOf(scene), { x, y, width, height });
  const [left, top] = onMap({ row: area.top, column: area.left }, -0.5);
  const [right, bottom] = onMap({ row: area.bottom, column: area.right }, 0.5);
  pen.stroke(palette.accent, 1, 1.5, () =>
    pen.box([(left + right) / 2, (top + bottom) / 2], right - left, bottom - top, 0),
  );
  pen.stroke(palette.text, 1, 1.5, () => pen.box(onMap(board.start), 6));
  pen.fill(palette.die, 1, () => pen.disc(onMap(placeOf(die)), 3));
}
