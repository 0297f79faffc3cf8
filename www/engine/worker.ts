// The long work: text in, data out. `background.ts` runs it.

import { expose, type ProxyMarked, proxy } from "comlink";
import init, { answerLines, GifEncoder, generate, review, summarize, wholeOutput } from "#tools/engine.js";

/** A rectangle of a picture, with its place. It is no `ImageData`, since Chromium copies those instead of transferring them. */
export interface Patch {
  pixels: ImageData["data"];
  width: number;
  x: number;
  y: number;
}

const imageOf = ({ pixels, width }: Patch): ImageData => new ImageData(pixels, width);

/** Takes a whole frame in one message. */
class GifWriter extends GifEncoder {
  /** Returns the size of the file so far. */
  addFrame(patches: Patch[], delay: number): number {
    for (const patch of patches) this.patch(imageOf(patch), patch.x, patch.y);
    return this.endFrame(delay);
  }
}

const jobs = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init({ module_or_path: module })),
  answerLines,
  generate,
  gifEncoder: (samples: Patch[]): GifWriter & ProxyMarked => proxy(new GifWriter(samples.map(imageOf))),
  review,
  summarize,
  wholeOutput,
};

export type Jobs = typeof jobs;

expose(jobs);
