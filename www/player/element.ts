// <dice-maze>: attributes and members in, events out.

import { yieldToBrowser } from "../common/dom";
import { startEngine } from "../engine/start";
import type { MazeError } from "../engine/types.js";
import {
  isFlag,
  OPTION_NAMES,
  type OptionName,
  type Options,
  optionsOf,
  readOptions,
  replaceOptions,
  setOptions,
  type WrittenOptions,
  writtenOptionsOf,
} from "../figure/options";
import { buildAll, buildInTurn } from "./build-queue";
import { type Change, Controller } from "./controller";
import { Display } from "./display";
import type { ModeFactory } from "./modes";
import type { Mode } from "./modes/mode";
import { Download, pageParsed, type Source, textOf } from "./source";
import { prefersStillness } from "./surroundings";
import type { DiceMazeElement } from "./types.js";

const ATTRIBUTES = ["maze", "src", ...OPTION_NAMES] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** A longer text may take so long to solve that "Solving…" is shown first. */
const SLOW_TEXT = 100_000;

/** Calls of `step`, `play()` and the like that are waiting for the next update. */
type Request = Pick<Change, "step" | "paused" | "restarts">;

/** The members that the page and links from prose use. They are not in the manual, and may change. */
export interface Player extends DiceMazeElement {
  readonly shownMode: Mode | undefined;
  /** Restarts, in a custom mode if one is given. */
  restart(makeMode?: ModeFactory): void;
  /** Returns true if it handled the key. */
  press(event: KeyboardEvent): boolean;
  /** Replaces all options. A link in the prose can then be undone back to these. */
  setFigure(options: WrittenOptions): void;
  /** Sets some options, and offers the reader the way back to the figure as written. */
  followLink(options: WrittenOptions): void;
}

/** The event that reports the reader's actions to the page. It is not in the manual, and may change. */
export const ACTION = "readeraction";

