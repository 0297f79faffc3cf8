import { type Remote, wrap } from "comlink";
import { startEngine } from "./start";
import type { Jobs } from "./worker";
import source from "./worker?worker";

export type Work<Result> = (jobs: Remote<Jobs>) => Promise<Result>;

interface Started {
  worker: Worker;
  jobs: Remote<Jobs>;
  ready: Promise<void>;
}

const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const idle: Started[] = [];

function startWorker(): Started {
  const worker = new Worker(address);
  const jobs = wrap<Jobs>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("A content security policy must allow worker-src blob:"));
    void startEngine().then(async (start) => start.fault ?? jobs.start(start.module).then(resolve, reject));
  });
  return { worker, jobs, ready };
}

/** To cancel is to end the worker, and then the result never comes. */
export async function inBackground<Result>(work: Work<Result>, cancelled: AbortSignal): Promise<Result> {
  const started = idle.pop() ?? startWorker();
  const end = (): void => started.worker.terminate();
  cancelled.addEventListener("abort", end);
  const result = await started.ready.then(() => work(started.jobs));
  cancelled.removeEventListener("abort", end);
  // The result may have been on its way already.
  if (cancelled.aborted) return new Promise(() => {});
  idle.push(started);
  return result;
}
