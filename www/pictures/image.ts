// From a figure to a file. To add a format, give it an entry in `ENCODERS`.

import { readBlob } from "../common/dom";
import type { Progress } from "../common/progress";
import type { Figure } from "../figure/figure";
import { optionsOf } from "../figure/options";
import { languageOf, WORDS } from "../locales";
import { PAGE_WORDS } from "../locales/page";
import { openMode } from "../player/modes";
import { makeGif } from "./gif";
import { type Plan, planOf } from "./plan";
import { Raster } from "./raster";
import { makeSvg } from "./svg";

/** In pixels. */
const GIF_WIDTH = 640;
const PNG_WIDTH = 1280;

function rasterOf(plan: Plan, width: number): Raster {
  const raster = new Raster(plan, width);
  if (raster.isTooTall) throw new Error(PAGE_WORDS[languageOf(document.documentElement.lang)].tooTall);
  return raster;
}

const ENCODERS = {
  png: (plan) => rasterOf(plan, PNG_WIDTH).pngAt(plan.steps.from),
  gif: (plan, progress) => makeGif(rasterOf(plan, GIF_WIDTH), plan.frames, progress),
  svg: async (plan) => new Blob([makeSvg(plan)], { type: "image/svg+xml" }),
} satisfies Record<string, (plan: Plan, progress: Progress) => Promise<Blob>>;

export type Format = keyof typeof ENCODERS;
export const FORMATS = Object.keys(ENCODERS) as Format[];

export interface Image {
  blob: Blob;
  format: Format;
  dataUrl: string;
  description: string;
}

/** A GIF moves, and so does an SVG with `autoplay`. A GIF that has no steps to play comes as a PNG. */
export async function makeImage(figure: Figure, wanted: Format, progress: Progress): Promise<Image> {
  const options = optionsOf(figure.options);
  const { mode, fault } = openMode(figure.maze, options);
  if (!mode) throw new Error(WORDS[languageOf(options.lang)].fault(fault));
  const plan = planOf(figure, mode, wanted === "gif" || (wanted === "svg" && options.autoplay));
  const format = wanted === "gif" && plan.steps.from >= plan.steps.to ? "png" : wanted;
  const blob = await ENCODERS[format](plan, progress);
  const dataUrl = await readBlob(blob, "dataUrl");
  progress.cancelled.throwIfAborted();
  return { blob, format, dataUrl, description: plan.description };
}
