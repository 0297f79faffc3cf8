// What the page's player shows: the program's search, or else its walk, or else the right one.

import { type Board, followPath } from "../../engine";
import type { Judged } from "../../engine/tools";
import { type ModeFactory, watch } from "../../player/modes";
import type { Caption, Parts } from "../../player/modes/mode";
import { Watch } from "../../player/modes/watch";
import { words } from "../../ui";
import { Replaying } from "./replay";

/** The board alone, until the verdict is ready. */
class Waiting extends Watch {
  override readonly parts: Parts = { board: this, caption: this };

  constructor(board: Board) {
    super(board, followPath(board.numbers, ""));
  }

  override caption(): Caption {
    return ["", words.peek().checking];
  }
}

export function modeFor(judged: Judged | undefined): ModeFactory {
  return (board, options) => {
    if (!judged) return new Waiting(board);
    const { path, replay } = judged;
    if (replay) return new Replaying(board, replay);
    return Object.assign(watch(board, { ...options, path }), { played: () => ({ path }) });
  };
}
