import type { Fault, Position } from "../engine";
import type { MazeError } from "../engine/types.js";
import { type OptionName, type Options, readOptions } from "../figure/options";
import { toError } from "../locales/error";
import { Clock } from "./clock";
import type { Look } from "./draw/pen";
import { Markup, type Notice } from "./markup";
import type { Opened } from "./modes";
import type { Mode } from "./modes/mode";
import { describedStep } from "./parts/caption";
import type { Desk } from "./parts/part";
import { isNearSight, prefersStillness, watchSurroundings } from "./surroundings";
import { NO_TRACK, Timeline } from "./timeline";

type Load =
  /** What was there `before` stays on screen meanwhile. */
  { is: "awaited"; before?: Settled; wantedStep?: number | undefined; note?: "loading" | "working" } | Settled;

type Settled =
  | { is: "shown"; mode: Mode; fault: Fault | undefined; error: MazeError | null }
  | { is: "failed"; fault: Fault; error: MazeError; text: string };

/** Joins a mode to a timeline and to markup. */
export class Player implements Desk {
  options: Options;
  load: Load = { is: "awaited" };
  pointed: Position | undefined;
  readonly #host: HTMLElement;
  readonly #markup: Markup;
  readonly #timeline: Timeline;
  readonly #clock = new Clock((milliseconds) => {
    this.#timeline.tick(milliseconds);
    return this.#timeline.isMoving;
  });
  /** React and Vue set `step` as a property. Set before the maze is there, it is where a loop starts. */
  #firstStep = 0;
  #isInView = false;
  #isResting = true;
  #awaitsAutoplay = false;
  /** The step and state of play that the markup shows. */
  #spoken = "";
  #unwatch: (() => void) | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.options = readOptions((name) => host.getAttribute(name));
    this.#markup = new Markup(host);
    this.#timeline = new Timeline({
      options: () => (host.hasAttribute("step") ? this.options : { ...this.options, step: this.#firstStep }),
      isStill: prefersStillness,
      hear: (type) => this.#announce(type),
      changed: () => this.#redraw(),
    });
    this.#markup.frame.onkeydown = (event) => this.#press(event);
    this.#markup.root.ontransitionend = () => this.#restyle();
  }

  get step(): number {
    return this.#timeline.step;
  }

  /** The step that is shown, or that will be. */
  get wantedStep(): number {
    return (this.load.is === "awaited" ? this.load.wantedStep : undefined) ?? this.step;
  }

  get time(): number {
    return this.#timeline.time;
  }

  get effect(): number {
    return this.#timeline.effect;
  }

  get length(): number {
    return this.#timeline.track.length;
  }

  get paused(): boolean {
    return this.#timeline.paused;
  }

  get look(): Look {
    return this.#markup.look;
  }

  get error(): MazeError | null {
    return this.#settled?.error ?? null;
  }

  get #settled(): Settled | undefined {
    return this.load.is === "awaited" ? this.load.before : this.load;
  }

  get #mode(): Mode | undefined {
    return this.#settled?.is === "shown" ? this.#settled.mode : undefined;
  }

  inEffect(name: OptionName): Options[OptionName] {
    const first = name === "die" ? this.#mode?.detail(0) : undefined;
    if (first) return `${first.top} ${first.front}`;
    return name === "end" && this.options.end === Infinity ? this.length : this.options[name];
  }

  connect(): void {
    this.#unwatch = watchSurroundings(this.#host, {
      restyled: () => this.#restyle(),
      resized: () => this.#markup.isResized() && this.#layOut(),
      cameNear: (isNear) => {
        if (isNear === this.#markup.isNear) return;
        this.#markup.isNear = isNear;
        this.#restyle();
        this.#redraw();
      },
      cameInView: (isInView) => {
        this.#isInView = isInView;
        this.#updateClock();
      },
    });
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#isInView = false;
    this.#updateClock();
  }

  /** Pauses a player that was removed. Its autoplay goes on if it returns. */
  suspend(): void {
    this.#awaitsAutoplay ||= this.options.autoplay && !this.paused;
    this.#timeline.pause();
  }

  /** Stands still until `open` is called. The result says whether nothing has been expected since. */
  expect(): () => boolean {
    const load: Load = this.load.is === "awaited" ? { ...this.load } : { is: "awaited", before: this.load };
    this.load = load;
    this.#awaitsAutoplay = this.options.autoplay;
    this.#updateClock();
    return () => this.load === load;
  }

  /** Says why the wait is long. */
  tell(note: "loading" | "working"): void {
    if (this.load.is !== "awaited") return;
    this.load.note = note;
    this.#build();
  }

  open({ mode, fault }: Opened, text: string): void {
    const wantedStep = this.load.is === "awaited" ? this.load.wantedStep : undefined;
    const load: Settled = mode
      ? { is: "shown", mode, fault, error: fault ? toError(fault) : null }
      : { is: "failed", fault, error: toError(fault), text };
    this.load = load;
    this.pointed = undefined;
    this.#firstStep = wantedStep ?? this.#firstStep;
    this.#timeline.track = mode ?? NO_TRACK;
    this.#timeline.reset(wantedStep ?? this.options.step);
    this.#build();
    if (!this.#canPlay()) this.#timeline.pause();
    else if (!this.paused) this.#timeline.rewindIfOver();
    this.#updateClock();
    this.#announce("stepchange");
    if (fault) this.#host.dispatchEvent(new Event("error"));
  }

  readOptions(): void {
    const hadAutoplay = this.options.autoplay;
    this.options = readOptions((name) => this.#host.getAttribute(name));
    if (this.options.autoplay !== hadAutoplay) this.#awaitsAutoplay = this.options.autoplay;
  }

  /** Shows a change of options that needs no new solving. */
  followOptions(isNewStep: boolean): void {
    if (this.load.is === "awaited") {
      if (isNewStep) this.load.wantedStep = undefined;
      return;
    }
    if (isNewStep) this.#timeline.seek(this.options.step);
    else this.#build();
    this.#updateClock();
  }

  seek(step: number): void {
    if (this.load.is === "awaited") this.load.wantedStep = step;
    else this.#timeline.seek(step);
  }

  play(): void {
    this.#awaitsAutoplay = false;
    if (this.load.is === "awaited" ? this.options.mode !== "play" : this.#canPlay()) this.#timeline.play();
    this.#updateClock();
  }

  pause(): void {
    this.#awaitsAutoplay = false;
    this.#timeline.pause();
    this.#updateClock();
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  jump(step: number): void {
    this.pause();
    this.#timeline.seek(step);
  }

  rollTo(step: number, from?: number): void {
    this.pause();
    this.#spoken = "";
    this.#timeline.rollTo(step, from);
  }

  show(milliseconds = 0): void {
    this.#spoken = "";
    this.#timeline.flash(milliseconds);
  }

  point(square: Position | undefined): void {
    if (square?.row === this.pointed?.row && square?.column === this.pointed?.column) return;
    this.pointed = square;
    this.#redraw();
  }

  setOption(name: OptionName, value: string): void {
    this.#host.setAttribute(name, value);
  }

  announceEnd(): void {
    this.#announce("ended");
  }

  #canPlay(): boolean {
    return this.length > 0 && Boolean(this.#mode?.playsItself);
  }

  #notice(): Notice | undefined {
    const {
      load,
      look: { words },
    } = this;
    if (load.is === "awaited") return load.note && { message: words[load.note] };
    return (
      load.fault && { message: words.fault(load.fault), isError: true, quote: load.is === "failed" ? load.text : "" }
    );
  }

  #build(): void {
    this.#markup.isNear ||= isNearSight(this.#host);
    this.#markup.dress(this.options);
    this.#markup.build(this.#mode, this, this.#notice());
    this.#spoken = "";
    this.#layOut();
  }

  #layOut(): void {
    this.#markup.layOut();
    this.#redraw();
  }

  /** Hosts change attributes all the time, so this draws only if the look has changed. */
  #restyle(): void {
    const before = this.look;
    this.#markup.dress(this.options, !this.#markup.isNear);
    if (this.look.words !== before.words) this.#build();
    else if (this.look !== before) this.#redraw();
    this.#updateClock();
  }

  /** Starts autoplay in sight, and rests whatever would go on unseen without anybody asking. */
  #updateClock(): void {
    const { autoplay, loop } = this.options;
    const isReady = this.load.is !== "awaited" && this.#host.isConnected;
    const isSeen = this.#isInView && getComputedStyle(this.#host).visibility === "visible";
    this.#isResting = !isReady || (!isSeen && !this.paused && (autoplay || loop));
    if (isReady && isSeen && this.#awaitsAutoplay && !prefersStillness()) this.play();
    this.#runClock();
  }

  #runClock(): void {
    if (this.#timeline.isMoving && !this.#isResting) this.#clock.start();
    else this.#clock.stop();
  }

  #redraw(): void {
    const state = [this.step, this.paused || (this.#mode && describedStep(this.#mode, this.time))].join();
    if (this.#spoken !== state) this.#markup.update();
    this.#spoken = state;
    this.#markup.draw();
    this.#runClock();
  }

  #announce(type: string): void {
    const detail = type === "stepchange" ? this.#mode?.detail(this.step) : null;
    if (detail !== undefined) this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #press(event: KeyboardEvent): void {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const isNative = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    const isShortcut = altKey || ((ctrlKey || metaKey) && !/^[zy]$/i.test(key));
    if (isNative || isShortcut || !this.#mode?.press(event, this)) return;
    // A slide show around the player must not turn its page as well.
    event.preventDefault();
    event.stopPropagation();
  }
}
