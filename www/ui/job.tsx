// Long work that the visitor starts, follows and may cancel.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Progress } from "../common/progress";
import { reportFailure } from "./toast";
import { words } from "./words";

export class Job {
  readonly progress = signal<number | undefined>(undefined);
  /** Resolves to true if the latest work finished without an error or a cancellation. */
  outcome = Promise.resolve(false);
  #running: AbortController | undefined;

  /** Starts this work, and cancels any that is running. */
  start(work: (progress: Progress) => Promise<void>): Promise<boolean> {
    this.outcome = this.#run(work);
    return this.outcome;
  }

  async #run(work: (progress: Progress) => Promise<void>): Promise<boolean> {
    this.cancel();
    this.#running = new AbortController();
    const cancelled = this.#running.signal;
    const report = (share: number): void => {
      if (!cancelled.aborted) this.progress.value = share;
    };
    report(0);
    try {
      await work({ cancelled, report });
      return !cancelled.aborted;
    } catch (error) {
      if (!cancelled.aborted) reportFailure(error as Error);
      return false;
    } finally {
      // A worker's last reports may arrive after its result.
      if (!cancelled.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.progress.value = undefined;
  }
}

export function JobProgress({ job, label }: { job: Job; label: string }): VNode | null {
  if (job.progress.value === undefined) return null;
  return (
    <span class="row start">
      <progress value={job.progress.value} aria-label={label} />
      <button type="button" onClick={() => job.cancel()}>
        {words.value.cancel}
      </button>
    </span>
  );
}
