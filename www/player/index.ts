// All that the page may use of the player. The linter forbids it any other import from this folder.

import { h } from "../common/dom";
import type { Options } from "../figure/options";
import type { Look } from "./draw/pen";
import { internalsOf } from "./element";
import type { DiceMazeElement } from "./types.js";

export { type Controller, playedSpan } from "./controller";
export { type Scene, TIPPING } from "./draw/scene";
export { defineElement, internalsOf } from "./element";
export { openMode } from "./modes";
export { ARROW_KEYS } from "./modes/keys";
export type { Caption, Controls, Key, Mode, Parts } from "./modes/mode";
export { Watch } from "./modes/watch";
export { ICONS } from "./parts/buttons";
export { Picture } from "./picture/picture";
export { followProseLinks } from "./prose-links";
export { isDarkAround } from "./surroundings";
export type { DiceMazeElement };

/** The colours and words that a player has with these options. */
export async function lookOf({ theme, lang }: Options): Promise<Look> {
  const player = document.body.appendChild(h("dice-maze", { hidden: true, mode: "die", theme, lang }));
  await player.ready;
  const { look } = internalsOf(player).display;
  player.remove();
  return look;
}
