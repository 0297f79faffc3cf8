/** In milliseconds. After a longer gap between frames, the animation does not catch up. */
const LONGEST_FRAME = 100;

/** Calls `tick` once a frame, with the milliseconds gone by. */
export class Clock {
  readonly #tick: (milliseconds: number) => void;
  #request = 0;

  constructor(tick: (milliseconds: number) => void) {
    this.#tick = tick;
  }

  setRunning(isRunning: boolean): void {
    if (isRunning && !this.#request) this.#ask(performance.now());
    if (isRunning) return;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #ask(last: number): void {
    this.#request = requestAnimationFrame((now) => {
      // Before the tick, which may stop the clock.
      this.#ask(now);
      this.#tick(Math.max(0, Math.min(now - last, LONGEST_FRAME)));
    });
  }
}
