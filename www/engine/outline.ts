// Where the mazes stand in a text.

import type { Span } from "../common/numbers";
import { cut, TEXT_LIMIT } from ".";
import { type Outline, outlineText } from "./tools";

export function outlineOf(text: string): Outline {
  return outlineText(cut(text, TEXT_LIMIT), TEXT_LIMIT);
}

export function spanOf({ bounds }: Outline, index: number): Span {
  return { from: bounds[2 * index] ?? 0, to: bounds[2 * index + 1] ?? 0 };
}

/** The number of the maze that stands at `offset`, or next after it. */
export function mazeAt(outline: Outline, offset: number): number {
  return outline.mazes.filter((_, index) => spanOf(outline, index).to < offset).length;
}

export function nameOf(maze: string): string {
  return maze.slice(0, maze.indexOf("\n"));
}
