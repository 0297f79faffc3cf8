// What is drawn on single squares. Each kind has a shape of its own, so colour never stands alone.

import { beside, isOn, isSameSquare, squareAt, topsAt, WAYS } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point, Projection } from "./projection";
import { nearestPose, type Scene } from "./scene";
import { drawSign, outline, tile } from "./tiles";

const BADGES = { refused: "M-4-4l8 8m0-8l-8 8", seen: "M-5-3H5M-5 3H5", taken: "M-5 0l4 4 6-8" };

function drawBadge(pen: Pen, kind: keyof typeof BADGES, colour: string, centre: Point, cell: number): void {
  const { context, palette } = pen;
  const radius = Math.max(6, cell * 0.115);
  pen.fill(colour, 1, () => pen.disc(centre, radius));
  pen.isolated(() => {
    context.transform(radius / 10, 0, 0, radius / 10, ...centre);
    Object.assign(context, { strokeStyle: palette.background, lineWidth: 2.4, lineCap: "round" });
    context.setLineDash([]);
    context.stroke(new Path2D(BADGES[kind]));
  });
}

/** The squares that take the die's top. */
export function drawLights(pen: Pen, projection: Projection, scene: Scene): void {
  const { accent, background, text } = pen.palette;
  for (const { at, strength } of scene.lights ?? []) {
    const shape = (): void => tile(pen, projection, at);
    pen.fill(background, strength, shape);
    pen.fill(accent, 0.26 * strength, shape);
    outline(pen, projection, at, accent, strength);
    drawSign(pen, projection, scene, at, strength > 0.5 ? accent : text);
  }
}

export function drawStart(pen: Pen, projection: Projection, { board, finale }: Scene): void {
  const { palette } = pen;
  const isHome = finale !== undefined;
  if (isHome) pen.fill(palette.accent, 0.26, () => tile(pen, projection, board.start));
  outline(pen, projection, board.start, isHome ? palette.accent : palette.text);
}

/** The start's name, on its front edge where the die leaves it free. */
export function drawStartLabel(pen: Pen, projection: Projection, { board, finale }: Scene): void {
  const { context, palette, words } = pen;
  const cell = projection.cellAt(board.start.row);
  if (finale !== undefined) drawBadge(pen, "taken", palette.accent, projection.near(board.start, 0.4, 0.38), cell);
  if (cell < 56) return;
  const size = Math.max(8, cell * 0.095);
  const centre = projection.near(board.start, 0, 0.47);
  pen.font(palette.background, size, 700);
  const { width } = context.measureText(words.startLabel);
  pen.fill(finale === undefined ? palette.text : palette.accent, 1, () =>
    pen.box(centre, width + size, size * 1.5, size * 0.6),
  );
  pen.font(palette.background, size, 700);
  pen.text(words.startLabel, [centre[0], centre[1] + 0.5]);
}

export function drawMarks(pen: Pen, projection: Projection, { board, marks = [] }: Scene): void {
  const { palette } = pen;
  const colours = { refused: palette.error, seen: palette.star, taken: palette.accent, ring: palette.highlight };
  for (const { kind, at } of marks.filter((mark) => isOn(board, mark.at))) {
    const cell = projection.cellAt(at.row);
    pen.fill(colours[kind], 0.1, () => tile(pen, projection, at));
    if (kind === "ring") pen.stroke(colours.ring, 1, Math.max(2.5, cell * 0.05), () => tile(pen, projection, at, 0.99));
    else {
      outline(pen, projection, at, colours[kind]);
      drawBadge(pen, kind, colours[kind], projection.near(at, 0.38, -0.36), cell);
    }
  }
}

/** The die hides its square's number, so that is said again in the corner which the die leaves free. */
export function drawCovered(pen: Pen, projection: Projection, { board, die }: Scene): void {
  const { palette } = pen;
  const at = nearestPose(die);
  const shows = squareAt(board, at);
  const size = Math.max(10, projection.cellAt(at.row) * 0.17);
  const centre = projection.near(at, -0.38, 0.36);
  if (!shows) return;
  pen.fill(palette.background, 1, () => pen.disc(centre, size * 0.66));
  pen.stroke(palette.muted, 0.6, 1, () => pen.disc(centre, size * 0.66));
  pen.font(palette.text, size, 700);
  if (shows < 0) pen.fill(palette.star, 1, () => pen.star(centre, size * 0.5));
  else pen.text(shows, [centre[0], centre[1] + 0.5]);
}

/** Crosses out each way home, and shows the tops that the die can have in front of it. */
export function drawImpasse(pen: Pen, projection: Projection, { board, die }: Scene, reach: Uint8Array): void {
  const { palette } = pen;
  for (const at of WAYS.map((way) => beside(board.start, way)).filter((at) => isOn(board, at))) {
    const cell = projection.cellAt(at.row);
    const tops = topsAt(board, reach, at);
    const isStuck = !die.from.legal && isSameSquare(die.from, board.start);
    if (!tops.length && !isStuck) continue;
    drawBadge(pen, "refused", palette.error, projection.near(at, 0.38, -0.36), cell);
    if (!squareAt(board, board.start) || cell < 44) continue;
    const side = Math.min(0.2, 0.84 / tops.length);
    tops.forEach((top, place) => {
      const centre = projection.near(at, (place - (tops.length - 1) / 2) * side, 0.33);
      pen.fill(palette.die, 1, () => pen.box(centre, cell * side * 0.92));
      pen.font(palette.pip, cell * side * 0.75, 700);
      pen.text(top, centre);
    });
  }
}

/** A ripple and a little confetti. */
export function drawFinale(pen: Pen, projection: Projection, { board }: Scene, progress: number): void {
  const { accent, star, die } = pen.palette;
  const cell = projection.cellAt(board.start.row);
  const spread = 1 - (1 - progress) ** 3;
  pen.stroke(accent, 1 - progress, cell * 0.05, () => tile(pen, projection, board.start, 1 + spread * 1.2));
  [accent, star, die].forEach((colour, first) => {
    pen.fill(colour, 1 - progress ** 3, () => {
      for (let piece = first; piece < 30; piece += 3) {
        // The golden angle spreads the pieces evenly, with no randomness to store.
        const angle = piece * 2.4;
        const reach = (0.6 + piece / 30) * spread;
        const height = 4 * progress * (1 - progress);
        pen.box(projection.near(board.start, Math.cos(angle) * reach, Math.sin(angle) * reach, height), cell * 0.08);
      }
    });
  });
}
