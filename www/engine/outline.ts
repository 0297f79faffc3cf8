// The positions of the mazes in a text.

import type { Span } from "../common/numbers";
import { cut, TEXT_LIMIT } from ".";
import { type Outline, outlineText } from "./tools";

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
