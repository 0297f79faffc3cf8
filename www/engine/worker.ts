// The long work: text in, data out. `background.ts` runs it.

import { expose, type ProxyMarked, proxy } from "comlink";
import init, { answerLines, GifEncoder, generate, review, summarize, wholeOutput } from "#tools/engine.js";

const jobs = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init({ module_or_path: module })),
  answerLines,
  generate,
  gifEncoder: (samples: ImageData[]): GifEncoder & ProxyMarked => proxy(new GifEncoder(samples)),
  review,
  summarize,
  wholeOutput,
};

export type Jobs = typeof jobs;

expose(jobs);
