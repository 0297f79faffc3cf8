// The page's player. The route gives it its maze and options, and hears what the visitor does in it.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Figure } from "../figure/figure";
import { type Options, optionsOf, replaceOptions, type WrittenOptions } from "../figure/options";
import {
  type DiceMazeElement,
  figureShownBy,
  internalsOf,
  listenTo,
  type Mode,
  type ModeMaker,
  modeOf,
  openMode,
} from "../player";
import type { Games } from "./state/games";
import type { Route } from "./state/route";

export class Viewer {
  readonly element = document.querySelector(".viewer dice-maze") as DiceMazeElement;
  readonly step = signal(0);
  readonly options: ReadonlySignal<Options>;
  readonly #route: Route;
  readonly #written: ReadonlySignal<WrittenOptions>;

  constructor(route: Route, games: Games) {
    const { element } = this;
    this.#route = route;
    // A text without a maze goes to the player whole, which then shows its fault.
    const text = computed(() => route.mazes.value.maze.value ?? route.mazes.value.mazes.text.value);
    // A new one starts the player afresh. The stored game is read only then, since the player goes on from it.
    const opening = computed(() => {
      const { tab } = route.visit.value;
      const game = tab === "play" && !route.options.peek().path ? games.of(route.mazes.value) : undefined;
      return { options: game, text: tab === "write" ? "" : text.value };
    });
    this.#written = computed(() => ({ ...route.options.value, ...opening.value.options }));
    this.options = computed(() => optionsOf(this.#written.value));

    effect(() => replaceOptions(element, this.#written.value));
    effect(() => {
      element.pause();
      element.maze = opening.value.text;
      internalsOf(element).restart();
    });
    effect(() => {
      element.classList.toggle("empty", !text.value.trim() && this.options.value.mode !== "die");
    });
    element.addEventListener("stepchange", ({ detail }) => {
      this.step.value = detail.step;
    });
    listenTo(element, ({ rolled, chose }) => {
      const board = this.mode?.parts.board?.board;
      const { path } = this.mode?.played?.() ?? {};
      if (rolled && board && path && element.length) games.save(board, { path, step: `${element.step}` });
      if (chose) route.choose(chose);
    });
  }

  get mode(): Mode | undefined {
    return modeOf(this.element);
  }

  /** Shows the maze in a mode of the page's own, until the result is called. */
  useMode(makeMode: ModeMaker): () => void {
    const use = (makeMode?: ModeMaker): void => Object.assign(internalsOf(this.element), { makeMode }).restart();
    use(makeMode);
    return () => use();
  }

  /** Says whether the player used the key. */
  press(event: KeyboardEvent): boolean {
    return internalsOf(this.element).controller.press(event);
  }

  /** On a phone the board may be far from whatever chose its maze. */
  async reveal(): Promise<void> {
    await this.element.ready;
    const { top, height } = this.element.getBoundingClientRect();
    if (height <= innerHeight) this.element.scrollIntoView({ block: "nearest" });
    else if (top < 0 || top > innerHeight / 2) this.element.scrollIntoView();
  }

  /** Hands the keyboard to the board, and brings that into view. */
  async focus(): Promise<void> {
    await this.reveal();
    this.element.focus({ preventScroll: true });
  }

  /** What it shows at this moment. It stands still, unless it is a figure that says otherwise. */
  figure(): Figure {
    const { mazes, tab, tabOptions } = this.#route;
    const maze = mazes.value.maze.value ?? "";
    const own = tabOptions.figure(mazes.value, tab.value);
    if (own && optionsOf(own).autoplay) return { maze, options: own };
    const { autoplay, ...options } = figureShownBy(this.element).options;
    // Create shows a solution as Watch does at its last step.
    const isSolved = tab.value === "create" && this.options.value.trail !== "none";
    return {
      maze,
      options: isSolved ? { ...options, step: `${openMode(maze, this.options.value).mode?.length}` } : options,
    };
  }
}
