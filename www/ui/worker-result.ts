import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { runInWorker, type Work } from "../engine/background";
import { reportFailure } from "./toast";

/** In milliseconds: the previous result is kept this long, so that nothing flickers at each key. */
const KEEP_OLD_RESULT = 150;

/**
 * Like `computed`, but the work that `plan` returns runs in a worker, again whenever a signal that `plan` reads changes.
 * The value is undefined while there is no work, or while the work takes long.
 */
export function workerResult<Value>(plan: () => Work<Value> | undefined): ReadonlySignal<Value | undefined> {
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
    runInWorker(work, job.signal).then(finish, reportFailure);
    return () => {
      clearTimeout(timer);
      job.abort();
    };
  });
  return result;
}
