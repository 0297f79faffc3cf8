// What the picture of a fence shows.

import { readFence } from "../figure/fence";
import type { Figure } from "../figure/figure";
import { optionsOf } from "../figure/options";
import { openMode } from "../player/modes";

/**
 * A fence that names no step is pictured where it goes wrong, or else at its end, unless that gives a solution away.
 * The way back is pictured at its start, where its lists are full.
 */
export function figureForPicture(fence: string, language: string): Figure {
  const { maze, options: written } = readFence(fence);
  const options = optionsOf(written);
  const look = { lang: options.lang || language, theme: options.theme === "dark" ? "dark" : "light" };
  const staysAsItIs =
    "step" in written || options.autoplay || options.reverse || options.mode === "play" || options.trail === "none";
  const mode = staysAsItIs ? undefined : openMode(maze, options).mode;
  const step = mode && { step: `${Math.min(mode.parts.mistake ?? mode.length, options.end)}` };
  return { maze, options: { ...written, ...look, ...step } };
}
