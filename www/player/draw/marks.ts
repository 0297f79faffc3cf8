import { TILE } from "./board";
import { type Pen, type Point, pointOf } from "./pen";
import { isOn, type Scene, squareAt } from "./scene";
import { squaresOf, type View } from "./view";

/** Outlines and badges on single squares. Each kind has a shape of its own, so colour never stands alone. */
export function drawMarks(pen: Pen, view: View, { board, marks = [] }: Scene): void {
  const { context, palette } = pen;
  const { cell } = view;
  for (const { kind, at } of marks.filter((mark) => isOn(board, mark.at))) {
    const colour = kind === "refused" ? palette.error : kind === "seen" ? palette.star : palette.accent;
    const outline = (): void => pen.tile(pointOf(view, at), cell * (TILE - 0.04));
    pen.fill(colour, 0.1, outline);
    context.setLineDash(kind === "open" ? [cell * 0.07, cell * 0.1] : []);
    pen.stroke(colour, 1, Math.max(2, cell * 0.045), outline);
    context.setLineDash([]);
    if (kind === "open" || kind === "cursor") continue;

    const radius = Math.max(6, cell * 0.13);
    const [x, y] = pointOf(view, at, 0.5 - radius / cell, radius / cell - 0.5);
    const badge = {
      refused: "M-4-4l8 8m0-8l-8 8",
      seen: "M-5-3H5M-5 3H5",
      taken: "M-5 0l4 4 6-8",
      hint: "M-5 0l4 4 6-8",
    };
    const centre: Point = [x, y];
    pen.fill(colour, 1, () => pen.disc(centre, radius));
    context.save();
    context.transform(radius / 10, 0, 0, radius / 10, x, y);
    Object.assign(context, { strokeStyle: palette.background, lineWidth: 2.4 });
    context.stroke(new Path2D(badge[kind]));
    context.restore();
  }
}

/** Each square's 24 states: a column for each top face. Waiting ones are round, and the current one is large. */
export function drawSlots(pen: Pen, view: View, slots: Uint8Array, { board }: Scene): void {
  const { context, palette } = pen;
  const side = view.cell * 0.1;
  const squares = squaresOf(view.area);
  const each = (value: number, shape: (centre: Point) => void) => (): void => {
    squares.forEach((at, square) => {
      const isEmpty = !squareAt(board, at);
      for (let slot = 0; slot < 24; slot++) {
        if (slots[square * 24 + slot] !== value || (isEmpty && !value)) continue;
        shape(pointOf(view, at, ((slot >> 2) - 2.5) * 0.13, (slot % 4) * 0.122 - 0.01));
      }
    });
  };
  const box = ([x, y]: Point): void => context.rect(x - side / 2, y - side / 2, side, side);
  pen.fill(palette.muted, 0.16, each(0, box));
  pen.fill(palette.accent, 1, each(1, box));
  pen.fill(
    palette.star,
    1,
    each(2, (centre) => pen.disc(centre, side * 0.58)),
  );
  pen.fill(
    palette.die,
    1,
    each(3, (centre) => pen.tile(centre, side * 1.45)),
  );
}

export function drawConfetti(pen: Pen, view: View, [x, y]: Point, progress: number): void {
  const { accent, star, die } = pen.palette;
  [accent, star, die].forEach((colour, first) => {
    pen.fill(colour, 1 - progress ** 3, () => {
      for (let piece = first; piece < 60; piece += 3) {
        // The golden angle spreads the pieces evenly, with no randomness to store.
        const [angle, reach] = [piece * 2.4, view.cell * (0.8 + piece / 24) * (1 - (1 - progress) ** 3)];
        const fall = view.cell * progress ** 2;
        pen.tile([x + Math.cos(angle) * reach, y + Math.sin(angle) * reach + fall], view.cell * 0.1);
      }
    });
  });
}
