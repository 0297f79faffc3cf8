// The state that loads after the first frame. Every view gets it from `useTools`.

import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Background } from "../engine/background";
import { outlineOf } from "../engine/outline";
import type { Outline, Sentence } from "../engine/tools";
import { WORDS, type Words } from "../locales";
import { PAGE_WORDS, type PageWords } from "../locales/page";
import { fillSentence } from "../locales/sentence";
import { folderOf } from "../share/snippets";
import { Results } from "../tabs/check/checking";
import { Editing } from "../tabs/create/editor";
import type { TextBox } from "../ui/text-box";
import { Generating } from "./generator";
import type { Page } from "./shell";

export class Tools {
  readonly page: Page;
  readonly words: ReadonlySignal<PageWords>;
  readonly playerWords: ReadonlySignal<Words>;
  /** Where each maze stands in the shown text. */
  readonly outline: ReadonlySignal<Outline>;
  readonly results: Results;
  readonly generating: Generating;
  readonly editing: Editing;
  /** The box of the mazes or the post, once its editor has loaded. */
  readonly box = signal<TextBox | undefined>(undefined);
  readonly dialog = signal<"rules" | "share" | "publish" | "versions" | undefined>(undefined);
  /** Where readers find Dice Maze, as it is typed; and the folder that this means. */
  readonly address: Signal<string>;
  readonly base: ReadonlySignal<string>;

  constructor(page: Page, background: Background) {
    const { route } = page;
    this.page = page;
    this.words = computed(() => PAGE_WORDS[route.language.value]);
    this.playerWords = computed(() => WORDS[route.language.value]);
    this.outline = computed(() => outlineOf(route.mazes.value.mazes.text.value));
    this.results = new Results(page, background);
    this.generating = new Generating(page, background, this.words);
    this.editing = new Editing(page, this.words, this.box);
    const here = new URL(".", location.href).href;
    this.address = signal(page.settings.recall("address") || here);
    this.base = computed(() => folderOf(this.address.value.trim() || here));
    // Back, a link or a dropped file would leave a dialog speaking of something else.
    effect(() => {
      void route.visit.value;
      this.dialog.value = undefined;
    });
  }

  timeOf(milliseconds: number): string {
    return new Date(milliseconds).toLocaleString(this.playerWords.value.tag, {
      dateStyle: "short",
      timeStyle: "medium",
    });
  }

  /** Sentences that Rust has chosen, in the page's language. */
  readonly inWords = (...sentences: Sentence[]): string =>
    sentences
      .map((sentence) => fillSentence(sentence, this.page.route.language.value))
      .join(this.playerWords.value.space);
}

export const ToolsContext = createContext<Tools | undefined>(undefined);

export function useTools(): Tools {
  return useContext(ToolsContext) as Tools;
}
