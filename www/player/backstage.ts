// The page's one seam into the element. For all else it uses what any host can.

import type { WrittenOptions } from "../figure/options";
import type { Look } from "./draw/pen";
import type { ModeClass } from "./modes";
import type { DiceMazeElement } from "./types.js";

export interface Backstage {
  /** Starts afresh, with a mode of the page's own or else with the one that the options name. */
  restart(guest?: ModeClass): void;
  /** The colours and words in use, for pictures. */
  look(): Look;
  /** The reader's own rolls, undone ones too: `path` in play mode, and `rolls` in die mode. */
  played(): WrittenOptions;
}

export const BACKSTAGE = Symbol();

export function backstageOf(element: DiceMazeElement): Backstage {
  return (element as DiceMazeElement & { [BACKSTAGE]: Backstage })[BACKSTAGE];
}
