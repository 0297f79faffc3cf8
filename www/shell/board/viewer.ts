// The page's player. It gets its maze and options from the route, and reports the visitor's choices back.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { elementOf } from "../../common/dom";
import type { Board } from "../../engine";
import { at } from "../../engine/grid";
import type { Figure } from "../../figure/figure";
import { type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { figureShownBy, onAction, type Player } from "../../player";
import type { ModeFactory } from "../../player/modes";
import type { Games } from "../../store/games";
import type { Route } from "../route";
import type { Tab } from "../tab";

/** The options that show a board with the die on its start, and nothing of the solution. */
export function coveredOptions({ start }: Board, { view, theme, lang }: WrittenOptions): WrittenOptions {
  const look = { ...(view && { view }), ...(theme && { theme }), ...(lang && { lang }) };
  return { ...look, path: at(start), trail: "none", controls: "none", hide: "caption net" };
}

export class Viewer {
  readonly element = elementOf(".viewer dice-maze") as Player;
  readonly step = signal(0);
  readonly options: ReadonlySignal<Options>;
  /** True if the tab would otherwise show the solution of a puzzle that is not solved yet. */
  readonly isCovered: ReadonlySignal<boolean>;
  /** True if there is neither a maze nor a die to show. */
  readonly isEmpty: ReadonlySignal<boolean>;
  readonly #route: Route;
  #shown: { tab: Tab; maze: string } | undefined;
  /** Where the visitor had paused in each tab that they left. */
  readonly #pausedAt = new Map<Tab, { maze: string; step: number }>();

  constructor(
    route: Route,
    games: Games,
    mode: ReadonlySignal<ModeFactory | undefined>,
    game: { restore(): WrittenOptions; save(): void },
  ) {
    const { element } = this;
    this.#route = route;
    // The editor shows parse errors, so the player is given only a valid maze.
    const maze = computed(() => (route.document.value.kind === "mazes" && route.mazes.value.maze.value) || "");
    const solves = computed(() => route.tab.value.coversPuzzles && optionsOf(route.options.value).mode !== "die");
    this.isCovered = computed(() => solves.value && games.hidesSolution(route.mazes.value.board.value));
    // During a game the player holds the rolls, so they are restored only on navigation or with another maze.
    const start = computed(() => ({ visit: route.visit.value, maze: maze.value, rolls: untracked(game.restore) }));
    const written = computed(() => {
      const board = this.isCovered.value && route.mazes.value.board.value;
      return board ? coveredOptions(board, route.options.value) : { ...route.options.value, ...start.value.rolls };
    });
    this.options = computed(() => optionsOf(written.value));
    this.isEmpty = computed(() => !maze.value && this.options.value.mode !== "die");

    effect(() => element.setFigure(written.value));
    effect(() => {
      const { visit, maze } = start.value;
      const step = this.#enter(visit.tab, maze);
      element.pause();
      element.maze = maze;
      element.setFigure(written.peek());
      element.restart(this.isCovered.value ? undefined : mode.value);
      if (!step) return;
      element.step = step;
      element.pause();
    });
    effect(() => {
      element.hidden = this.isEmpty.value;
    });
    element.addEventListener("stepchange", ({ detail }) => {
      this.step.value = detail.step;
    });
    onAction(element, ({ rolled, chose }) => {
      if (rolled) game.save();
      if (chose) route.choose(chose);
    });
  }

  /** Records where the tab that is left was paused. Returns the step at which `tab` was paused, if it was. */
  #enter(tab: Tab, maze: string): number | undefined {
    const left = this.#shown;
    this.#shown = { tab, maze };
    if (!left || left.tab === tab) return;
    const step = this.step.peek();
    const wasPaused = this.element.paused && step < this.element.length && !left.tab.game;
    this.#pausedAt.set(left.tab, { maze: left.maze, step: wasPaused ? step : 0 });
    const kept = this.#pausedAt.get(tab);
    return kept?.maze === maze ? kept.step : undefined;
  }

  /** Scrolls the board into view. On a phone it may be far from the control that chose its maze. */
  async reveal(): Promise<void> {
    await this.element.ready;
    const { top, height } = this.element.getBoundingClientRect();
    if (height <= innerHeight) this.element.scrollIntoView({ block: "nearest" });
    else if (top < 0 || top > innerHeight / 2) this.element.scrollIntoView();
  }

  async focus(): Promise<void> {
    await this.reveal();
    this.element.focus({ preventScroll: true });
  }

  /** What the player shows now, for sharing. It has `autoplay` only if it came as a figure with that option. */
  figure(): Figure {
    const { mazes, figure } = this.#route;
    const maze = mazes.value.maze.value ?? "";
    // A puzzle whose solution is hidden is shared as a puzzle.
    if (this.isCovered.value) return { maze, options: figure.value ?? { mode: "play" } };
    if (figure.value && optionsOf(figure.value).autoplay) return { maze, options: figure.value };
    const { autoplay, ...options } = figureShownBy(this.element).options;
    // The step is kept only if the visitor paused there, and not if autoplay is passing it or has ended on it.
    const { paused, step, length } = this.element;
    if (!paused || (this.options.value.autoplay && step === length)) delete options.step;
    return { maze, options };
  }
}
