// What a page needs to host a player. One that adds a mode of its own also imports from `modes/` and `draw/`.

import type { Figure } from "../figure/figure";
import { writtenOptionsOf } from "../figure/options";
import type { Action } from "./controller";
import { ACTION, type Player } from "./element";

export { defineElement } from "./element";
export { followProseLinks } from "./prose-links";
export { isDarkAround, languageAround } from "./surroundings";
export type { Player };

/** What a player shows at this moment: with the reader's rolls, their step, and what links in the prose have changed. */
export function figureShownBy(player: Player): Figure {
  const { maze, step, shownMode } = player;
  return { maze, options: { ...writtenOptionsOf(player), step: `${step}`, ...shownMode?.played?.(player) } };
}

/** Calls `callback` for each thing that the reader does in a player. Returns a function that stops this. */
export function onAction(player: Player, callback: (action: Action) => void): () => void {
  const listener = (event: Event): void => callback((event as CustomEvent<Action>).detail);
  player.addEventListener(ACTION, listener);
  return () => player.removeEventListener(ACTION, listener);
}
