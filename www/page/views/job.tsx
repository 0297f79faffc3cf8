// Long work that the visitor starts, follows and may cancel.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Progress } from "../pictures/gif";
import { reportFailure, words } from "../session";

export class Job {
  readonly progress = signal<number | undefined>(undefined);
  #running: AbortController | undefined;

  /** Takes the place of any work that is running. */
  async start(work: (progress: Progress) => Promise<void>): Promise<void> {
    this.cancel();
    this.#running = new AbortController();
    const cancelled = this.#running.signal;
    const report = (share: number): void => {
      if (!cancelled.aborted) this.progress.value = share;
    };
    report(0);
    await work({ cancelled, report }).catch((error: Error) => cancelled.aborted || reportFailure(error));
    // A worker's last reports may arrive after its result.
    if (!cancelled.aborted) this.cancel();
  }

  cancel(): void {
    this.#running?.abort();
    this.progress.value = undefined;
  }
}

export function JobProgress({ job, label, cancel }: { job: Job; label: string; cancel?(): void }): VNode | null {
  if (job.progress.value === undefined) return null;
  return (
    <span class="row start">
      <progress value={job.progress.value} aria-label={label} />
      <button type="button" onClick={cancel ?? (() => job.cancel())}>
        {words.value.cancel}
      </button>
    </span>
  );
}
