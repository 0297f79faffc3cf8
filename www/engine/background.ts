// Runs long work in workers, and keeps idle workers for the next.

import { type Remote, wrap } from "comlink";
import { startTools } from "./start-tools";
import type { Jobs } from "./worker";
import source from "./worker?worker";

export type Work<Result> = (jobs: Remote<Jobs>) => Promise<Result>;

interface Started {
  worker: Worker;
  jobs: Remote<Jobs>;
  ready: Promise<void>;
}

const idle: Started[] = [];
let url: string | undefined;

function startWorker(): Started {
  url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  const jobs = wrap<Jobs>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("A content security policy must allow worker-src blob:"));
    startTools()
      .then((module) => jobs.start(module))
      .then(resolve, reject);
  });
  return { worker, jobs, ready };
}

/** Cancelling terminates the worker, and the promise then never settles. */
export async function runInWorker<Result>(work: Work<Result>, cancelled?: AbortSignal): Promise<Result> {
  const started = idle.pop() ?? startWorker();
  const terminate = (): void => started.worker.terminate();
  cancelled?.addEventListener("abort", terminate);
  const result = await started.ready.then(() => work(started.jobs));
  cancelled?.removeEventListener("abort", terminate);
  // The result may have been on its way already.
  if (cancelled?.aborted) return new Promise(() => {});
  idle.push(started);
  return result;
}
