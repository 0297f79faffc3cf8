// Searches for the figure editor: a maze on which a "visited" fails, and another solution.

import { type Board, findWalk, read, recordSearch } from "../engine";
import { outlineOf } from "../engine/tools";
import { CHOICES, erasesMarks, type Options, ORDERS, type WrittenOptions } from "../figure/options";

/**
 * The smallest maze of the test pack on which this search fails. It may switch between breadth and depth first to find
 * one.
 */
export function failingMaze(pack: string, options: Options): { maze: string; search: string } | undefined {
  const { search, order, visited } = options;
  const mazes = outlineOf(pack).mazes.map((maze) => ({ maze, numbers: (read(maze).board as Board).numbers }));
  mazes.sort((a, b) => a.numbers.length - b.numbers.length);
  for (const kind of new Set([search, ...CHOICES.search])) {
    const found = mazes.find(({ numbers }) => {
      const { conclusion } = recordSearch(
        numbers,
        kind,
        order,
        visited,
        erasesMarks({ ...options, search: kind }),
      ).result;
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
