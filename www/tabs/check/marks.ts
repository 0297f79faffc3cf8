// What the replay of debug lines draws on the board.

import { type Board, type Poses, type Position, rightFace } from "../../engine";
import { type Faces, isOn, type Pose, poseAt } from "../../engine/grid";
import type { DrawnFinding } from "../../engine/tools";
import { drawDie } from "../../player/draw/die";
import type { Pen } from "../../player/draw/pen";
import type { Projection } from "../../player/draw/projection";
import { tile } from "../../player/draw/tiles";
import { squaresOf, type View } from "../../player/draw/view";

/** In squares: half the side of each of two dice that share a square. */
const SMALL_DIE = 0.21;

/** The squares of earlier lines are tinted, and have a dot so that colour does not stand alone. */
export function drawEntered(pen: Pen, { projection, area }: View, isEntered: (square: Position) => boolean): void {
  for (const square of squaresOf(area).filter(isEntered)) {
    pen.fill(pen.palette.accent, 0.2, () => tile(pen, projection, square));
    pen.fill(pen.palette.accent, 1, () =>
      pen.disc(projection.near(square, -0.32, 0.3), 1 + projection.eye.cell * 0.03),
    );
  }
}

interface AtFinding {
  board: Board;
  finding: DrawnFinding;
  /** Where the die stands. */
  pose: Pose;
  drawDie(): void;
}

export function drawFinding(pen: Pen, projection: Projection, { board, finding, pose, drawDie }: AtFinding): void {
  const { accent, error } = pen.palette;
  const { kind, roll, right } = finding;
  const width = Math.max(2.5, projection.cellAt(pose.row) * 0.05);
  const frame = (square: Position, colour: string, dashes: number[] = []): void =>
    pen.stroke(colour, 1, width, () => tile(pen, projection, square, 0.9), dashes);
  if (kind === "skipped" && roll) frame(poseAt(roll, 1), accent, [width * 2, width * 2]);
  // Two small dice would leave slivers of the digit between them.
  if (right) pen.fill(pen.palette.square, 1, () => tile(pen, projection, poseAt(right, 0), 0.8));
  if (kind === "repeat" || kind === "wrong-die") frame(pose, error);
  const shouldLie = right && poseAt(right, 0);
  if (!shouldLie) drawDie();
  // An arrow to the two dice ends before them.
  const arrow = {
    colour: kind === "illegal-roll" ? error : accent,
    tip: shouldLie ? 0.36 : 0.68,
    isDashed: kind === "skipped",
  };
  if (roll) drawArrow(pen, projection, roll, arrow);
  if (!shouldLie) return;
  const isShared = finding.at.row === shouldLie.row && finding.at.column === shouldLie.column;
  const [top, front] = [finding.top ?? pose.top, finding.front ?? shouldLie.front];
  const printed = { top, front, right: rightFace(top, front) ?? 0 };
  if (isOn(board, finding.at)) drawSmallDie(pen, projection, finding.at, isShared ? -1 : 0, printed, false);
  drawSmallDie(pen, projection, shouldLie, isShared ? 1 : 0, shouldLie, true);
}

interface Arrow {
  colour: string;
  /** How far along the roll it ends. */
  tip: number;
  isDashed: boolean;
}

function drawArrow(pen: Pen, projection: Projection, roll: Poses, { colour, tip, isDashed }: Arrow): void {
  const [from, to] = [poseAt(roll, 0), poseAt(roll, 1)];
  const along = (share: number): [number, number] =>
    projection.near(from, (to.column - from.column) * share, (to.row - from.row) * share);
  const width = Math.max(2.5, projection.cellAt(from.row) * 0.055);
  const shaft = (): void => pen.line([along(tip / 2), along(tip)]);
  const head = (): void => pen.arrowhead(along(tip), along(1), width * 2.2);
  pen.stroke(pen.palette.background, 1, width * 1.9, shaft);
  pen.stroke(pen.palette.background, 1, width * 0.9, head);
  pen.stroke(colour, 1, width, shaft, isDashed ? [width * 0.6, width * 1.7] : []);
  pen.fill(colour, 1, head);
}

/** `side` is -1 for the left half of the square, and 1 for the right. A die that cannot exist has only its label. */
function drawSmallDie(
  pen: Pen,
  projection: Projection,
  at: Position,
  side: number,
  faces: Faces,
  isRight: boolean,
): void {
  const { accent, background, error } = pen.palette;
  const across = 0.07 + side * (SMALL_DIE + 0.08);
  if (faces.right)
    drawDie(
      pen,
      ([x, y, z]) => projection.near(at, across + x * SMALL_DIE, y * SMALL_DIE, z * SMALL_DIE),
      faces,
      [0, 0],
      0,
    );
  const label = `${isRight ? "✓" : "✗"} ${faces.top}·${faces.front}`;
  const size = Math.max(10, projection.cellAt(at.row) * 0.15);
  pen.font(background, size, 700);
  const width = pen.measure(label) + size * 0.7;
  const [x, y] = projection.near(at, 0, SMALL_DIE);
  const centre: [number, number] = [x + side * (width / 2 + 1), y + size * 0.8];
  pen.fill(isRight ? accent : error, 1, () => pen.box(centre, width, size * 1.4, size * 0.4));
  pen.font(background, size, 700);
  pen.text(label, centre);
}
