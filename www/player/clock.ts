/** A longer gap between frames is a stall, and is not made up for. */
const LONGEST_FRAME = 100;

/** Calls `tick` with the milliseconds gone by, once a frame, for as long as it returns true. */
export class Clock {
  readonly #tick: (milliseconds: number) => boolean;
  #request = 0;

  constructor(tick: (milliseconds: number) => boolean) {
    this.#tick = tick;
  }

  start(): void {
    if (!this.#request) this.#ask(performance.now());
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #ask(last: number): void {
    const request = requestAnimationFrame((now) => {
      const goesOn = this.#tick(Math.max(0, Math.min(now - last, LONGEST_FRAME)));
      // A listener may have stopped or restarted the clock meanwhile.
      if (this.#request !== request) return;
      if (goesOn) this.#ask(now);
      else this.#request = 0;
    });
    this.#request = request;
  }
}
