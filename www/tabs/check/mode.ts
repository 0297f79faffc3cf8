// What the page's player shows in Check: the program's search, or else its walk, or else the right one.

import { effect } from "@preact/signals";
import { type Board, followPath } from "../../engine";
import type { PageWords } from "../../locales/page";
import { type Caption, type ModeMaker, type Parts, Watch, watch } from "../../player";
import type { Tools } from "../../shell/tools";
import { Replaying } from "./replay";

/** The board alone, until the verdict has come. */
class Waiting extends Watch {
  override readonly parts: Parts = { board: this, caption: this };
  readonly #said: PageWords;

  constructor(board: Board, said: PageWords) {
    super(board, followPath(board.numbers, ""));
    this.#said = said;
  }

  override caption(): Caption {
    return ["", this.#said.checking];
  }
}

export function showChecked(tools: Tools): void {
  const { page, results, words } = tools;
  effect(() => {
    if (page.route.tab.value !== "check") return;
    const { path } = results.judged.value ?? {};
    const replay = results.replay.value;
    const makeMode: ModeMaker = (board, options) => {
      if (replay) return new Replaying(board, replay, tools);
      if (path === undefined) return new Waiting(board, words.peek());
      return Object.assign(watch(board, { ...options, path }), { played: () => ({ path }) });
    };
    return page.viewer.useMode(makeMode);
  });
}
