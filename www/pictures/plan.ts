// What a figure's picture shows, in any format.

import { clamp, type Span } from "../common/numbers";
import type { Figure } from "../figure/figure";
import { type Options, optionsOf, shows } from "../figure/options";
import { languageOf, WORDS } from "../locales";
import { PAGE_WORDS } from "../locales/page";
import { playedSpan } from "../player/controller";
import { PALETTES } from "../player/draw/palette";
import type { Look } from "../player/draw/pen";
import { TIPPING } from "../player/draw/scene";
import type { Mode } from "../player/modes/mode";
import { captionAt } from "../player/modes/parts";
import { type Frame, planFrames, readingTime, withTimeToRead } from "./frames";

/** WeChat takes no GIF of more than 300 frames. */
export const MOST_FRAMES = 299;

export interface Plan {
  mode: Mode;
  options: Options;
  look: Look;
  /** For a still, `from` and `to` are the same. */
  steps: Span;
  /** For those who cannot see it. */
  description: string;
  /** At most `budget` of them. */
  frames(budget: number): Frame[];
}

/** The steps that the figure plays, or else the one that it starts at. */
export function planOf(figure: Figure, mode: Mode, isMoving: boolean): Plan {
  const options = optionsOf(figure.options);
  const language = languageOf(options.lang);
  const words = WORDS[language];
  // A picture cannot be played, so its caption does not tell the reader to tap.
  if (options.mode === "play" && !mode.length) options.caption ||= PAGE_WORDS[language].barePuzzle;
  const step = clamp(options.step, 0, mode.length);
  const steps = isMoving ? playedSpan(options, mode.length) : { from: step, to: step };
  const isStill = steps.from >= steps.to;
  // An animation pauses for each caption. If it is sped up or must skip steps, it has no captions.
  const hasCaptions = !isStill && !options.caption && shows(options, "caption");
  const pausesForCaptions = hasCaptions && options.speed <= 1 && steps.to - steps.from < MOST_FRAMES / 2;
  if (hasCaptions && !pausesForCaptions) options.hide += mode.parts.board ? " caption net" : " caption";
  const about = mode.parts.board ? words.board(mode.parts.board.board) : words.die;
  return {
    mode,
    options,
    steps,
    look: { palette: PALETTES[options.theme === "dark" ? "dark" : "light"], words },
    description: `${about} — ${captionAt(mode, steps.to, words, options).join(words.space).trim()}`,
    frames(budget) {
      if (isStill) return [{ time: steps.from, delay: 0 }];
      const frames = planFrames(steps, mode.stepTime / options.speed, budget, TIPPING);
      return pausesForCaptions
        ? withTimeToRead(frames, (step) => readingTime(mode.caption(step, words, options).join(" ")))
        : frames;
    },
  };
}
