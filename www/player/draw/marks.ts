// What is drawn on single squares. Each kind has a shape of its own, so colour never stands alone.

import type { Position } from "../../engine";
import { beside, isOn, isSameSquare, squareAt } from "../../engine/grid";
import { DIE, OFFSET } from "./die";
import type { Pen } from "./pen";
import type { Point, Projection } from "./projection";
import { nearestPose, type Scene } from "./scene";
import { drawSign, outline, tile } from "./tiles";
import { isNear, type View } from "./view";

/** In pixels. */
const SMALL_CELL = 50;
/** A cross, an equals sign and a tick, as two lines each in a disc of radius 10. */
// biome-ignore format: a row for each badge
const BADGES = {
  refused: [[[-4, -4], [4, 4]], [[4, -4], [-4, 4]]],
  seen: [[[-5, -3], [5, -3]], [[-5, 3], [5, 3]]],
  taken: [[[-5, 0], [-1, 4]], [[-1, 4], [5, -4]]],
} satisfies Record<string, Point[][]>;

function drawBadge(pen: Pen, projection: Projection, at: Position, kind: keyof typeof BADGES, colour: string): void {
  const centre = projection.near(at, 0.4, -0.4);
  const radius = Math.max(6, projection.cellAt(at.row) * 0.115);
  pen.fill(colour, 1, () => pen.disc(centre, radius));
  pen.isolated(() => {
    pen.transform(radius / 10, 0, 0, radius / 10, ...centre);
    pen.stroke(pen.palette.background, 1, 2.4, () => {
      for (const points of BADGES[kind]) pen.line(points);
    });
  });
}

/** The next square is filled. The other squares that take the die's top are only outlined. */
export function drawLights(pen: Pen, projection: Projection, scene: Scene): void {
  const { accent, background } = pen.palette;
  for (const { at, strength, isNext } of scene.lights ?? []) {
    pen.fill(accent, strength * (isNext ? 1 : 0.1), () => tile(pen, projection, at));
    if (isNext) drawSign(pen, projection, scene, at, strength > 0.5 ? background : undefined);
    else outline(pen, projection, at, accent, strength, true);
  }
}

export function drawStart(pen: Pen, projection: Projection, { board, finale }: Scene): void {
  outline(pen, projection, board.start, finale === undefined ? pen.palette.text : pen.palette.accent);
}

/** A word on a square's front edge, or on its back edge while the die stands in front of that square. */
function drawLabel(pen: Pen, projection: Projection, at: Position, die: Position, label: string, colour: string): void {
  const { background } = pen.palette;
  const size = Math.max(8, projection.cellAt(at.row) * 0.13);
  const centre = projection.near(at, 0, isSameSquare(beside(at, "down"), die) ? -0.46 : 0.46);
  if (isSameSquare(at, die)) {
    // It moves down, clear of the front face's pips. On small squares that would cover the next row's digit.
    if (projection.cellAt(at.row) < SMALL_CELL) return;
    centre[1] = projection.near(at, 0, OFFSET + DIE)[1] + size * 0.6;
  }
  pen.font(background, size, 700);
  const width = pen.measure(label);
  pen.fill(colour, 1, () => pen.box(centre, width + size * 0.7, size * 1.3, size * 0.6));
  pen.font(background, size, 700);
  pen.text(label, centre);
}

/** Labels are drawn after every line, so that none strikes them through. */
export function drawLabels(pen: Pen, projection: Projection, { board, die, finale, queue = [] }: Scene): void {
  const { palette, words } = pen;
  const at = nearestPose(die);
  // The label on the head of the queue explains the outlines of the others.
  if (queue[0]) drawLabel(pen, projection, queue[0], at, words.queueLabel, palette.accent);
  if (finale === undefined) drawLabel(pen, projection, board.start, at, words.startLabel, palette.text);
  else drawLabel(pen, projection, board.start, at, `✓ ${words.startLabel}`, palette.accent);
}

export function drawMarks(pen: Pen, { projection, area }: View, { board, marks = [], queue = [] }: Scene): void {
  const { palette } = pen;
  const colours = { refused: palette.error, seen: palette.star, taken: palette.accent, ring: palette.highlight };
  const isInSight = (at: Position): boolean => isOn(board, at) && isNear(area, at);
  for (const at of queue.filter(isInSight)) outline(pen, projection, at, palette.accent, 1, true);
  for (const { kind, at } of marks.filter((mark) => isInSight(mark.at))) {
    const width = Math.max(2.5, projection.cellAt(at.row) * 0.05);
    pen.stroke(colours[kind], 1, width, () => tile(pen, projection, at, kind === "ring" ? 1 : 0.9));
    if (kind !== "ring") drawBadge(pen, projection, at, kind, colours[kind]);
  }
}

/** The number that the die hides, in a bubble at the square's corner. On the start it says what must be on top to get home. */
export function drawCovered(pen: Pen, projection: Projection, { board, die, showsCovered }: Scene): void {
  const { palette } = pen;
  const at = nearestPose(die);
  const shows = squareAt(board, at);
  const size = Math.max(9, projection.cellAt(at.row) * 0.17);
  const centre = projection.near(at, 0.46, -0.44);
  if (!shows || die.progress % 1 || !(showsCovered || isSameSquare(at, board.start))) return;
  pen.fill(palette.background, 1, () => pen.disc(centre, size * 0.62));
  pen.stroke(palette.muted, 0.6, 1, () => pen.disc(centre, size * 0.62));
  pen.font(palette.text, size, 700);
  if (shows < 0) pen.fill(palette.star, 1, () => pen.star(centre, size * 0.5));
  else pen.text(shows, centre);
}

/** Two ripples spread from the start. */
export function drawFinale(pen: Pen, projection: Projection, { board }: Scene, progress: number): void {
  const width = projection.cellAt(board.start.row) * 0.06;
  const spread = 1 - (1 - progress) ** 3;
  for (const reach of [0.7, 1.6]) {
    pen.stroke(pen.palette.accent, 1 - progress, width, () => tile(pen, projection, board.start, 1 + spread * reach));
  }
}
