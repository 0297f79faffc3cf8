// Long work that the visitor starts, follows and may cancel.

import { signal } from "@preact/signals";
import type { Page } from "../shell/shell";

export interface Progress {
  cancelled: AbortSignal;
  /** From 0 to 1. */
  report(share: number): void;
}

export class Job {
  readonly progress = signal<number | undefined>(undefined);
  /** Whether the latest work ran to its end. */
  outcome = Promise.resolve(false);
  readonly #page: Page;
  #running: AbortController | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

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
      if (!cancelled.aborted) this.#page.reportFailure(error as Error);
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
