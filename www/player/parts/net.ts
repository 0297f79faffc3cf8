import { h } from "../../common/dom";
import { drawNet, NAME_HEIGHT } from "../draw/net";
import type { Painter } from "../draw/painter";
import type { Mode } from "../modes/mode";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** In pixels: a net with less room leaves out the bottom and the names. */
const WHOLE = 140;

export function netPainter(mode: Mode): Painter {
  return {
    key({ time }) {
      const { from, progress } = mode.tumble(time);
      return [from.top, from.front, progress].join();
    },
    heights: (width) => ({ usual: width < WHOLE ? width : Math.round(Math.min(width, 200) * 0.75) + 2 * NAME_HEIGHT }),
    paint: (pen, size, { time }) => drawNet(pen, mode.tumble(time), size, size.width >= WHOLE),
  };
}

/** It stands beside the sentence. The die alone has it at its side, whole, where there is room. */
export const netPart: PartMaker<"net"> = (mode, player, words) => {
  const surface = new Surface(netPainter(mode), player);
  const element = h("div", { className: "net", role: "img", title: words.net }, surface.canvas);
  const update = (): void =>
    element.setAttribute("aria-label", `${words.net} ${words.hasOnRight(mode.tumble(player.step).from)}`);
  return { element, surface, update, asideWidth: mode.parts.dice ? 200 : Infinity };
};
