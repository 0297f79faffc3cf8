// The long work: text in, data out. `background.ts` runs it.

import { expose } from "comlink";
import init, {
  answerLines,
  generate,
  type LineReading,
  type Review,
  review,
  summarize,
  wholeOutput,
} from "#tools/engine.js";

const jobs = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init({ module_or_path: module })),
  answerLines,
  generate,
  /** `chosen` says how to read the debug lines of one maze. */
  review(text: string, answer: string, chosen?: LineReading & { index: number }): Review {
    const {
      index,
      shape = 0,
      fromZero = false,
      columnFirst = false,
      hasFaces = false,
      frontFirst = false,
    } = chosen ?? {};
    return review(text, answer, index, shape, fromZero, columnFirst, hasFaces, frontFirst);
  },
  summarize,
  wholeOutput,
};

export type Jobs = typeof jobs;

expose(jobs);
