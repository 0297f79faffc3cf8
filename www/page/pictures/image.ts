// From a figure to a file.

import { readBlob } from "../../common/dom";
import { clamp } from "../../common/numbers";
import type { Figure } from "../../figure/figure";
import { optionsOf } from "../../figure/options";
import { languageOf, WORDS } from "../../locales";
import { lookOf, openMode, Picture, playedSpan } from "../../player";
import { PAGE_WORDS } from "../session";
import { makeGif, type Progress } from "./gif";

/** In pixels. */
const GIF_WIDTH = 640;
const PNG_WIDTH = 1280;

export interface Image {
  blob: Blob;
  ending: ".png" | ".gif";
  /** A data address. */
  address: string;
  description: string;
}

/** A GIF of the steps that the figure plays, or a PNG of the step that it starts at. */
export async function makeImage(figure: Figure, isMoving: boolean, progress: Progress): Promise<Image> {
  const options = optionsOf(figure.options);
  const language = languageOf(options.lang);
  const { mode, fault } = openMode(figure.maze, options);
  if (!mode) throw new Error(WORDS[language].fault(fault));
  // Nobody can tap a picture.
  if (options.mode === "play" && !mode.length) options.caption ||= PAGE_WORDS[language].barePuzzle;
  const step = clamp(options.step, 0, mode.length);
  const steps = isMoving ? playedSpan(options, mode.length) : { from: step, to: step };
  const isStill = steps.from >= steps.to;
  const picture = new Picture(mode, options, await lookOf(options), steps, isStill ? PNG_WIDTH : GIF_WIDTH);
  const blob = await (isStill
    ? picture.pngAt(steps.from)
    : makeGif(picture, steps, mode.stepTime / options.speed, progress));
  const address = await readBlob(blob, "address");
  progress.cancelled.throwIfAborted();
  return { blob, ending: isStill ? ".png" : ".gif", address, description: picture.description };
}
