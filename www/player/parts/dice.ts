// The die alone, large, and its mirror image.

import { h } from "../../common/dom";
import { beside } from "../../engine/grid";
import { type Options, shows } from "../../figure/options";
import { drawDie, type Lens } from "../draw/die";
import type { Painter } from "../draw/painter";
import { Projection } from "../draw/projection";
import type { DieMode } from "../modes/mode";
import { followDrag } from "./drag";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** The die is turned so far to the left, in radians, that its right face shows. */
const YAW = 0.42;
const TILT = 1.02;

export function dicePainter(mode: DieMode, options: Options): Painter {
  const dice = shows(options, "mirror") ? [false, true] : [false];
  const hasTable = shows(options, "table") || shows(options, "neighbours");
  return {
    heights: (width) => ({ usual: Math.round(Math.min(250, width * (hasTable ? 0.52 : 0.7))), least: 110 }),
    paint(pen, { width, height }, { time }) {
      const way = mode.way(Math.ceil(time));
      const { row, column } = way ? beside({ row: 0, column: 0 }, way) : { row: 0, column: 0 };
      const cell = Math.min(width / dice.length / 3.7, (height - 16) / 3.9);
      dice.forEach((isMirrored, place) => {
        const x = width / 2 + (place - (dice.length - 1) / 2) * Math.min(width / 2, cell * 4.2);
        const y = height / 2 + cell * 0.95 - 8;
        const projection = new Projection({
          target: { row: 0, column: 0 },
          origin: [x, y],
          cell,
          tilt: TILT,
          lean: [0, Math.sin(TILT)],
          distance: Infinity,
        });
        const lens: Lens = ([right, front, z]) =>
          projection.point(
            right * Math.cos(YAW) - front * Math.sin(YAW),
            right * Math.sin(YAW) + front * Math.cos(YAW),
            z,
          );
        const { from, progress } = mode.tumble(time, isMirrored);
        drawDie(pen, lens, from, [column, row], progress);
        pen.font(pen.palette.muted, 13);
        if (dice.length > 1) pen.text(pen.words.dice[place] ?? "", [x, Math.min(height - 9, y + cell * 1.15)]);
      });
    },
  };
}

export const dicePart: PartMaker<"dice"> = (mode, player, words) => {
  const surface = new Surface(dicePainter(mode, player.options), player);
  const element = h(
    "div",
    { className: "board dice", tabIndex: 0, role: "application", "aria-label": words.die },
    surface.canvas,
  );
  followDrag(element, { swipe: (way) => mode.roll(way, player) });
  return { element, surface, leastWidth: () => (shows(player.options, "mirror") ? 340 : 190) };
};
