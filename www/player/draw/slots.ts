import type { Board, Position } from "../../engine";
import { squareAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { Slots } from "./scene";
import { isNear, squaresOf, type View } from "./view";

/** In squares: how far from the middle the ring of slots runs. */
const RADIUS = 0.37;
/** In pixels: a filled slot is never smaller, even if it then covers a part of its neighbours. */
const LEAST_BEAD = 3.8;

/** Each square's slots, as a ring of beads around its number. Waiting ones are hollow, and the current one is large. */
export function drawSlots(pen: Pen, { projection, area }: View, board: Board, { perSquare, filled }: Slots): void {
  const { palette } = pen;
  const { cell } = projection.eye;
  const empty = cell * Math.min(0.09, 0.85 / perSquare);
  const full = Math.max(LEAST_BEAD, empty * 1.4);
  const bead = (at: Position, slot: number, radius: number): void => {
    const angle = (2 * Math.PI * slot) / perSquare + Math.PI / 4;
    pen.disc(projection.near(at, RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)), radius);
  };
  pen.fill(palette.muted, 0.18, () => {
    for (const at of squaresOf(area).filter((at) => squareAt(board, at))) {
      for (let slot = 0; slot < perSquare; slot++) bead(at, slot, empty);
    }
  });
  const beads = [
    ["done", palette.accent, 1],
    ["waiting", palette.star, 1.1],
    ["waiting", palette.background, 0.5],
    ["current", palette.die, 1.4],
  ] as const;
  for (const [state, colour, scale] of beads) {
    pen.fill(colour, 1, () => {
      for (const slot of filled)
        if (slot.state === state && isNear(area, slot.at)) bead(slot.at, slot.slot, full * scale);
    });
  }
}
