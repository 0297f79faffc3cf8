// The engine's functions beyond the player's, once `start-tools.ts` has started them. The page loads them after the die shows.

import { type Outline, outlineText } from "#tools/engine.js";
import type { Span } from "../common/numbers";
import { cut, TEXT_LIMIT } from ".";

export * from "#tools/engine.js";

/** The mazes of a text, and their positions in it. */
export function outlineOf(text: string): Outline {
  return outlineText(cut(text, TEXT_LIMIT), TEXT_LIMIT);
}

export function spanOf({ bounds }: Outline, index: number): Span {
  return { from: bounds[2 * index] ?? 0, to: bounds[2 * index + 1] ?? 0 };
}

/** The index of the maze at `offset`, or of the next one after it. */
export function mazeAt(outline: Outline, offset: number): number {
  return outline.mazes.filter((_, index) => spanOf(outline, index).to < offset).length;
}

export function nameOf(maze: string): string {
  return maze.slice(0, maze.indexOf("\n"));
}
