// The student's answer, and what the engine makes of it.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { type Review, review as reviewAnswer, TEXT_LIMIT } from "../../engine";
import { complaint, mazes, selected } from "../book";
import { goTo, tab } from "../navigation";
import { saved } from "../state/storage";

/** Waits for a pause in typing, and lets the page say that it is checking. */
const DELAY = 120;

export const answer = signal(saved.get("answer") ?? "");
export const isTooBig = computed(() => new Blob([answer.value]).size > TEXT_LIMIT);
export const review = signal<Review | null>(null);
export const findings = computed(() => review.value?.findings ?? []);
export const finding = computed(() => findings.value[selected.value]);

export function keepReviewing(): void {
  let reviewed = "";
  effect(() => void saved.set("answer", answer.value));
  effect(() => {
    const [book, output] = [mazes.value, answer.value];
    review.value = null;
    if (tab.value !== "check" || !output.trim() || complaint.value || isTooBig.value) return;
    const timer = setTimeout(() => {
      const result = reviewAnswer(book, output);
      // A new answer or another input, but not a key typed in the same one.
      const pair = `${result.findings.length} ${output}`;
      const firstWrong = result.findings.findIndex(({ verdict }) => verdict.verdict !== "accepted");
      batch(() => {
        review.value = result;
        if (pair !== reviewed && firstWrong >= 0) goTo("check", firstWrong);
      });
      reviewed = pair;
    }, DELAY);
    return () => clearTimeout(timer);
  });
}
