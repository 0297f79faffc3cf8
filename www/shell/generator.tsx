// The generator's settings and its work. They outlast a look at another tab.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Background } from "../engine/background";
import type { PageWords } from "../locales/page";
import type { Contents } from "../store/database";
import type { MazeDocument } from "../store/document";
import { Job } from "../ui/job";
import type { Page } from "./shell";

const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export class Generating {
  /** As they are typed, so that they may be empty. */
  readonly rows = signal("5");
  readonly columns = signal("6");
  readonly seed = signal("");
  readonly level: Signal<Level>;
  readonly job: Job;
  readonly #page: Page;
  readonly #background: Background;
  readonly #words: ReadonlySignal<PageWords>;
  /** What the last generated document held. Any edit, in any tab, gives it other contents. */
  #lastMade: Contents | undefined;

  constructor(page: Page, background: Background, words: ReadonlySignal<PageWords>) {
    this.#page = page;
    this.#background = background;
    this.#words = words;
    this.job = new Job(page);
    this.level = signal(LEVELS.find((name) => name === page.settings.recall("level")) ?? "medium");
  }

  setLevel(level: Level): void {
    this.level.value = level;
    this.#page.settings.remember("level", level);
  }

  generate(rows: number, columns: number, seed: number): Promise<boolean> {
    const { route, library, games, viewer, toast } = this.#page;
    const asked = route.mazes.value;
    const tab = route.tab.value;
    return this.job.start(async ({ cancelled, report }) => {
      const level = this.level.value;
      const maze = await this.#background.run(
        (jobs) => jobs.generate(rows, columns, level, seed, proxy(report)),
        cancelled,
      );
      const isAwaited = route.tab.value === tab && route.document.value === asked;
      const document = library.add("mazes", { text: `${maze}END\n` });
      if (isAwaited && this.#isUntouched(asked)) library.remove(asked);
      this.#lastMade = document.contents.value;
      if (tab === "play" && document.board.value) games.change(document.board.value, { hidesSolution: true });
      const open = (): Promise<void> => {
        route.go({ document, tab });
        return tab === "play" ? viewer.focus() : viewer.reveal();
      };
      if (isAwaited) return open();
      // The visitor has gone on to something else, which must stay.
      toast.value = {
        says: () => this.#words.value.generated(document.title.value),
        offer: { label: () => this.#words.value.open, accept: open },
      };
    });
  }

  /** Whether it is the last generated maze, and nobody has edited it or rolled in it. */
  #isUntouched(document: MazeDocument): boolean {
    const board = document.board.value;
    return document.contents.value === this.#lastMade && !(board && this.#page.games.of(board).path);
  }
}
