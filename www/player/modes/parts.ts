// The parts that a mode can list. The player's markup and a picture are both made from that list.

import type { Direction } from "../../engine";
import { isPartName, type Options, shows } from "../../figure/options";
import type { Words } from "../../locales";
import type { DieAlone } from "./die";
import type { Caption, Controls, MazeMode, Mode } from "./mode";
import type { Method, Search } from "./search";

/** The buttons of a mode in which the reader rolls. */
export interface Pad {
  roll(way: Direction, controls: Controls): void;
  label(way: Direction, step: number, words: Words): string;
  history: ("restart" | "undo" | "redo")[];
  hint?: { isOffered(step: number): boolean; ask(controls: Controls): void };
}

/** What each part is made from. Slots and the mirror image are drawn by the board and the dice. */
export interface PartSources {
  board: MazeMode;
  slots: true;
  dice: DieAlone;
  mirror: true;
  pad: Pad;
  transport: true;
  net: { mode: Mode; isWhole: boolean };
  caption: Mode;
  /** The step at which a search goes wrong. */
  mistake: number;
  code: Search;
  menus: Method;
  graph: MazeMode;
  visits: MazeMode;
  table: DieAlone;
  queue: Search;
}

export type Parts = { [Name in keyof PartSources]?: PartSources[Name] | undefined };

/** What every mode with a maze has. */
export function mazeParts(mode: MazeMode): Parts {
  return { board: mode, net: { mode, isWhole: false }, caption: mode, graph: mode, visits: mode };
}

/** The parts of a mode that the options show. */
export function shownParts({ parts }: Mode, options: Options): Parts {
  const isShown = (name: string): boolean => {
    if (options.controls === "none" && ["pad", "transport", "menus"].includes(name)) return false;
    return isPartName(name) ? shows(options, name) : name !== "mistake" || shows(options, "caption");
  };
  return Object.fromEntries(Object.entries(parts).filter(([name]) => isShown(name)));
}

/** The author's text takes the place of the mode's. */
export function captionAt(mode: Mode, step: number, words: Words, options: Options): Caption {
  return options.caption ? ["", options.caption] : mode.caption(step, words, options);
}

export function longestCaptions(mode: Mode, words: Words, options: Options): Caption[] {
  return options.caption ? [["", options.caption]] : mode.longest(words, options);
}
