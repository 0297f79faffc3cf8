// The long work: text in, data out. `background.ts` runs it.

import { expose } from "comlink";
import init, {
  answerLines,
  generate,
  type Judged,
  judgeOne,
  type LineReading,
  review,
  summarize,
  wholeOutput,
} from "#tools/engine.js";

const jobs = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init({ module_or_path: module })),
  answerLines,
  judgeOne: (text: string, answer: string, index: number, reading?: LineReading): Judged | null => {
    const { shape, fromZero = false, columnFirst = false, hasFaces = false, frontFirst = false } = reading ?? {};
    return judgeOne(text, answer, index, shape, fromZero, columnFirst, hasFaces, frontFirst);
  },
  generate,
  review,
  summarize,
  wholeOutput,
};

export type Jobs = typeof jobs;

expose(jobs);
