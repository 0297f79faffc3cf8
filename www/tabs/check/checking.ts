// The checker's results for the shown document.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Judged, Replay, Review } from "../../engine/tools";
import type { Shell } from "../../shell";
import { workerResult } from "../../ui";

export class Checking {
  readonly shell: Shell;
  readonly isCheckable: ReadonlySignal<boolean>;
  readonly review: ReadonlySignal<Review | undefined>;
  /** The verdict on the chosen maze. There is none if the text is not an output for these mazes. */
  readonly judged: ReadonlySignal<Judged | undefined>;
  readonly replay: ReadonlySignal<Replay | undefined> = computed(() => this.judged.value?.replay ?? undefined);
  /** How the visitor wants one maze's debug lines read, and the texts for which they chose that. */
  readonly #chosen = signal<{ text: string; answer: string; index: number; reading: number } | undefined>(undefined);

  constructor(shell: Shell, isOpen: ReadonlySignal<boolean>) {
    const { route } = shell;
    this.shell = shell;
    const text = computed(() => route.mazes.value.mazes.text.value);
    const answer = computed(() => route.mazes.value.answer.text.value);
    this.isCheckable = computed(() => {
      const { maze, fault } = route.mazes.value;
      return Boolean(isOpen.value && maze.value && !fault.value && answer.value);
    });
    this.review = workerResult(() => {
      if (!this.isCheckable.value) return;
      const chosen = this.#chosen.value;
      const own = chosen?.text === text.value && chosen.answer === answer.value ? chosen : undefined;
      const inputs = [text.value, answer.value, own?.index, own?.reading ?? 0] as const;
      return (jobs) => jobs.review(...inputs);
    });
    this.judged = computed(() =>
      this.review.value?.isEvidence ? this.review.value.mazes[route.mazes.value.index.value] : undefined,
    );

    // A new output selects the example of its first finding. A document that is only opened keeps its chosen maze.
    let last = "";
    route.mazes.subscribe(({ count }) => {
      last = `${count.value} ${answer.value}`;
    });
    effect(() => {
      if (!this.review.value) return;
      const { findings, mazes } = this.review.value;
      untracked(() => {
        const reviewed = `${mazes.length} ${answer.value}`;
        if (reviewed !== last && findings[0]) route.go({ index: findings[0].example });
        last = reviewed;
      });
    });
  }

  setReading(reading: number): void {
    const { mazes, answer, index } = this.shell.route.mazes.value;
    this.#chosen.value = {
      text: mazes.text.value,
      answer: answer.text.value,
      index: index.value,
      reading,
    };
  }
}
