// The page's one seam into the element. For all else it uses what any host can.

import type { Look } from "./draw/pen";
import type { ModeClass } from "./modes";
import type { DiceMazeElement } from "./types.js";

export interface Backstage {
  /** Starts afresh, with a mode of the page's own or else with the one that the options name. */
  restart(guest?: ModeClass): void;
  /** The colours and words in use, for pictures. */
  look(): Look;
  /** The reader's rolls in play mode, undone ones too, as the `path` option takes them. */
  playedPath(): string | undefined;
}

export const BACKSTAGE = Symbol();

export function backstageOf(element: DiceMazeElement): Backstage {
  return (element as DiceMazeElement & { [BACKSTAGE]: Backstage })[BACKSTAGE];
}
