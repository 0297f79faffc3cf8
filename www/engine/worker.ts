// The long work: text in, data out. `background.ts` runs it.

import { expose, type ProxyMarked, proxy } from "comlink";
import init, { answerLines, GifEncoder, generate, review, summarize, wholeOutput } from "#tools/engine.js";

/** A rectangle of a picture, and where its top left corner is. */
export interface Patch {
  image: ImageData;
  x: number;
  y: number;
}

/** Takes a whole frame in one message. */
class GifWriter extends GifEncoder {
  /** Returns the size of the file so far. */
  addFrame(patches: Patch[], delay: number): number {
    for (const { image, x, y } of patches) this.patch(image, x, y);
    return this.endFrame(delay);
  }
}

const jobs = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init({ module_or_path: module })),
  answerLines,
  generate,
  gifEncoder: (samples: ImageData[]): GifWriter & ProxyMarked => proxy(new GifWriter(samples)),
  review,
  summarize,
  wholeOutput,
};

export type Jobs = typeof jobs;

expose(jobs);
