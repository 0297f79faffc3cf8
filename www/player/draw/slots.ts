import type { Board, Position } from "../../engine";
import { squareAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Point } from "./projection";
import type { Slots } from "./scene";
import { isNear, squaresOf, type View } from "./view";

/** Each square's slots, a column for each top face. Waiting ones are round, and the current one is large. */
export function drawSlots(pen: Pen, { projection, area }: View, board: Board, { perSquare, filled }: Slots): void {
  const { context, palette } = pen;
  const rows = perSquare > 6 ? Math.sqrt(perSquare / 1.5) : 1;
  const columns = perSquare / rows;
  const pitch = Math.min(0.78 / columns, 0.49 / rows, 0.26);
  const centreOf = (at: Position, slot: number): Point =>
    projection.near(
      at,
      (Math.floor(slot / rows) - (columns - 1) / 2) * pitch,
      0.17 + ((slot % rows) - (rows - 1) / 2) * pitch,
    );
  const sideAt = (at: Position): number => projection.cellAt(at.row) * pitch * 0.7;
  const box = (at: Position, slot: number, scale = 1): void => {
    const [x, y] = centreOf(at, slot);
    const side = sideAt(at) * scale;
    context.rect(x - side / 2, y - side / 2, side, side);
  };
  const each = (state: string, shape: (at: Position, slot: number) => void) => (): void => {
    for (const slot of filled) if (slot.state === state && isNear(area, slot.at)) shape(slot.at, slot.slot);
  };

  pen.fill(palette.muted, 0.16, () => {
    for (const at of squaresOf(area).filter((at) => squareAt(board, at))) {
      for (let slot = 0; slot < perSquare; slot++) box(at, slot);
    }
  });
  pen.fill(palette.accent, 1, each("done", box));
  pen.fill(
    palette.star,
    1,
    each("waiting", (at, slot) => pen.disc(centreOf(at, slot), sideAt(at) * 0.58)),
  );
  pen.fill(
    palette.die,
    1,
    each("current", (at, slot) => box(at, slot, 1.4)),
  );
}
