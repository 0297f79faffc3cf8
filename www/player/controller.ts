// A player's whole state: the maze, the mode, the step, and whether it plays. It has no DOM.

import { clamp, type Span } from "../common/numbers";
import type { Fault, Position } from "../engine";
import type { MazeError } from "../engine/types.js";
import { type Options, optionsOf, shows, solvingKey, type WrittenOptions } from "../figure/options";
import { toError } from "../locales/error";
import type { Instant } from "./draw/painter";
import { type ModeFactory, openMode } from "./modes";
import type { Controls, Mode } from "./modes/mode";
import type { StepDetail } from "./types.js";

/** How long a loop rests on its last step, in steps. */
const LOOP_REST = 2;
/** Bounds the events of one frame, whatever the speed. */
const MOST_STEPS_A_FRAME = 200;
/** How long the die's return is celebrated, in milliseconds. */
const FINALE = 1200;
/** At normal speed, so many of the first steps pause, so that a newcomer can read their captions. */
const SLOW_STEPS = 3;
/** The milliseconds that it takes to read a whole caption. */
const READING_TIME = 2200;

/** A batch of changes to apply at once. */
export interface Change {
  text: string;
  options: Options;
  /** Why there is no text to read, such as a file that did not load. */
  fault?: Fault | undefined;
  /** Without it, a new maze starts at `options.step`, and the same maze stays where it is unless that option changed. */
  step?: number | undefined;
  /** Without it, a playing player goes on, and a paused one follows `autoplay` when that or the maze changes. */
  paused?: boolean | undefined;
  /** Restarts even if the maze is the same. */
  restarts?: boolean | undefined;
  /** A custom mode, in place of the one that the options name. */
  makeMode?: ModeFactory | undefined;
}

/** What must be rendered again: every part, what depends on the step, or only the canvases. */
export type Scope = "parts" | "step" | "frame";

/** The reader has moved the die by hand, tapped a square, or chosen in a menu. */
export interface Action {
  rolled?: true;
  tapped?: Position;
  chose?: WrittenOptions;
}

export interface Host {
  prefersStillness(): boolean;
  isFullScreen(): boolean;
  toggleFullScreen(): void;
  render(scope: Scope): void;
  announce(type: "play" | "pause" | "ended" | "stepchange" | "error", detail?: StepDetail): void;
  /** Reports what the reader has just done. */
  report(action: Action): void;
}

/** Where playing starts again, and where it stops. */
export function playedSpan({ step, end }: Pick<Options, "step" | "end">, length: number): Span {
  const to = Math.min(end, length);
  return { from: step < to ? step : 0, to };
}

export class Controller implements Controls, Instant {
  text: string | undefined;
  options = optionsOf({});
  mode: Mode | undefined;
  /** A good maze is shown even if a later one has a fault. */
  fault: Fault | undefined;
  error: MazeError | null = null;
  /** The counter, the sentence and the events all come from this number. */
  step = 0;
  /** The progress of an effect, such as the die's return home. 1 means that none is running. */
  effect = 1;
  pointed: Position | undefined;
  /** Once a link in the prose has changed the figure, this puts it back as it was written. */
  undoLinks: (() => void) | undefined;
  readonly host: Host;
  /** Autoplay is "waiting" until the player scrolls into view. */
  #playback: "paused" | "waiting" | "playing" = "paused";
  #sourceFault: Fault | undefined;
  #isSeen = false;
  /** Where the die is drawn, in steps. It is a fraction during a roll. */
  #time = 0;
  #loopStart = 0;
  #effectLength = 0;
  #rested = 0;
  #slowSteps = 0;
  /** The last step at which the die was held. */
  #heldStep = -1;
  /** The milliseconds left of the pause for reading. */
  #held = 0;

  constructor(host: Host) {
    this.host = host;
  }

  get length(): number {
    return this.mode?.length ?? 0;
  }

  get paused(): boolean {
    return this.#playback !== "playing";
  }

