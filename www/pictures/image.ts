// From a figure to a file.

import { readBlob } from "../common/dom";
import { clamp } from "../common/numbers";
import type { Progress } from "../common/progress";
import type { Figure } from "../figure/figure";
import { optionsOf, shows } from "../figure/options";
import { languageOf, WORDS } from "../locales";
import { PAGE_WORDS } from "../locales/page";
import { playedSpan } from "../player/controller";
import { PALETTES } from "../player/draw/palette";
import { TIPPING } from "../player/draw/scene";
import { openMode } from "../player/modes";
import { type Frame, planFrames, readingTime, withTimeToRead } from "./frames";
import { MOST_FRAMES, makeGif } from "./gif";
import { Picture } from "./layout";

/** In pixels. */
const GIF_WIDTH = 640;
const PNG_WIDTH = 1280;

export const FORMATS = ["png", "gif"] as const;
export type Format = (typeof FORMATS)[number];

export interface Image {
  blob: Blob;
  format: Format;
  dataUrl: string;
  description: string;
}

/** A GIF of the steps that the figure plays, or a PNG of the step that it starts at. */
export async function makeImage(figure: Figure, format: Format, progress: Progress): Promise<Image> {
  const options = optionsOf(figure.options);
  const language = languageOf(options.lang);
  const { mode, fault } = openMode(figure.maze, options);
  if (!mode) throw new Error(WORDS[language].fault(fault));
  // A picture cannot be played, so its caption does not tell the reader to tap.
  if (options.mode === "play" && !mode.length) options.caption ||= PAGE_WORDS[language].barePuzzle;
  const step = clamp(options.step, 0, mode.length);
  const steps = format === "gif" ? playedSpan(options, mode.length) : { from: step, to: step };
  const isStill = steps.from >= steps.to;
  // The sentence changes at each step, and a GIF waits for it to be read. One that is sped up, or must skip steps, has none.
  const hasSentences = !isStill && !options.caption && shows(options, "caption");
  const isRead = hasSentences && options.speed <= 1 && steps.to - steps.from < MOST_FRAMES / 2;
  if (hasSentences && !isRead) options.hide += mode.parts.board ? " caption net" : " caption";
  const look = { palette: PALETTES[options.theme === "dark" ? "dark" : "light"], words: WORDS[language] };
  const plan = (budget: number): Frame[] => {
    const frames = planFrames(steps, mode.stepTime / options.speed, budget, TIPPING);
    return isRead
      ? withTimeToRead(frames, (step) => readingTime(mode.caption(step, look.words, options).join(" ")))
      : frames;
  };
  const picture = new Picture(mode, options, look, steps, isStill ? PNG_WIDTH : GIF_WIDTH);
  if (picture.isTooTall) throw new Error(PAGE_WORDS[languageOf(document.documentElement.lang)].tooTall);
  const blob = await (isStill ? picture.pngAt(steps.from) : makeGif(picture, plan, progress));
  const dataUrl = await readBlob(blob, "dataUrl");
  progress.cancelled.throwIfAborted();
  return { blob, format: isStill ? "png" : "gif", dataUrl, description: picture.description };
}
