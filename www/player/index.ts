// All that the page may use of the player. The linter forbids it any other import from this folder,
// except `modes`, which needs no browser.

import { h } from "../common/dom";
import type { Figure } from "../figure/figure";
import { type Options, writtenOptionsOf } from "../figure/options";
import type { Action } from "./controller";
import type { Look } from "./draw/pen";
import { ACTION, type Player } from "./element";

export { Picture } from "../pictures/layout";
export { playedSpan } from "./controller";
export { drawDie } from "./draw/die";
export type { Pen } from "./draw/pen";
export type { Projection } from "./draw/projection";
export { type Scene, standing, TIPPING, type Tumble, tumbleAt } from "./draw/scene";
export { tile } from "./draw/tiles";
export { squaresOf, type View } from "./draw/view";
export { defineElement } from "./element";
export { type ModeMaker, openMode, watch } from "./modes";
export { ARROW_KEYS } from "./modes/keys";
export type { Caption, Controls, Key, MazeMode, Mode, Parts } from "./modes/mode";
export { Watch } from "./modes/watch";
export { ICONS } from "./parts/buttons";
export { followProseLinks } from "./prose-links";
export { isDarkAround, languageAround } from "./surroundings";
export type { Player };

/** What a player shows at this moment: with the reader's rolls, their step, and what links in the prose have changed. */
export function figureShownBy(player: Player): Figure {
  const played = player.length ? player.shownMode?.played?.() : undefined;
  return { maze: player.maze, options: { ...writtenOptionsOf(player), ...played, step: `${player.step}` } };
}

/** Tells `hear` what the reader does in a player, until the result is called. */
export function listenTo(player: Player, hear: (action: Action) => void): () => void {
  const listener = (event: Event): void => hear((event as CustomEvent<Action>).detail);
  player.addEventListener(ACTION, listener);
  return () => player.removeEventListener(ACTION, listener);
}

/** The colours and words that a player has with these options. */
export async function lookOf({ theme, lang }: Options): Promise<Look> {
  const player = document.body.appendChild(h("dice-maze", { hidden: true, mode: "die", theme, lang })) as Player;
  await player.ready;
  const { look } = player;
  player.remove();
  return look;
}