  get time(): number {
    return this.host.prefersStillness() ? this.step : this.#time;
  }

  /** Whether it wants `tick` called. Autoplay and loops pause while the player is out of sight. */
  get isMoving(): boolean {
    if (this.paused) return this.#time !== this.step || this.effect < 1;
    return this.#isSeen || !(this.options.autoplay || this.options.loop);
  }

  /** Whether the current step will pass before its whole caption could be read. */
  get isTooFastToRead(): boolean {
    const isHeld = this.#isRead() && (this.#slowSteps > 0 || this.step === this.#heldStep);
    return !this.paused && !isHeld && (this.mode?.stepTime ?? 0) / this.options.speed < READING_TIME;
  }

  get #played(): Span {
    return playedSpan({ step: this.#loopStart, end: this.options.end }, this.length);
  }

  needsSolving({ text, options, fault, restarts }: Change): boolean {
    return (
      Boolean(restarts) ||
      fault !== this.#sourceFault ||
      text !== this.text ||
      solvingKey(options) !== solvingKey(this.options)
    );
  }

  /** Makes the whole change first, and only then shows and announces it. */
  update(change: Change): void {
    const { text, options } = change;
    const before = { options: this.options, step: this.step, paused: this.paused };
    const isNew = this.needsSolving(change);
    this.text = text;
    this.options = options;
    if (isNew) this.#open(change);
    const opensAt = isNew ? this.mode?.opensAt : undefined;
    const { step = opensAt, paused = opensAt === undefined ? undefined : true } = change;
    const hasNewStart = isNew || options.step !== before.options.step;
    if (hasNewStart) this.#loopStart = step ?? options.step;
    if (hasNewStart || step !== undefined) this.#standOn(step ?? options.step);

    if (!this.#canPlay()) this.#playback = "paused";
    else if (paused !== undefined) this.#playback = paused ? "paused" : "playing";
    else if (this.paused && (isNew || options.autoplay !== before.options.autoplay)) {
      this.#playback = options.autoplay ? "waiting" : "paused";
    }
    if (!this.paused && (isNew || before.paused) && this.step >= this.#played.to) this.#standOn(this.#played.from);

    this.host.render("parts");
    if (this.paused !== before.paused) this.host.announce(this.paused ? "pause" : "play");
    if (isNew || this.step !== before.step) this.#announceStep();
    if (isNew && this.fault) this.host.announce("error");
    this.#startAutoplay();
  }

  setSeen(isSeen: boolean): void {
    this.#isSeen = isSeen;
    this.#startAutoplay();
  }

  play(): void {
    if (!this.paused || !this.#canPlay()) return;
    this.#playback = "playing";
    if (this.step >= this.#played.to) this.seek(this.#played.from);
    this.host.render("step");
    this.host.announce("play");
  }

  pause(): void {
    const wasPlaying = !this.paused;
    this.#playback = "paused";
    if (!wasPlaying) return;
    this.#time = this.step;
    this.host.render("step");
    this.host.announce("pause");
  }

  /** Pauses a player that was removed from its page. Its autoplay goes on if it returns. */
  suspend(): void {
    const resumes = this.options.autoplay && this.#playback !== "paused";
    this.pause();
    if (resumes) this.#playback = "waiting";
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  seek(step: number): void {
    const before = this.step;
    this.#standOn(step);
    this.host.render("step");
    if (this.step !== before) this.#announceStep();
  }

  jump(step: number): void {
    this.pause();
    this.seek(step);
    this.host.report({ rolled: true });
  }

  rollTo(step: number, from = Infinity): void {
    this.pause();
    const before = { step: this.step, time: this.#time };
    this.#standOn(step);
    if (!this.host.prefersStillness()) this.#time = Math.min(before.time, from);
    this.host.render("step");
    if (this.step !== before.step) this.#announceStep();
    this.host.report({ rolled: true });
  }

  startEffect(milliseconds = 0): void {
    this.effect = milliseconds && !this.host.prefersStillness() ? 0 : 1;
    this.#effectLength = milliseconds;
    this.host.render("step");
  }

  announceEnd(): void {
    this.host.announce("ended");
  }

  point(square: Position | undefined): void {
    if (square?.row === this.pointed?.row && square?.column === this.pointed?.column) return;
    this.pointed = square;
    this.host.render("frame");
  }

  /** Returns true if the mode handled the key. */
  press(event: Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">): boolean {
    // A presenter's clicker sends these. Outside the full screen they belong to the page, or to a slide show.
    const clicked = this.host.isFullScreen() && { PageUp: -1, PageDown: 1 }[event.key];
    if (clicked) {
      this.rollTo(this.step + clicked);
      return true;
    }
    const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && !/^[zy]$/i.test(event.key));
    if (isShortcut) return false;
    if (!/^f$/i.test(event.key)) return Boolean(this.mode?.press(event, this));
    this.host.toggleFullScreen();
    return true;
  }

  tick(milliseconds: number): void {
    const { mode, step } = this;
    if (!mode) return;
    this.#held -= milliseconds * this.options.speed;
    if (this.#held > 0 && !this.paused) return;
    const steps = Math.min((milliseconds * this.options.speed) / mode.stepTime, MOST_STEPS_A_FRAME);
    const before = this.#time;
    const gap = step - before;
    if (!gap && this.effect < 1) this.effect = Math.min(1, this.effect + milliseconds / this.#effectLength);
    if (!this.paused) this.#playOn(mode, steps);
    // A step that the reader asked for runs faster than playback, and faster still if several are queued.
    else this.#time = step - Math.sign(gap) * Math.max(0, Math.abs(gap) - steps * (1 + Math.abs(gap)));
    if (mode.endsHome && this.#time > before && this.#time === mode.length) this.startEffect(FINALE);
    else this.host.render(this.step === step ? "frame" : "step");
  }

  #open({ text, options, fault, makeMode }: Change): void {
    const opened = fault ? { fault, mode: undefined } : openMode(text, options, makeMode);
    this.#sourceFault = fault;
    this.mode = opened.mode;
    this.fault = opened.fault;
    this.error = opened.fault ? toError(opened.fault) : null;
    this.pointed = undefined;
    this.#slowSteps = SLOW_STEPS;
  }

  #canPlay(): boolean {
    return this.length > 0 && Boolean(this.mode?.playsItself);
  }

  /** Whether each step has a sentence of its own, at a speed for reading it. */
  #isRead(): boolean {
    return this.options.speed <= 1 && !this.options.caption && shows(this.options, "caption");
  }

  #startAutoplay(): void {
    if (this.#playback === "waiting" && this.#isSeen && !this.host.prefersStillness()) this.play();
  }

  #standOn(wanted: number): void {
    const step = clamp(Math.trunc(wanted) || 0, 0, this.length);
    if (step !== this.step) this.mode?.leaveStep?.();
    this.step = step;
    this.#time = step;
    this.effect = 1;
    this.#rested = 0;
    this.#held = 0;
    this.#heldStep = -1;
  }

  #announceStep(): void {
    if (this.mode) this.host.announce("stepchange", this.mode.detail(this.step));
  }

  #playOn(mode: Mode, steps: number): void {
    const { from, to } = this.#played;
    if (this.#time < to) {
      const next = Math.floor(this.#time) + 1;
      this.#time = Math.min(this.#time + steps, to);
      if (this.#time >= next && next < to && this.#slowSteps-- > 0 && this.#isRead()) {
        this.#time = next;
        this.#held = READING_TIME;
        this.#heldStep = next;
      }
      // The time is read again on each pass, because a listener may pause or seek.
      while (this.step < mode.stepAt(this.#time)) {
        this.step++;
        this.#announceStep();
      }
    } else if (this.options.loop && to) {
      this.#rested += steps;
      if (this.#rested >= LOOP_REST) this.seek(from);
    } else {
      this.pause();
      this.announceEnd();
    }
  }
}
