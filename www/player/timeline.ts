import { Clock } from "./clock";
import { clamp } from "./draw/scene";
import type { Options } from "./options";
import { prefersStillness } from "./surroundings";

/** How long a loop rests on its last step, in steps. */
const LOOP_REST = 2;
/** Bounds the events of one frame, whatever the speed. */
const MOST_STEPS_A_FRAME = 200;

export interface Track {
  readonly length: number;
  readonly pace: number;
}

export interface Audience {
  options(): Options;
  hear(event: "play" | "pause" | "ended" | "stepchange"): void;
  redraw(): void;
}

/** Where a player stands and how it moves on. It knows nothing of mazes or markup. */
export class Timeline {
  track: Track = { length: 0, pace: 1 };
  /** The step that is shown, or being rolled to. */
  step = 0;
  paused = true;
  /** From 0 to 1, after `flash`. */
  effect = 1;
  readonly #audience: Audience;
  readonly #clock = new Clock((milliseconds) => this.#tick(milliseconds));
  /** Follows `step`, smoothly. */
  #time = 0;
  #effectLength = 0;
  #rested = 0;
  #isHeld = false;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  get time(): number {
    return prefersStillness() ? this.step : this.#time;
  }

  get end(): number {
    return Math.min(this.#audience.options().end, this.track.length);
  }

  /** While held it asks for no frames, yet does not count as paused. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (isHeld) this.#clock.stop();
    else this.#wake();
  }

  play(): void {
    if (!this.paused) return;
    this.paused = false;
    this.rewindIfOver();
    this.#audience.redraw();
    this.#wake();
    this.#audience.hear("play");
  }

  rewindIfOver(): void {
    if (this.track.length && this.step >= this.end) this.seek(this.#loopStart());
  }

  pause(): void {
    if (this.paused) return;
    this.paused = true;
    this.#clock.stop();
    this.seek(this.step);
    this.#audience.hear("pause");
  }

  /** Stands on a step without a word to the audience. */
  reset(step: number): void {
    this.step = this.#time = clamp(Math.trunc(step) || 0, 0, this.track.length);
    this.effect = 1;
    this.#rested = 0;
  }

  seek(step: number): void {
    const before = this.step;
    this.reset(step);
    this.#audience.redraw();
    if (this.step !== before) this.#audience.hear("stepchange");
  }

  glide(step: number): void {
    this.effect = 1;
    this.#setStep(clamp(step, 0, this.track.length));
    if (prefersStillness()) this.#time = this.step;
    this.#audience.redraw();
    this.#wake();
  }

  cutAfter(step: number): void {
    this.#time = Math.min(this.#time, step);
  }

  /** Runs an effect, once the die has landed. */
  flash(milliseconds: number): void {
    this.effect = milliseconds && !prefersStillness() ? 0 : 1;
    this.#effectLength = milliseconds;
    this.#audience.redraw();
    this.#wake();
  }

  #isMoving(): boolean {
    return !this.paused || this.#time !== this.step || this.effect < 1;
  }

  #wake(): void {
    if (!this.#isHeld && this.#isMoving()) this.#clock.start();
  }

  #loopStart(): number {
    const { step } = this.#audience.options();
    return step < this.end ? step : 0;
  }

  #setStep(step: number): void {
    if (step === this.step) return;
    this.step = step;
    this.#audience.hear("stepchange");
  }

  #tick(milliseconds: number): boolean {
    const steps = Math.min((milliseconds * this.#audience.options().speed) / this.track.pace, MOST_STEPS_A_FRAME);
    const gap = this.step - this.#time;
    if (!this.paused) this.#playOn(steps);
    // A step by hand is brisker, and more so when several wait.
    else if (gap) this.#time = this.step - Math.sign(gap) * Math.max(0, Math.abs(gap) - steps * (1 + Math.abs(gap)));
    else this.effect = Math.min(1, this.effect + milliseconds / this.#effectLength);
    this.#audience.redraw();
    return this.#isMoving();
  }

  #playOn(steps: number): void {
    const { end } = this;
    if (this.#time < end) {
      this.#time = Math.min(this.#time + steps, end);
      // A listener may pause, seek or move the end.
      while (this.step < Math.min(this.#time, this.end) && !this.paused) this.#setStep(this.step + 1);
      this.#time = Math.min(this.#time, this.step);
    } else if (this.#audience.options().loop && end) {
      this.#rested += steps;
      if (this.#rested >= LOOP_REST) this.seek(this.#loopStart());
    } else {
      this.pause();
      this.#audience.hear("ended");
    }
  }
}
