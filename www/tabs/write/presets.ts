// The figures of the "Add a figure" menu.

import { at } from "../../engine/grid";
import type { Figure } from "../../figure/figure";
import { optionsOf, type WrittenOptions } from "../../figure/options";
import type { PageWords } from "../../locales/page";
import { openMode } from "../../player/modes";

/** Makes the figure from the mazes that the author has at hand, the likeliest first. */
type Preset = (mazes: string[]) => Figure;

const ofFirstMaze =
  (options: WrittenOptions): Preset =>
  ([maze = ""]) => ({ maze, options });

/** Stands on the first roll that enters a square again, in the first maze that has one. */
const enteredTwice: Preset = (mazes) => {
  const options = { show: "visits", hide: "net" };
  for (const maze of mazes) {
    const { mode } = openMode(maze, optionsOf({}));
    const entered = new Set<string>();
    for (let step = 1; mode?.endsHome && step < mode.length; step++) {
      const square = at(mode.detail(step));
      if (entered.has(square)) return { maze, options: { ...options, step: `${step}`, highlight: square } };
      entered.add(square);
    }
  }
  return ofFirstMaze(options)(mazes);
};

export const PRESETS: Record<keyof PageWords["presets"], Preset> = {
  solution: ofFirstMaze({ autoplay: "true", loop: "true", trail: "past" }),
  puzzle: ofFirstMaze({ mode: "play", hide: "net" }),
  die: () => ({ maze: "", options: { mode: "die", show: "mirror table", hide: "net" } }),
  twice: enteredTwice,
  graph: ofFirstMaze({ show: "graph", hide: "net" }),
  search: ofFirstMaze({ mode: "search", show: "code", hide: "slots net" }),
  endless: ofFirstMaze({ mode: "search", search: "dfs", visited: "none", show: "code", hide: "net" }),
  wrong: ofFirstMaze({ mode: "search", visited: "square", show: "graph", hide: "slots queue net" }),
  direction: ofFirstMaze({ mode: "search", search: "dfs", visited: "square-direction", show: "code", hide: "net" }),
  back: ofFirstMaze({ reverse: "true", show: "visits", hide: "net" }),
};