/** A function, because a server has no `HTMLElement` to extend. */
export function defineElement(): void {
  class DiceMaze
    extends HTMLElement
    implements
      Pick<
        Player,
        | Exclude<keyof Player, keyof DiceMazeElement>
        | "ready"
        | "length"
        | "step"
        | "paused"
        | "error"
        | "play"
        | "pause"
      >
  {
    static observedAttributes = ATTRIBUTES;

    static {
      for (const name of ATTRIBUTES.filter((name) => name !== "step" && name !== "lang")) {
        Object.defineProperty(DiceMaze.prototype, name, {
          configurable: true,
          get(this: DiceMaze): unknown {
            return name === "maze" || name === "src" ? (this.getAttribute(name) ?? "") : this.#inEffect(name);
          },
          set(this: DiceMaze, value: unknown): void {
            if (isFlag(name)) this.toggleAttribute(name, Boolean(value));
            else if (value === null || value === undefined) this.removeAttribute(name);
            else this.setAttribute(name, String(value));
          },
        });
      }
    }

    readonly #controller: Controller = new Controller({
      prefersStillness,
      isFullScreen: () => this.#display.isFullScreen,
      toggleFullScreen: () => this.#display.toggleFullScreen(),
      render: (scope) => this.#display.render(scope),
      announce: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail })),
      report: (detail) => {
        setOptions(this, detail.chose ?? {});
        this.dispatchEvent(new CustomEvent(ACTION, { detail }));
      },
    });
    readonly #display = new Display(this, this.#controller);
    readonly #children = new MutationObserver(() => this.#requestUpdate());
    readonly #download = new Download();
    /** Changes that have been collected, and not yet passed to the controller. */
    #request: Request | undefined = {};
    /** Absent until the maze is first needed. */
    #ready: Promise<void> | undefined;
    #markReady: (() => void) | undefined;
    #makeMode: ModeFactory | undefined;

    constructor() {
      super();
      this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    }

    get ready(): Promise<void> {
      if (this.#children.takeRecords().length || !this.#ready) this.#requestUpdate();
      return this.#ready as Promise<void>;
    }

    get length(): number {
      return this.#controller.length;
    }

    get step(): number {
      return this.#request?.step ?? this.#controller.step;
    }

    set step(step: number) {
      if (this.#request) this.#request.step = Number(step) || 0;
      else this.#controller.seek(Number(step));
    }

    get paused(): boolean {
      return this.#request?.paused ?? this.#controller.paused;
    }

    get error(): MazeError | null {
      return this.#controller.error;
    }

    play(): void {
      if (this.#request) this.#request.paused = this.#options().mode === "play";
      else this.#controller.play();
    }

    pause(): void {
      if (this.#request) this.#request.paused = true;
      this.#controller.pause();
    }

    get shownMode(): Mode | undefined {
      return this.#controller.mode;
    }

    restart(makeMode?: ModeFactory): void {
      this.#makeMode = makeMode;
      this.#requestUpdate({ restarts: true, step: undefined, paused: undefined });
    }

    press(event: KeyboardEvent): boolean {
      return this.#controller.press(event);
    }

    setFigure(options: WrittenOptions): void {
      this.#controller.undoLinks = undefined;
      replaceOptions(this, options);
    }

    followLink(options: WrittenOptions): void {
      const written = writtenOptionsOf(this);
      this.#controller.undoLinks ??= () => {
        this.pause();
        this.setFigure(written);
        this.restart();
      };
      const { step, autoplay } = optionsOf(options);
      setOptions(this, options);
      // The `step` attribute may not have changed, and yet the player must seek to it.
      this.#requestUpdate(options.step ? { step } : {});
      this.pause();
      if (autoplay) this.play();
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the real one.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#display.connect();
      if (!this.#ready || this.error?.code === "src-failed") this.#requestUpdate();
    }

    disconnectedCallback(): void {
      this.#display.disconnect();
      // Waits a moment, because moving an element also disconnects it. A moved one keeps playing.
      queueMicrotask(() => this.isConnected || this.#controller.suspend());
    }

    attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
      const retries = name === "src" && this.error?.code === "src-failed";
      if (before !== now || retries) this.#requestUpdate(name === "step" ? { step: this.#options().step } : {});
    }

    #options(): Options {
      return readOptions((name) => this.getAttribute(name));
    }

    #inEffect(name: OptionName): Options[OptionName] {
      const value = this.#options()[name];
      const first = name === "die" ? this.#controller.mode?.detail(0) : undefined;
      if (first) return `${first.top} ${first.front}`;
      return name === "end" && value === Infinity ? this.length : value;
    }

    #requestUpdate(more: Request = {}): void {
      this.#request = { ...this.#request, ...more };
      if (!this.#markReady) {
        this.#ready = new Promise((resolve) => {
          this.#markReady = resolve;
        });
      }
      void this.#prepare(this.#request);
    }

    /** Gets the text and the engine. If a newer request starts meanwhile, this one is dropped. */
    async #prepare(request: Request): Promise<void> {
      const isLatest = (): boolean => request === this.#request;
      // Waits a microtask, so that attributes that are set together make one update.
      await null;
      if (!isLatest()) return;
      const [engineFault, { text, fault = engineFault }] = await Promise.all([startEngine(), this.#source()]);
      const makeMode = this.#makeMode;
      const change = (): Change => ({ ...request, text, fault, makeMode, options: this.#options() });
      if (isLatest() && text.length > SLOW_TEXT && this.#controller.needsSolving(change())) {
        this.#display.showNote("working");
        await yieldToBrowser(40);
      }
      const update = (): void => {
        if (!isLatest()) return;
        this.#markReady?.();
        this.#markReady = undefined;
        this.#request = undefined;
        this.#controller.update(change());
      };
      if (this.#controller.text !== undefined) update();
      else if (isLatest()) buildInTurn(this, update);
    }

    async #source(): Promise<Source> {
      const maze = this.getAttribute("maze");
      const url = this.getAttribute("src");
      if (url && !maze) return this.#download.fetch(url, () => this.#display.showNote("loading"));
      this.#download.abort();
      if (maze) return { text: maze };
      await pageParsed();
      // Markdown engines put <p> and <br> here. The first line is the one after the opening tag.
      return { text: textOf(this, () => true).replace(/^\n/, "") };
    }
  }

  addEventListener("beforeprint", buildAll);
  customElements.define("dice-maze", DiceMaze);
}
