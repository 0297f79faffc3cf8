// The mazes of the text, and what the solver says of them.

import { computed, effect, signal } from "@preact/signals-core";
import { type Mazes, mazeText, readMazes, type Summary, summarize } from "../engine";
import { breathe } from "../player/dom";
import { text } from "./draft";

/** How long the page may work before it answers the visitor again. */
export const SLICE = 12;

let latest: Mazes | undefined;

export const mazes = computed(() => {
  latest?.free();
  latest = readMazes(text.value);
  return latest;
});
export const count = computed(() => mazes.value.count());
export const complaint = computed(() => mazes.value.complaint());

/** From 0. It may lie beyond a fault in the text, and counts again when that is mended. */
export const wanted = signal(0);
export const selected = computed(() => Math.max(0, Math.min(wanted.value, count.value - 1)));
export const selectedText = computed(() => mazeText(mazes.value, selected.value));

/** Only a link chooses another. */
export const strategy = signal({ search: "bfs", order: "udlr" });
export const summaries = signal<Summary[]>([]);
export const isSolving = computed(() => summaries.value.length < count.value);

/** The number of the maze that stands on, or next after, the line at `offset`. */
export function mazeAt(offset: number): number {
  const before = readMazes(text.value.slice(0, text.value.lastIndexOf("\n", offset - 1) + 1));
  const index = before.count();
  before.free();
  return index;
}

export function keepSolving(): void {
  effect(() => {
    const [book, total, { search, order }] = [mazes.value, count.value, strategy.value];
    let isCurrent = true;
    const solveAll = async (): Promise<void> => {
      let done: Summary[] = [];
      summaries.value = done;
      // A large text first gets to say that it is being solved.
      if (text.peek().length > 50_000) await breathe(40);
      while (isCurrent && done.length < total) {
        done = done.concat(summarize(book, done.length, search, order, performance, SLICE));
        summaries.value = done;
        await breathe();
      }
    };
    void solveAll();
    return () => {
      isCurrent = false;
    };
  });
}
