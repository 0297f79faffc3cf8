import type { Puzzle } from "../engine";
import { h } from "./dom";
import type { Board, Scene } from "./draw/scene";
import { Face, type Notice } from "./markup";
import type { Mode, ModeClass, Remote } from "./modes/mode";
import { Play } from "./modes/play";
import { Search } from "./modes/search";
import { Watch } from "./modes/watch";
import { type OptionName, type Options, readOptions } from "./options";
import { prefersStillness, watchSurroundings } from "./surroundings";
import { Timeline } from "./timeline";
import type { StepDetail } from "./types.js";

const MODES: Record<Options["mode"], ModeClass> = { watch: Watch, play: Play, search: Search };

export interface Shown {
  puzzle: Puzzle;
  board: Board;
  mode: Mode;
}

/** Joins a mode to a timeline and a face. */
export class Player implements Remote {
  options: Options;
  shown: Shown | undefined;
  /** A mode of the page's own, in place of the one that the options name. */
  guestMode: ModeClass | undefined;
  readonly face: Face;
  readonly timeline: Timeline;
  readonly #host: HTMLElement;
  #notice: Notice | undefined;
  #isLoading = true;
  #isInView = false;
  #awaitsAutoplay = false;
  /** The step and state of play that the markup shows. */
  #spoken = "";
  #disconnect: (() => void) | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.options = readOptions(host);
    this.face = new Face(host);
    this.timeline = new Timeline({
      options: () => this.options,
      hear: (type) => this.#announce(type),
      redraw: () => this.#redraw(),
    });
    this.timeline.hold(true);
    const { frame, root, stage } = this.face;
    frame.onkeydown = (event) => this.#press(event);
    root.ontransitionend = () => this.#adapt();
    stage.board.onclick = (event) => {
      const square = stage.squareUnder(event);
      if (square) this.shown?.mode.tap?.(square);
    };
  }

  get step(): number {
    return this.timeline.step;
  }

  get length(): number {
    return this.shown?.mode.length ?? 0;
  }

  get paused(): boolean {
    return this.timeline.paused;
  }

  connect(): void {
    const resizes = new ResizeObserver(() => this.#adapt());
    const views = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      this.#pace();
    });
    const unwatch = watchSurroundings(() => this.#adapt());
    resizes.observe(this.face.stage.board);
    views.observe(this.#host);
    this.#disconnect = () => {
      resizes.disconnect();
      views.disconnect();
      unwatch();
    };
  }

  disconnect(): void {
    this.#disconnect?.();
    this.#isInView = false;
    this.timeline.hold(true);
  }

  /** Stands still until `open` is called. */
  expect(): void {
    this.#isLoading = true;
    this.#awaitsAutoplay = this.options.autoplay;
    this.timeline.hold(true);
  }

  /** Pauses a player that was removed. Its autoplay goes on if it returns; its wasm objects go with it. */
  suspend(): void {
    this.#awaitsAutoplay ||= this.options.autoplay && !this.paused;
    this.timeline.pause();
  }

  /** Shows a maze, a notice or both. It takes over `puzzle`, and frees it. */
  open(puzzle: Puzzle | undefined, notice: Notice | undefined, step = 0): void {
    const before = this.shown;
    const board = puzzle && boardOf(puzzle);
    const Mode = this.guestMode ?? MODES[this.options.mode];
    this.shown = puzzle && board && { puzzle, board, mode: new Mode({ puzzle, board, remote: this }) };
    before?.mode.free?.();
    before?.puzzle.free();
    this.timeline.track = this.shown?.mode ?? { length: 0, pace: 1 };
    this.#notice = notice;
    this.#isLoading = false;
    this.timeline.reset(step);
    if (!this.paused) this.timeline.rewindIfOver();
    this.#adapt(true);
    if (!this.#canPlay()) this.timeline.pause();
    this.#announce("stepchange");
  }

  /** Adds a notice to what is shown. */
  tell(notice: Notice): void {
    this.#notice = notice;
    this.#adapt(true);
  }

  /** Reads the attributes again, after a change that needs no new solving. */
  configure(): void {
    const hadAutoplay = this.options.autoplay;
    this.options = readOptions(this.#host);
    if (this.options.autoplay !== hadAutoplay) this.#awaitsAutoplay = this.options.autoplay;
    if (!this.#isLoading) this.#adapt(true);
  }

  play(): void {
    this.#awaitsAutoplay = false;
    if (this.#isLoading ? this.options.mode !== "play" : this.#canPlay()) this.timeline.play();
  }

  pause(): void {
    this.#awaitsAutoplay = false;
    this.timeline.pause();
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  jump(step: number): void {
    this.pause();
    this.timeline.seek(step);
  }

  glide(step: number): void {
    this.pause();
    this.timeline.glide(step);
  }

  cutAfter(step: number): void {
    this.timeline.cutAfter(step);
  }

  show(milliseconds = 0): void {
    this.#spoken = "";
    this.timeline.flash(milliseconds);
  }

  setOption(name: OptionName, value: string): void {
    this.#host.setAttribute(name, value);
  }

  announceEnd(): void {
    this.#announce("ended");
  }

  scene(): Scene | undefined {
    return this.shown?.mode.scene(this.timeline.time, this.timeline.effect);
  }

  #canPlay(): boolean {
    return this.length > 0 && !this.shown?.mode.tap;
  }

  /** Follows a change of size, theme or language. */
  #adapt(rebuilds = false): void {
    if (this.face.dress(this.options) || rebuilds) {
      this.face.build(this.shown, this.#notice);
      this.#spoken = "";
    }
    this.face.stage.measure();
    this.#redraw();
    this.#pace();
  }

  /** Starts autoplay in sight, and rests whatever would go on unseen without anybody asking. */
  #pace(): void {
    const { autoplay, loop } = this.options;
    const isSeen = this.#isInView && getComputedStyle(this.#host).visibility === "visible";
    const rests = !isSeen && !this.paused && (autoplay || loop);
    if (isSeen && this.#awaitsAutoplay && !this.#isLoading && !prefersStillness()) this.play();
    this.timeline.hold(rests || this.#isLoading || !this.#host.isConnected);
  }

  #redraw(): void {
    const scene = this.scene();
    if (!scene || !this.shown) return;
    this.face.stage.draw(scene, this.face.look);
    const state = `${this.step} ${this.paused}`;
    if (this.#spoken === state) return;
    this.#spoken = state;
    this.face.update(this.shown.mode.caption(this.step, this.face.look.words), !this.paused);
  }

  #announce(type: string): void {
    let detail: StepDetail | undefined;
    if (type === "stepchange") {
      if (!this.shown) return;
      const { row, column, top, front } = this.shown.mode.pose(this.step);
      detail = { step: this.step, row, column, top, front };
    }
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #press(event: KeyboardEvent): void {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const isNative = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    const isShortcut = altKey || ((ctrlKey || metaKey) && !/^[zy]$/i.test(key));
    if (isNative || isShortcut || !this.shown?.mode.key(event)) return;
    // A slide show around the player must not turn its page as well.
    event.preventDefault();
    event.stopPropagation();
  }
}

function boardOf(puzzle: Puzzle): Board {
  let canvas: HTMLCanvasElement | undefined;
  const overview = (): HTMLCanvasElement => {
    if (!canvas) {
      const pixels = puzzle.overview();
      canvas = h("canvas", { width: pixels.width, height: pixels.height });
      canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    }
    return canvas;
  };
  return { ...puzzle.header(), squares: puzzle.squares(), overview };
}
