// From a maze and its options to a file.

import { readBlob } from "../../common/dom";
import type { Span } from "../../common/numbers";
import type { Fault } from "../../engine";
import { type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { lookOf, type Mode, openMode, Picture } from "../../player";
import { makeGif, type Progress } from "./gif";

/** In pixels. */
const GIF_WIDTH = 640;
const PNG_WIDTH = 1280;

export interface Subject {
  mode: Mode;
  options: Options;
  fault?: undefined;
}

export interface Image {
  blob: Blob;
  ending: ".png" | ".gif";
  /** A data address. */
  address: string;
  description: string;
}

/** Nobody can play a picture, so a game is shown as its walk so far, or as the bare puzzle. */
export function subjectOf(maze: string, written: WrittenOptions): Subject | { fault: Fault } {
  const asked = optionsOf(written);
  const game: Partial<Options> = asked.path ? { trail: "past" } : { trail: "none", step: 0, autoplay: false };
  const options: Options = asked.mode === "play" ? { ...asked, ...game, mode: "watch" } : asked;
  const { mode, fault } = openMode(maze, options);
  return mode ? { mode, options } : { fault };
}

/** A PNG of one step, or a GIF of several. */
export async function makeImage({ mode, options }: Subject, range: Span, progress: Progress): Promise<Image> {
  const look = await lookOf(options);
  const isStill = range.from >= range.to;
  const picture = new Picture(mode, options, look, range, isStill ? PNG_WIDTH : GIF_WIDTH);
  const blob = await (isStill
    ? picture.pngAt(range.from)
    : makeGif(picture, range, mode.stepTime / options.speed, progress));
  const address = await readBlob(blob, "address");
  progress.cancelled.throwIfAborted();
  return { blob, ending: isStill ? ".png" : ".gif", address, description: picture.description };
}
