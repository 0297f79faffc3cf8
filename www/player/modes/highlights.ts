import { type Board, type Position, positionsIn } from "../../engine";
import { eachOnce, isOn } from "../../engine/grid";
import type { Options } from "../../figure/options";

/**
 * The highlighted squares of the grid, each once. However long the option is, there are no more of them than the maze
 * has.
 */
export function highlightsOn(board: Board, { highlight }: Options): Position[] {
  return eachOnce(positionsIn(highlight).filter((at) => isOn(board, at)));
}
