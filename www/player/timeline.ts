import type { Options } from "../figure/options";
import { clamp } from "./draw/scene";

/** How long a loop rests on its last step, in steps. */
const LOOP_REST = 2;
/** Bounds the events of one frame, whatever the speed. */
const MOST_STEPS_A_FRAME = 200;
/** In milliseconds. */
const FINALE = 1200;

export interface Track {
  readonly length: number;
  /** Milliseconds for a step. */
  readonly stepTime: number;
  /** Whether the last step brings the die home. */
  readonly endsHome: boolean;
}

export const NO_TRACK: Track = { length: 0, stepTime: 1, endsHome: false };

/** Where playing starts again, and where it stops. */
export function playedRange(
  { step, end }: Pick<Options, "step" | "end">,
  length: number,
): { from: number; to: number } {
  const to = Math.min(end, length);
  return { from: step < to ? step : 0, to };
}

export interface Audience {
  options(): Pick<Options, "step" | "end" | "loop" | "speed">;
  /** Whether the reader wants no motion. */
  isStill(): boolean;
  hear(event: "play" | "pause" | "ended" | "stepchange"): void;
  /** Something has changed, and `isMoving` may have. */
  changed(): void;
}

/** Where a player stands and how it moves on. It knows nothing of mazes, markup or clocks. */
export class Timeline {
  track = NO_TRACK;
  /** The step that is shown, or being rolled to. */
  step = 0;
  paused = true;
  /** From 0 to 1, after `flash` and after coming home. */
  effect = 1;
  readonly #audience: Audience;
  /** Follows `step`, smoothly. */
  #time = 0;
  #effectLength = 0;
  #rested = 0;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  get time(): number {
    return this.#audience.isStill() ? this.step : this.#time;
  }

  get end(): number {
    return playedRange(this.#audience.options(), this.track.length).to;
  }

  /** Whether it wants `tick` called. */
  get isMoving(): boolean {
    return !this.paused || this.#time !== this.step || this.effect < 1;
  }

  play(): void {
    if (!this.paused) return;
    this.paused = false;
    this.rewindIfOver();
    this.#audience.changed();
    this.#audience.hear("play");
  }

  rewindIfOver(): void {
    if (this.track.length && this.step >= this.end) this.seek(this.#loopStart());
  }

  pause(): void {
    if (this.paused) return;
    this.paused = true;
    this.#time = this.step;
    this.#audience.changed();
    this.#audience.hear("pause");
  }

  /** Stands on a step without a word to the audience. */
  reset(step: number): void {
    this.step = clamp(Math.trunc(step) || 0, 0, this.track.length);
    this.#time = this.step;
    this.effect = 1;
    this.#rested = 0;
  }

  seek(step: number): void {
    const before = this.step;
    this.reset(step);
    this.#audience.changed();
    if (this.step !== before) this.#audience.hear("stepchange");
  }

  /** Rolls to a step, from no later than `from`: what came after that may have been replaced. */
  rollTo(step: number, from = Infinity): void {
    this.effect = 1;
    this.#time = Math.min(this.#time, from);
    this.#setStep(clamp(step, 0, this.track.length));
    if (this.#audience.isStill()) this.#time = this.step;
    this.#audience.changed();
  }

  /** Runs an effect, once the die has landed. */
  flash(milliseconds: number): void {
    this.effect = milliseconds && !this.#audience.isStill() ? 0 : 1;
    this.#effectLength = milliseconds;
    this.#audience.changed();
  }

  tick(milliseconds: number): void {
    const steps = Math.min((milliseconds * this.#audience.options().speed) / this.track.stepTime, MOST_STEPS_A_FRAME);
    const before = this.#time;
    const gap = this.step - before;
    if (!gap && this.effect < 1) this.effect = Math.min(1, this.effect + milliseconds / this.#effectLength);
    if (!this.paused) this.#playOn(steps);
    // A step by hand is brisker, and more so when several wait.
    else if (gap) this.#time = this.step - Math.sign(gap) * Math.max(0, Math.abs(gap) - steps * (1 + Math.abs(gap)));
    if (this.track.endsHome && this.#time > before && this.#time === this.track.length) this.flash(FINALE);
    else this.#audience.changed();
  }

  #loopStart(): number {
    return playedRange(this.#audience.options(), this.track.length).from;
  }

  #setStep(step: number): void {
    if (step === this.step) return;
    this.step = step;
    this.#audience.hear("stepchange");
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
