import type { MazeError } from "../engine/error.js";
import { toError } from "../engine/fault";
import { breathe } from "./dom";
import { isFlag, OPTION_NAMES, type Options } from "./options";
import { Player } from "./player";
import { engineTrouble, fetchText, type Loaded, pageParsed, pick, textOf } from "./source";
import type { DiceMazeElement } from "./types.js";

const ATTRIBUTES = ["maze", "src", ...OPTION_NAMES] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** A text of this many characters may hold a maze that takes long enough to say so. */
const SLOW_TEXT = 100_000;

/** The player inside each element, for the page's export and editor. */
export const players = new WeakMap<Element, Player>();

/** The options that change what is solved; the others change only how it is shown. */
function recipe({ index, mode, path, search, order, visited, marks }: Options): string {
  return [index, mode, path, search, order, ...(mode === "search" ? [visited, marks] : [])].join();
}

/** A function, because a server has no `HTMLElement` to extend. */
export function defineElement(): void {
  class DiceMaze
    extends HTMLElement
    implements Pick<DiceMazeElement, "ready" | "length" | "step" | "paused" | "error" | "play" | "pause">
  {
    static observedAttributes = ATTRIBUTES;
    readonly #player = new Player(this);
    readonly #children = new MutationObserver(() => this.#textChanged());
    /** Absent until something asks for the maze. */
    #ready: Promise<void> | undefined;
    /** Counts the loads, so that one which is overtaken can give way. */
    #loads = 0;
    #isLoading = false;
    /** A step that was asked for before there was a maze to seek in. */
    #wantedStep: number | undefined;
    #fetched: { url: string; result: Promise<Loaded> } | undefined;
    #error: MazeError | null = null;

    constructor() {
      super();
      players.set(this, this.#player);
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
      return this.#wantedStep ?? this.#player.step;
    }

    set step(step: number) {
      if (this.#isLoading || !this.#ready) this.#wantedStep = Number(step) || 0;
      else this.#player.timeline.seek(Number(step));
    }

    get paused(): boolean {
      return this.#player.paused;
    }

    get error(): MazeError | null {
      return this.#error;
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
      if (!this.#ready) this.#reload();
    }

    disconnectedCallback(): void {
      this.#player.disconnect();
      // An element that is only moved is back by then, and plays on.
      queueMicrotask(() => this.isConnected || this.#player.suspend());
    }

    attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
      if (before === now) return;
      const player = this.#player;
      const solved = recipe(player.options);
      player.configure();
      if (name === "maze" || name === "src" || recipe(player.options) !== solved) this.#reload();
      else this.#ready = this.#ready?.then();
      if (name !== "step") return;
      this.#wantedStep = undefined;
      if (!this.#isLoading) player.timeline.seek(player.options.step);
    }

    #textChanged(): void {
      if (!this.getAttribute("maze") && !this.getAttribute("src")) this.#reload();
    }

    #reload(): Promise<void> {
      this.#isLoading = true;
      this.#player.expect();
      this.#ready = this.#load(++this.#loads);
      return this.#ready;
    }

    async #load(load: number): Promise<void> {
      const player = this.#player;
      const [blocked, source] = await Promise.all([engineTrouble(), this.#source()]);
      if (load === this.#loads && source.text.length > SLOW_TEXT) {
        player.tell({ say: (words) => words.working });
        await breathe(40);
      }
      if (load !== this.#loads) return this.#ready;

      const early = source.trouble ?? blocked;
      const { puzzle, trouble } = early
        ? { puzzle: undefined, trouble: early }
        : pick(source.text, player.options.index);
      const step = this.#wantedStep ?? player.options.step;
      this.#isLoading = false;
      this.#wantedStep = undefined;
      this.#error = trouble ? toError(trouble) : null;
      const text = puzzle ? "" : source.text;
      player.open(puzzle, trouble && { say: (words) => words.trouble(trouble), text, isError: true }, step);
      if (trouble) this.dispatchEvent(new Event("error"));
    }

    async #source(): Promise<Loaded> {
      // Lets the attributes that are set together arrive together.
      await null;
      const [maze, url] = [this.getAttribute("maze"), this.getAttribute("src")];
      if (maze) return { text: maze };
      if (url) {
        if (this.#fetched?.url !== url) this.#fetched = { url, result: fetchText(url) };
        return this.#fetched.result;
      }
      await pageParsed();
      // Markdown engines put <p> and <br> here. The first line is the one after the opening tag.
      return { text: textOf(this, () => true).replace(/^\n/, "") };
    }
  }

  for (const name of ATTRIBUTES.filter((name) => name !== "step" && name !== "lang")) {
    Object.defineProperty(DiceMaze.prototype, name, {
      configurable: true,
      get(this: HTMLElement): unknown {
        const player = players.get(this);
        if (name === "maze" || name === "src") return this.getAttribute(name) ?? "";
        return player?.options[name] === Infinity && name === "end" ? player.length : player?.options[name];
      },
      set(this: HTMLElement, value: unknown): void {
        if (isFlag(name)) this.toggleAttribute(name, Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define("dice-maze", DiceMaze);
}
