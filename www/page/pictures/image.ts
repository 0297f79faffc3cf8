// From a maze and its options to a file.

import { h, readBlob } from "../../common/dom";
import type { Fault } from "../../engine";
import { type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { backstageOf } from "../../player/backstage";
import type { Look } from "../../player/draw/pen";
import { openMode } from "../../player/modes";
import { hasBoard, type Mode } from "../../player/modes/mode";
import { captionAt } from "../../player/parts/caption";
import { Picture } from "../../player/picture/picture";
import type { Range } from "./frames";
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

/** The colours and words that a player has with these options. */
async function lookOf({ theme, lang }: Options): Promise<Look> {
  const player = document.body.appendChild(h("dice-maze", { hidden: true, mode: "die", theme, lang }));
  await player.ready;
  player.remove();
  return backstageOf(player).look();
}

/** A PNG of one step, or a GIF of several. */
export async function makeImage({ mode, options }: Subject, range: Range, progress: Progress): Promise<Image> {
  const look = await lookOf(options);
  const isStill = range.from >= range.to;
  const picture = new Picture(mode, options, look, range, isStill ? PNG_WIDTH : GIF_WIDTH);
  const blob = await (isStill
    ? picture.pngAt(range.from)
    : makeGif(picture, range, mode.stepTime / options.speed, progress));
  const address = await readBlob(blob, "address");
  progress.cancelled.throwIfAborted();
  const { words } = look;
  const about = hasBoard(mode) ? words.board(mode.board) : words.die;
  const description = `${about} — ${captionAt(mode, range.to, words, options).join(words.space).trim()}`;
  return { blob, ending: isStill ? ".png" : ".gif", address, description };
}
