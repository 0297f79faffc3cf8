// The page's player. The route gives it its maze and options, and hears what the visitor does in it.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Board } from "../../engine";
import { at } from "../../engine/grid";
import type { Figure } from "../../figure/figure";
import { type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { figureShownBy, listenTo, type ModeMaker, openMode, type Player } from "../../player";
import type { Games } from "../../store/games";
import type { Route } from "../route";

/** The options under which a board stands still, and gives nothing away. */
export function covered({ start }: Board, { view, theme, lang }: WrittenOptions): WrittenOptions {
  const look = { ...(view && { view }), ...(theme && { theme }), ...(lang && { lang }) };
  return { ...look, path: at(start), trail: "none", controls: "none", hide: "caption net" };
}

export class Viewer {
  readonly element = document.querySelector(".viewer dice-maze") as Player;
  readonly step = signal(0);
  readonly options: ReadonlySignal<Options>;
  /** Whether the tab would show the solution of a puzzle that is not solved yet. */
  readonly isCovered: ReadonlySignal<boolean>;
  readonly #route: Route;
  readonly #games: Games;
  readonly #makeMode = signal<ModeMaker | undefined>(undefined);

  constructor(route: Route, games: Games) {
    const { element } = this;
    this.#route = route;
    this.#games = games;
    // The box tells of a text's fault, so the player gets only a maze.
    const maze = computed(() => (route.tab.value !== "write" && route.mazes.value.maze.value) || "");
    const solves = computed(
      () => ["watch", "search", "check"].includes(route.tab.value) && optionsOf(route.options.value).mode !== "die",
    );
    this.isCovered = computed(() => solves.value && games.hidesSolution(route.mazes.value.board.value));
    // The player holds a game's rolls while it is played. So they are read only when a visit begins or the maze changes.
    const opening = computed(() => {
      const board = maze.value && route.visit.value.tab === "play" && route.mazes.peek().board.peek();
      const { path, step = "0" } =
        (board && (route.options.peek().path ? route.options.peek() : games.of(board))) || {};
      return { visit: route.visit.value, maze: maze.value, rolls: path ? { path, step } : {} };
    });
    const written = computed(() => {
      const board = this.isCovered.value && route.mazes.value.board.value;
      return board ? covered(board, route.options.value) : { ...route.options.value, ...opening.value.rolls };
    });
    this.options = computed(() => optionsOf(written.value));

    effect(() => element.setFigure(written.value));
    effect(() => {
      element.pause();
      element.maze = opening.value.maze;
      element.restart(this.isCovered.value ? undefined : this.#makeMode.value);
    });
    effect(() => {
      element.classList.toggle("empty", !maze.value && this.options.value.mode !== "die");
    });
    element.addEventListener("stepchange", ({ detail }) => {
      this.step.value = detail.step;
    });
    listenTo(element, ({ rolled, chose }) => {
      if (rolled && route.tab.value === "play") this.#saveGame();
      if (chose) route.choose(chose);
    });
  }

  /** Shows the maze in a mode of the page's own, until the result is called. */
  useMode(makeMode: ModeMaker): () => void {
    this.#makeMode.value = makeMode;
    return () => {
      if (this.#makeMode.peek() === makeMode) this.#makeMode.value = undefined;
    };
  }

  uncover(): void {
    const board = this.#route.mazes.value.board.value;
    if (board) this.#games.change(board, { hidesSolution: false });
    void this.focus();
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
    const { mazes, tab, figure } = this.#route;
    const maze = mazes.value.maze.value ?? "";
    // A puzzle whose solution is hidden is shared as a puzzle.
    if (this.isCovered.value) return { maze, options: figure.value ?? { mode: "play" } };
    if (figure.value && optionsOf(figure.value).autoplay) return { maze, options: figure.value };
    const { autoplay, ...options } = figureShownBy(this.element).options;
    // A step is the visitor's choice only if they have stopped there. Autoplay passes them all, and rests at the last.
    const { paused, step, length } = this.element;
    if (!paused || (this.options.value.autoplay && step === length)) delete options.step;
    // Create shows a solution as Watch does at its last step.
    const isSolved = tab.value === "create" && this.options.value.trail !== "none";
    return {
      maze,
      options: isSolved ? { ...options, step: `${openMode(maze, this.options.value).mode?.length}` } : options,
    };
  }

  #saveGame(): void {
    const { shownMode: mode, step } = this.element;
    const board = mode?.parts.board?.board;
    const { path } = mode?.played?.() ?? {};
    if (!mode?.length || !board || !path) return;
    this.#games.change(board, { path, step: `${step}`, ...(mode.endsHome && { hidesSolution: false }) });
    this.#route.dropRolls();
  }
}
