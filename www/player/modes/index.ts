import { type Board, type Fault, findWalk, followPath, positionsIn, read } from "../../engine";
import type { Options } from "../../figure/options";
import { DeadEnds } from "./dead-ends";
import { DieAlone, namedDie } from "./die";
import type { MazeMode, Mode } from "./mode";
import { Play } from "./play";
import { Search } from "./search";
import { Watch } from "./watch";
import { WayBack } from "./way-back";

export type ModeFactory = (board: Board, options: Options) => Mode;

/** What watch mode shows depends on how its walk ends. */
export function watch(board: Board, { path, search, order, reverse }: Options): MazeMode {
  const walk = positionsIn(path).length ? followPath(board.numbers, path) : findWalk(board.numbers, search, order);
  if (walk.ending.kind === "impasse") return new DeadEnds(board, walk.ending);
  return reverse ? new WayBack(board, walk) : new Watch(board, walk);
}

const MODES: Record<Options["mode"], ModeFactory> = {
  watch,
  play: (board, options) => new Play(board, options),
  search: (board, options) => new Search(board, options),
  die: (board, options) => new DieAlone(board, options),
};

/** A good maze is shown even if a later one has a fault. */
export type Opened = { mode: Mode; fault: Fault | undefined } | { mode?: undefined; fault: Fault };

/** `makeMode` takes the place of the mode that the options name. */
export function openMode(text: string, options: Options, makeMode = MODES[options.mode]): Opened {
  const { index } = options;
  const { board, count, fault } = read(text, index - 1);
  if (options.mode === "die" && (namedDie(options) || fault?.kind.code === "no-maze")) {
    return { mode: new DieAlone(undefined, options), fault: undefined };
  }
  if (!board || index > count) return { fault: fault ?? { kind: { code: "no-such-maze", index, count } } };
  return { mode: makeMode(board, options), fault: fault ?? undefined };
}
