import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";
import source from "./worker?worker";

export type Work<Result> = (jobs: Remote<Jobs>) => Promise<Result>;

interface Started {
  worker: Worker;
  jobs: Remote<Jobs>;
  ready: Promise<void>;
}

/** Runs long work in workers, and keeps those that are idle for the next. */
export class Background {
  readonly #module: WebAssembly.Module;
  readonly #address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  readonly #idle: Started[] = [];

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** To cancel is to end the worker, and then the result never comes. */
  async run<Result>(work: Work<Result>, cancelled?: AbortSignal): Promise<Result> {
    const started = this.#idle.pop() ?? this.#start();
    const end = (): void => started.worker.terminate();
    cancelled?.addEventListener("abort", end);
    const result = await started.ready.then(() => work(started.jobs));
    cancelled?.removeEventListener("abort", end);
    // The result may have been on its way already.
    if (cancelled?.aborted) return new Promise(() => {});
    this.#idle.push(started);
    return result;
  }

  #start(): Started {
    const worker = new Worker(this.#address);
    const jobs = wrap<Jobs>(worker);
    const ready = new Promise<void>((resolve, reject) => {
      worker.onerror = () => reject(new Error("A content security policy must allow worker-src blob:"));
      jobs.start(this.#module).then(resolve, reject);
    });
    return { worker, jobs, ready };
  }
}
