// Replaces a figure's maze, and adapts its options to the new one.

import { type Board, followPath, positionsIn, read } from "../engine";
import { at, isOn, textOf } from "../engine/grid";
import { readFence } from "../figure/fence";
import { withMaze, withOptions } from "../figure/figure";
import { optionsOf } from "../figure/options";
import { openMode } from "../player/modes";

function boardOf(fence: string): Board | undefined {
  const { maze, options } = readFence(fence);
  return read(maze, optionsOf(options).index - 1).board ?? undefined;
}

/** The maze that a fence shows, as the judge's text. */
export function mazeOf(fence: string): string | undefined {
  const board = boardOf(fence);
  return board && textOf(board);
}

/** Keeps the highlights that lie on the new maze, a path that stays as legal as it was, and steps that still exist. */
export function withOtherMaze(fence: string, maze: string): string {
  const changed = withMaze(fence, maze);
  const [before, board] = [boardOf(fence), boardOf(changed)];
  if (!board) return changed;
  const { path, highlight, step, end } = optionsOf(readFence(changed).options);
  const rings = positionsIn(highlight);
  const kept = rings.filter((square) => isOn(board, square));
  const reach = ({ numbers }: Board): number => followPath(numbers, path).poses.length;
  const fitted = withOptions(changed, {
    ...(kept.length < rings.length && { highlight: kept.map(at).join(",") }),
    ...(path && before && reach(board) < reach(before) && { path: "" }),
  });
  const length = openMode(maze, optionsOf(readFence(fitted).options)).mode?.length ?? 0;
  return withOptions(fitted, { ...(step > length && { step: "" }), ...(end > length && { end: "" }) });
}
