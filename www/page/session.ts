// The page's state, joined to this browser.

import { computed, effect, signal } from "@preact/signals";
import { type Sentence, testPack, type Verdict } from "../engine";
import { fenceAround } from "../figure/figure";
import { type Language, languageOf, WORDS } from "../locales";
import { en, type PageWords } from "../locales/en/page";
import enTutorial from "../locales/en/tutorial.md";
import { fillSentence } from "../locales/sentence";
import { zh } from "../locales/zh/page";
import zhTutorial from "../locales/zh/tutorial.md";
import edges from "./examples/edges.in";
import long from "./examples/long.in";
import several from "./examples/several.in";
import statement from "./examples/statement.in";
import { Library } from "./state/library";
import { outlineOf } from "./state/outline";
import { Route, type Visit } from "./state/route";
import { Store, Stores } from "./state/storage";

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };

export const EXAMPLES = { statement, long, several, edges, pack: testPack() };
export type Example = keyof typeof EXAMPLES;

export const stores = new Stores(new Store(() => localStorage), new Store(() => sessionStorage));

/** A new post begins with the maze that was shown last. */
export const mazeAtHand = signal(outlineOf(statement).mazes[1] ?? "");

function example(name: string): string | undefined {
  const language = languageOf(stores.recall("language") ?? navigator.language);
  if (name === "tutorial_post") return { en: enTutorial, zh: zhTutorial }[language];
  if (name === "new_post") return PAGE_WORDS[language].newPost(fenceAround(mazeAtHand.peek()));
  return new Map(Object.entries({ ...EXAMPLES, blank: "" })).get(name);
}

export const library = new Library(stores, example);
export const route = new Route(library, stores, window);

export const words = computed(() => PAGE_WORDS[route.language.value]);
export const playerWords = computed(() => WORDS[route.language.value]);

/** Sentences that Rust has chosen, in the page's language. */
export function inWords(...sentences: Sentence[]): string {
  return sentences.map((sentence) => fillSentence(sentence, route.language.value)).join(playerWords.value.space);
}

export function verdictLabel(verdict: Verdict["verdict"]): string {
  return `${verdict === "accepted" ? "✓" : "✗"} ${inWords({ key: `label.${verdict}`, values: [] })}`;
}

/** It is said in whatever language the page has by then. */
export type Phrase = (words: PageWords) => string;

interface Offer {
  label: Phrase;
  accept(): void;
  /** For as long as this visit lasts, Ctrl+Z accepts it. */
  undoes?: Visit;
}

/** A passing message. */
export const toast = signal<{ says: Phrase; offer?: Offer } | undefined>(undefined);

export function reportFailure(error: Error): void {
  const offer: Offer = { label: (words) => words.reload, accept: () => location.reload() };
  // Webpack gives this name to a script of the page that did not arrive.
  const isMissing = error.name === "ChunkLoadError";
  toast.value = isMissing
    ? { says: (words) => words.notLoaded, offer }
    : { says: (words) => words.failed(error.message) };
}

export const dialog = signal<"rules" | "share" | "pictures" | undefined>(undefined);

export const isAnyUnsaved = computed(() =>
  [route.document.value, ...library.own.value].some(({ isUnsaved }) => isUnsaved.value),
);

addEventListener("popstate", () => route.arrive());
addEventListener("storage", () => library.refresh());
addEventListener("beforeunload", (event) => {
  if (library.own.value.some(({ isUnsaved }) => isUnsaved.value)) event.preventDefault();
});

effect(() => {
  document.documentElement.lang = playerWords.value.tag;
  document.documentElement.dataset.theme = route.theme.value;
  document.title = words.value.title;
});

effect(() => {
  mazeAtHand.value = route.visit.value.document.maze.value ?? mazeAtHand.peek();
  // Back, a link or a dropped file would leave a dialog speaking of something else.
  dialog.value = undefined;
});
