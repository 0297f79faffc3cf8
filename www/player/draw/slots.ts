import type { Board, Position } from "../../engine";
import { squareAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Slots } from "./scene";
import { isNear, squaresOf, type View } from "./view";

/** In squares: how far from the middle the ring of slots runs. */
const RADIUS = 0.35;
/** In pixels: a filled slot is never smaller, even if it then covers a part of its neighbours. */
const LEAST_BEAD = 2.4;

/** Each square's slots, as a ring of beads around its number. */
export function drawSlots(pen: Pen, { projection, area }: View, board: Board, { perSquare, filled }: Slots): void {
  const radius = projection.eye.cell * Math.min(0.06, 0.6 / perSquare);
  const bead = (at: Position, slot: number, radius: number): void => {
    const angle = (2 * Math.PI * slot) / perSquare + Math.PI / 4;
    pen.disc(projection.near(at, RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)), radius);
  };
  pen.fill(pen.palette.muted, 0.18, () => {
    for (const at of squaresOf(area).filter((at) => squareAt(board, at))) {
      for (let slot = 0; slot < perSquare; slot++) bead(at, slot, radius);
    }
  });
  pen.fill(pen.palette.accent, 1, () => {
    for (const { at, slot } of filled) if (isNear(area, at)) bead(at, slot, Math.max(LEAST_BEAD, radius * 1.7));
  });
}
