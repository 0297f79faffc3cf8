import { yieldToBrowser } from "../common/dom";
import { startEngine } from "../engine/start";
import type { MazeError } from "../engine/types.js";
import { isFlag, OPTION_NAMES } from "../figure/options";
import { BACKSTAGE, type Backstage } from "./backstage";
import { type ModeClass, openMode, solvingKey } from "./modes";
import { Player } from "./player";
import { Download, pageParsed, type Source, textOf } from "./source";
import type { DiceMazeElement } from "./types.js";

const ATTRIBUTES = ["maze", "src", ...OPTION_NAMES] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** A text of this many characters may hold a maze that takes long enough to say so. */
const SLOW_TEXT = 100_000;

/** A function, because a server has no `HTMLElement` to extend. */
export function defineElement(): void {
  class DiceMaze
    extends HTMLElement
    implements Pick<DiceMazeElement, "ready" | "length" | "step" | "paused" | "error" | "play" | "pause">
  {
    static observedAttributes = ATTRIBUTES;

    static {
      for (const name of ATTRIBUTES.filter((name) => name !== "step" && name !== "lang")) {
        Object.defineProperty(DiceMaze.prototype, name, {
          configurable: true,
          get(this: DiceMaze): unknown {
            return name === "maze" || name === "src" ? (this.getAttribute(name) ?? "") : this.#player.inEffect(name);
          },
          set(this: DiceMaze, value: unknown): void {
            if (isFlag(name)) this.toggleAttribute(name, Boolean(value));
            else if (value === null || value === undefined) this.removeAttribute(name);
            else this.setAttribute(name, String(value));
          },
        });
      }
    }

    readonly #player = new Player(this);
    readonly #children = new MutationObserver(() => this.#textChanged());
    readonly #download = new Download();
    /** Absent until something asks for the maze. */
    #ready: Promise<void> | undefined;
    #guest: ModeClass | undefined;

    readonly [BACKSTAGE]: Backstage = {
      restart: (guest) => {
        this.#guest = guest;
        this.#reload();
      },
      look: () => this.#player.look,
      played: () => {
        const { load } = this.#player;
        return (load.is === "shown" && load.mode.length ? load.mode.played?.() : undefined) ?? {};
      },
    };

    constructor() {
      super();
      this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    }

    get ready(): Promise<void> {
      if (this.#children.takeRecords().length) this.#textChanged();
      return this.#ready ?? this.#reload();
    }

    get length(): number {
      return this.#player.length;
    }

    get step(): number {
      return this.#player.wantedStep;
    }

    set step(step: number) {
      this.#player.seek(Number(step) || 0);
    }

    get paused(): boolean {
      return this.#player.paused;
    }

    get error(): MazeError | null {
      return this.#player.error;
    }

    play(): void {
      this.#player.play();
    }

    pause(): void {
      this.#player.pause();
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the real one.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#player.connect();
      if (!this.#ready || this.error?.code === "src-failed") this.#reload();
    }

    disconnectedCallback(): void {
      this.#player.disconnect();
      // An element that is only moved is back by then, and plays on.
      queueMicrotask(() => this.isConnected || this.#player.suspend());
    }

    attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
      const player = this.#player;
      const retries = name === "src" && this.error?.code === "src-failed";
      if (before === now && !retries) return;
      const recipe = solvingKey(player.options);
      player.readOptions();
      if (name === "maze" || name === "src" || solvingKey(player.options) !== recipe) this.#reload();
      else this.#ready = this.#ready?.then();
      player.followOptions(name === "step");
    }

    #textChanged(): void {
      if (!this.getAttribute("maze") && !this.getAttribute("src")) this.#reload();
    }

    #reload(): Promise<void> {
      this.#ready = this.#load(this.#player.expect());
      return this.#ready;
    }

    /** A load that is overtaken gives way to the later one. */
    async #load(isLatest: () => boolean): Promise<void> {
      const player = this.#player;
      // Lets the attributes that are set together arrive together.
      await null;
      if (!isLatest()) return this.#ready;
      const [engine, { text, fault }] = await Promise.all([startEngine(), this.#source()]);
      if (isLatest() && text.length > SLOW_TEXT) {
        player.tell("working");
        await yieldToBrowser(40);
      }
      if (!isLatest()) return this.#ready;
      const early = fault ?? engine.fault;
      player.open(early ? { fault: early } : openMode(text, player.options, this.#guest), text);
    }

    async #source(): Promise<Source> {
      const maze = this.getAttribute("maze");
      const url = this.getAttribute("src");
      if (url && !maze) {
        this.#player.tell("loading");
        return this.#download.fetch(url);
      }
      this.#download.abort();
      if (maze) return { text: maze };
      await pageParsed();
      // Markdown engines put <p> and <br> here. The first line is the one after the opening tag.
      return { text: textOf(this, () => true).replace(/^\n/, "") };
    }
  }

  customElements.define("dice-maze", DiceMaze);
}
