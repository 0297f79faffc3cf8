// What the engine says of the shown mazes, worked out in the background.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Background, Work } from "../../engine/background";
import type { Judged, LineReading, Replay, Review, Summary } from "../../engine/tools";
import { optionsOf } from "../../figure/options";
import type { Page } from "../../shell/shell";

/** In milliseconds: the old result stays so long, so that nothing flickers at each key. */
const KEEP_OLD_RESULT = 150;

type Result<Value> = ReadonlySignal<Value | undefined>;

export class Results {
  /** Of the chosen maze. */
  readonly summary: Result<Summary>;
  readonly answerLines: Result<{ name: string; lines: string[][] }>;
  readonly isCheckable: ReadonlySignal<boolean>;
  readonly review: Result<Review>;
  /** The verdict on the chosen maze. A text that is no output for these mazes gets none. */
  readonly judged: Result<Judged & { index: number }>;
  /** The chosen maze's debug lines, unless they may belong to another. */
  readonly replay: Result<Replay>;
  /** How the visitor wants debug lines read. It holds until the output changes. */
  readonly reading = signal<LineReading | undefined>(undefined);
  readonly wholeOutput: () => Promise<string>;
  readonly #page: Page;
  readonly #background: Background;

  constructor(page: Page, background: Background) {
    const { route } = page;
    this.#page = page;
    this.#background = background;
    const text = computed(() => route.mazes.value.mazes.text.value);
    const answer = computed(() => route.mazes.value.answer.text.value);
    const index = computed(() => route.mazes.value.index.value);
    const maze = computed(() => route.mazes.value.maze.value);
    // Only a figure chooses another strategy.
    const solving = computed(() => optionsOf(route.tab.value === "watch" ? route.options.value : {}));
    const search = computed(() => solving.value.search);
    const order = computed(() => solving.value.order);

    this.summary = this.#follow(() => {
      const inputs = [maze.value ?? "", search.value, order.value] as const;
      return maze.value ? (jobs) => jobs.summarize(...inputs) : undefined;
    });
    this.answerLines = this.#follow(() => {
      const name = route.mazes.value.board.peek()?.name ?? "";
      const inputs = [maze.value ?? "", search.value, order.value] as const;
      if (!maze.value || route.tab.value !== "watch") return;
      return async (jobs) => ({ name, lines: await jobs.answerLines(...inputs) });
    });
    this.wholeOutput = () => background.run((jobs) => jobs.wholeOutput(text.value, search.value, order.value));

    this.isCheckable = computed(() =>
      Boolean(route.tab.value === "check" && maze.value && !route.mazes.value.fault.value && answer.value),
    );
    this.review = this.#follow(() => {
      const inputs = [text.value, answer.value] as const;
      return this.isCheckable.value ? (jobs) => jobs.review(...inputs) : undefined;
    });
    const lastJudged = this.#follow(() => {
      const inputs = [text.value, answer.value, index.value, this.reading.value] as const;
      if (!this.isCheckable.value) return;
      return async (jobs) => {
        const one = await jobs.judgeOne(...inputs);
        return one && { ...one, index: inputs[2] };
      };
    });
    this.judged = computed(() =>
      lastJudged.value?.index === index.value && this.review.value?.isEvidence !== false ? lastJudged.value : undefined,
    );
    this.replay = computed(() => (!this.review.value?.isOutOfOrder && this.judged.value?.replay) || undefined);
    effect(() => {
      void answer.value;
      this.reading.value = undefined;
    });

    // A new answer leads to the example of its first finding. A reload, or a look at another tab, does not.
    let lastReviewed = `${route.mazes.value.count.value} ${answer.value}`;
    effect(() => {
      if (!this.review.value) return;
      const { findings, names } = this.review.value;
      untracked(() => {
        const reviewed = `${names.length} ${answer.value}`;
        if (reviewed !== lastReviewed && findings[0]) route.go({ index: findings[0].example });
        lastReviewed = reviewed;
      });
    });
  }

  /** Follows the signals that `plan` reads. Undefined where there is no work, or while it takes long. */
  #follow<Value>(plan: () => Work<Value> | undefined): Result<Value> {
    const result = signal<Value | undefined>(undefined);
    effect(() => {
      const work = plan();
      const clear = (): void => {
        result.value = undefined;
      };
      if (!work) return clear();
      const job = new AbortController();
      const timer = setTimeout(clear, KEEP_OLD_RESULT);
      const finish = (value: Value): void => {
        clearTimeout(timer);
        result.value = value;
      };
      this.#background.run(work, job.signal).then(finish, (error: Error) => this.#page.reportFailure(error));
      return () => {
        clearTimeout(timer);
        job.abort();
      };
    });
    return result;
  }
}
