// What the engine says of the shown document, worked out in the background.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { TEXT_LIMIT } from "../engine";
import { inBackground, type Work } from "../engine/background";
import { optionsOf } from "../figure/options";
import { reportFailure, route } from "./session";
import { nameOf } from "./state/outline";

/** A text may hold thousands of mazes; the list shows this many, around the chosen one. */
export const PAGE = 50;
/** In milliseconds: the old result stays so long, so that nothing flickers at each key. */
const KEEP_OLD_RESULT = 150;

/** Follows the signals that `plan` reads. Undefined where there is no work, or while it takes long. */
function resultOf<Result>(plan: () => Work<Result> | undefined): ReadonlySignal<Result | undefined> {
  const result = signal<Result | undefined>(undefined);
  effect(() => {
    const work = plan();
    const clear = (): void => {
      result.value = undefined;
    };
    if (!work) return clear();
    const job = new AbortController();
    const timer = setTimeout(clear, KEEP_OLD_RESULT);
    inBackground(work, job.signal).then((value) => {
      clearTimeout(timer);
      result.value = value;
    }, reportFailure);
    return () => {
      clearTimeout(timer);
      job.abort();
    };
  });
  return result;
}

const text = computed(() => route.document.value.mazes.text.value);
const answer = computed(() => route.document.value.answer.text.value);
const index = computed(() => route.document.value.index.value);
const firstListed = computed(() => index.value - (index.value % PAGE));

/** Only a link chooses another strategy. */
const solving = computed(() => optionsOf(route.tab.value === "watch" ? route.options.value : {}));
const search = computed(() => solving.value.search);
const order = computed(() => solving.value.order);

export const summaries = resultOf(() => {
  const inputs = [text.value, firstListed.value, PAGE, search.value, order.value] as const;
  return async (jobs) => ({ first: inputs[1], mazes: await jobs.summarize(...inputs) });
});

export const answerLines = resultOf(() => {
  const maze = route.document.value.maze.value;
  if (!maze || route.tab.value !== "watch") return;
  const inputs = [maze, search.value, order.value] as const;
  return async (jobs) => ({ name: nameOf(maze), lines: await jobs.answerLines(...inputs) });
});

export function wholeOutput(): Promise<string> {
  return inBackground((jobs) => jobs.wholeOutput(text.value, search.value, order.value), new AbortController().signal);
}

export const isAnswerTooBig = computed(() => new Blob([answer.value]).size > TEXT_LIMIT);

export const isCheckable = computed(() => {
  const { fault, maze } = route.document.value;
  return Boolean(route.tab.value === "check" && maze.value && !fault.value && answer.value && !isAnswerTooBig.value);
});

export const review = resultOf(() => {
  const inputs = [text.value, answer.value] as const;
  return isCheckable.value ? (jobs) => jobs.review(...inputs) : undefined;
});

const lastJudged = resultOf(() => {
  const inputs = [text.value, answer.value, index.value] as const;
  if (!isCheckable.value) return;
  return async (jobs) => {
    const one = await jobs.judgeOne(...inputs);
    return one && { ...one, index: inputs[2] };
  };
});

/** The verdict on the chosen maze. A text that is no output for these mazes gets none. */
export const judged = computed(() =>
  lastJudged.value?.index === index.value && review.value?.isEvidence !== false ? lastJudged.value : undefined,
);

/** A new answer leads to the example of its first finding. A reload, or a look at another tab, does not. */
let lastReviewed = `${route.document.value.count.value} ${answer.value}`;
effect(() => {
  if (!review.value) return;
  const { findings, names } = review.value;
  untracked(() => {
    const reviewed = `${names.length} ${answer.value}`;
    if (reviewed !== lastReviewed && findings[0]) route.go({ index: findings[0].example });
    lastReviewed = reviewed;
  });
});
