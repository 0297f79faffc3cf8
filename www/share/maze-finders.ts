// Searches for the figure editor: a maze on which a "visited" fails, and another solution.

import { type Board, findWalk, read, recordSearch } from "../engine";
import { outlineOf } from "../engine/outline";
import { CHOICES, type Options, ORDERS, type WrittenOptions } from "../figure/options";

/** The smallest maze of the test pack on which this search goes wrong. It may take the other kind of search. */
export function failingMaze(
  pack: string,
  { search, order, visited, marks }: Options,
): { maze: string; search: string } | undefined {
  const mazes = outlineOf(pack).mazes.map((maze) => ({ maze, numbers: (read(maze).board as Board).numbers }));
  mazes.sort((a, b) => a.numbers.length - b.numbers.length);
  for (const kind of new Set([search, ...CHOICES.search])) {
    const found = mazes.find(({ numbers }) => {
      const { conclusion } = recordSearch(numbers, kind, order, visited, marks === "erased" && kind === "dfs").result;
      return conclusion !== "solved" && conclusion !== "rightly-nothing";
    });
    if (found) return { maze: found.maze, search: kind };
  }
  return undefined;
}

export function hasSeveralSolutions({ numbers }: Board): boolean {
  return findWalk(numbers, "bfs", "udlr").ending.kind === "several";
}

/** The search and the order that give the next solution after the present one. */
export function anotherSolution({ numbers }: Board, present: Options): WrittenOptions {
  const walkOf = ({ search, order }: { search: string; order: string }): string =>
    findWalk(numbers, search, order).poses.join();
  const strategies = CHOICES.search.flatMap((search) => ORDERS.map((order) => ({ search, order })));
  const walks = strategies.map(walkOf);
  const different = [...new Set(walks)];
  const next = different[(different.indexOf(walkOf(present)) + 1) % different.length] ?? "";
  return { ...strategies[walks.indexOf(next)], path: "" };
}
