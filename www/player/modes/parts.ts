// Which of a mode's parts are shown. The player's markup and a picture are both made from that list.

import { isPartName, type Options, shows } from "../../figure/options";
import type { Words } from "../../locales";
import type { Caption, MazeMode, Mode, Parts } from "./mode";

/** What every mode with a maze has. */
export function mazeParts(mode: MazeMode): Parts {
  return { board: mode, net: mode, caption: mode, graph: mode, visits: mode };
}

/** The parts of a mode that the options show. */
export function shownParts({ parts }: Mode, options: Options): Parts {
  const isShown = (name: string): boolean => {
    if (options.controls === "none" && ["bar", "menus"].includes(name)) return false;
    return isPartName(name) ? shows(options, name) : name !== "mistake" || shows(options, "caption");
  };
  return Object.fromEntries(Object.entries(parts).filter(([name]) => isShown(name)));
}

/** The author's text takes the place of the mode's. */
export function captionAt(mode: Mode, step: number, words: Words, options: Options, isBrief = false): Caption {
  if (options.caption) return ["", options.caption];
  return (isBrief && step < mode.length && mode.brief?.(step, words, options)) || mode.caption(step, words, options);
}

export function longestCaptions(mode: Mode, words: Words, options: Options): Caption[] {
  return options.caption ? [["", options.caption]] : mode.longest(words, options);
}
