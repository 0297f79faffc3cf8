import { type Board, type Fault, read } from "../../engine";
import type { Options } from "../../figure/options";
import { DieAlone, namedDie } from "./die";
import type { Mode } from "./mode";
import { Play } from "./play";
import { Search } from "./search";
import { Watch } from "./watch";
import { WayBack } from "./way-back";

export type ModeClass = new (board: Board, options: Options) => Mode;

const MODES: Record<Options["mode"], ModeClass> = { watch: Watch, play: Play, search: Search, die: DieAlone };

/** A good maze is shown even if a later one has a fault. */
export type Opened = { mode: Mode; fault: Fault | undefined } | { mode?: undefined; fault: Fault };

/** `modeClass` takes the place of the mode that the options name. */
export function openMode(text: string, options: Options, modeClass?: ModeClass): Opened {
  const { index } = options;
  const { board, count, fault } = read(text, index - 1);
  if (options.mode === "die" && (namedDie(options) || fault?.kind.code === "no-maze")) {
    return { mode: new DieAlone(undefined, options), fault: undefined };
  }
  if (!board || index > count) return { fault: fault ?? { kind: { code: "no-such-maze", index, count } } };
  return {
    mode: new (modeClass ?? (options.mode === "watch" && options.reverse ? WayBack : MODES[options.mode]))(
      board,
      options,
    ),
    fault: fault ?? undefined,
  };
}

/** The options that change what is solved; the others change only how it is shown. */
export function solvingKey({ index, mode, path, search, order, visited, marks, die, rolls, reverse }: Options): string {
  const own = { watch: [reverse], play: [], search: [visited, marks], die: [die, rolls] }[mode];
  return [index, mode, path, search, order, ...own].join();
}
