// Which document and tab are shown, and how links and the browser's history set that.

import { batch, computed, effect, type Signal, signal } from "@preact/signals-core";
import { fromFragment, isCutShort, type Link } from "../figure/link";
import { optionsOf, type WrittenOptions } from "../figure/options";
import { type Language, languageOf } from "../locales";
import { randomId } from "../store/database";
import { asAnswer, type Document, type MazeDocument, newDocument, type PostDocument } from "../store/document";
import { type Examples, NEW_POST, SAMPLE } from "../store/examples";
import type { Games } from "../store/games";
import type { Library } from "../store/library";
import type { Settings } from "../store/settings";
import { TABS, type Tab, TabOptions, tabOf } from "./tab-options";

/** The sample opens on its second maze, which has the longest solution. */
export const SAMPLE_INDEX = 1;

/** Each new object restarts the player, even if its values equal those of the last. */
export interface Visit {
  document: Document;
  tab: Tab;
  /** The options of a link that has no maze of its own. They hold for this visit. */
  linked?: WrittenOptions;
}

export interface Surroundings {
  library: Library;
  games: Games;
  settings: Settings;
  examples: Examples;
  history: Pick<History, "state" | "pushState" | "replaceState">;
  location: Pick<Location, "hash" | "pathname" | "search">;
}

export class Route {
  readonly visit: Signal<Visit>;
  readonly document = computed(() => this.visit.value.document);
  readonly tab = computed(() => this.visit.value.tab);
  /** The mazes that are shown, or in Write those that were shown last. */
  readonly mazes: Signal<MazeDocument>;
  /** The document's figure, if that is of the chosen maze and for this tab. */
  readonly figure = computed(() => {
    const { index = "1", ...options } = this.mazes.value.figure.value ?? { index: "" };
    return index === `${this.mazes.value.index.value + 1}` && tabOf(options) === this.tab.value ? options : undefined;
  });
  /** The player's options. */
  readonly options = computed(
    () => this.figure.value ?? { ...this.#tabOptions.of(this.tab.value), ...this.visit.value.linked },
  );
  readonly language: Signal<Language>;
  readonly theme = signal("auto");
  readonly isLinkCut = signal(false);
  readonly #around: Surroundings;
  readonly #tabOptions: TabOptions;
  #lastPost: PostDocument | undefined;

  constructor(around: Surroundings, browserLanguage: string) {
    this.#around = around;
    this.#tabOptions = new TabOptions(around.settings);
    this.language = signal(languageOf(around.settings.recall("language") ?? browserLanguage));
    this.mazes = signal(around.examples.sample());
    this.visit = signal({ document: this.mazes.peek(), tab: "watch" });
  }

  /** Shows what the address asks for, and from then on keeps the history. */
  async start(): Promise<void> {
    this.go({ document: this.first("mazes") });
    await this.arrive();
    effect(() => this.#record());
  }

  /** Follows Back, Forward or a new link. An entry of the history has only a document's address and a tab. */
  async arrive(): Promise<void> {
    const { history, location, settings, games } = this.#around;
    const link = fromFragment(location.hash);
    const { index, lang, theme, ...given } = link.options;
    const entry: { document: string; tab: Tab } | undefined = history.state?.document ? history.state : undefined;
    // A link plays at once, unless it has a step.
    const options = { ...(given.step && { autoplay: "false" }), ...given };
    const hasOwnMaze = link.maze !== null || optionsOf(given).mode === "die";
    const address = entry?.document ?? (hasOwnMaze ? `link:${randomId()}` : settings.recall("document"));
    const before = this.visit.peek();
    const found = await this.#find(address ?? "", link, options);
    if (before !== this.visit.peek()) return;

    const hasOptions = Object.keys(given).length > 0;
    const linkedTab = link.answer === undefined ? tabOf(given) : "check";
    const lastTab = TABS.find((tab) => !location.hash && tab === settings.session.get("tab"));
    const visit = this.#fitting(found, entry?.tab ?? lastTab ?? linkedTab, hasOptions && !entry ? "tab" : "document");
    batch(() => {
      this.#open(hasOptions && !hasOwnMaze && visit.tab === linkedTab ? { ...visit, linked: options } : visit);
      const mazes = this.mazes.peek();
      if (index && !entry) mazes.wanted.value = optionsOf({ index }).index - 1;
      const board = mazes.board.peek();
      // A shared game has its sender's rolls only until the visitor has their own.
      if (entry && !mazes.isOwn.peek() && board && games.of(board).path) this.dropRolls();
      if (lang && !entry) this.setLanguage(languageOf(lang), true);
      this.theme.value = optionsOf(link.options).theme;
      this.isLinkCut.value = isCutShort(link) && !(visit.document.isOwn.peek() && link.maze !== null);
      history.replaceState({ document: visit.document.address.peek(), tab: visit.tab }, "");
    });
  }

  go(to: { document?: Document; tab?: Tab; index?: number }): void {
    const shown = this.visit.peek();
    const visit = this.#fitting(to.document ?? shown.document, to.tab ?? shown.tab, to.document ? "document" : "tab");
    batch(() => {
      this.#open(visit);
      if (to.index !== undefined) this.mazes.peek().wanted.value = to.index;
    });
  }

  /** Shows a document's figure in its tab. */
  showFigure(document: MazeDocument): void {
    const figure = document.figure.peek() ?? {};
    this.go({ document, tab: tabOf(figure), index: optionsOf(figure).index - 1 });
  }

  /** A choice in the player's menus or the page's switches. A choice in a figure stays with that figure. */
  choose(chosen: WrittenOptions): void {
    // The link's options are read again when the tab's change, so this starts no new visit.
    for (const name of Object.keys(chosen)) Reflect.deleteProperty(this.visit.peek().linked ?? {}, name);
    if (this.figure.peek()) this.setFigure({ ...this.mazes.peek().figure.peek(), ...chosen });
    else this.#tabOptions.choose(this.tab.peek(), chosen);
  }

  /** Changes the figure of the shown mazes. That is too little to make an example or a link the visitor's own. */
  setFigure(figure: WrittenOptions | undefined): void {
    const document = this.mazes.peek();
    if (document.isOwn.peek()) this.#around.library.change(document, { figure });
    else document.contents.value = { ...document.contents.peek(), figure };
  }

  /** The rolls that a figure came with give way to the visitor's own game. */
  dropRolls(): void {
    const { path, step, ...others } = this.mazes.peek().figure.peek() ?? {};
    if (path && this.figure.peek() && this.tab.peek() === "play") this.setFigure(others);
  }

  /** Makes Back return to what is shown now, even if the next visit is to the same document. */
  keepForBack(): void {
    this.#around.history.pushState(this.#around.history.state, "");
  }

  setLanguage(language: Language, isForThisTab = false): void {
    const { settings } = this.#around;
    this.language.value = language;
    if (isForThisTab) settings.session.set("language", language);
    else settings.remember("language", language);
  }

  /** What is shown when nothing else is asked for. */
  first(kind: Document["kind"]): Document {
    const { library, examples } = this.#around;
    const fallback = (): Document =>
      kind === "post" ? examples.newPost(this.language.peek(), this.mazes.peek().maze.peek()) : examples.sample();
    return library.newest(kind) ?? fallback();
  }

  async #find(
    address: string,
    { maze, answer, options: { index = "1" } }: Link,
    options: WrittenOptions,
  ): Promise<Document> {
    const { library, examples } = this.#around;
    if (address.startsWith("link:") && (maze !== null || optionsOf(options).mode === "die")) {
      // A link ignores the visitor's own choices, so that it looks as its sender saw it.
      const mode = tabOf(options);
      const figure = Object.keys(options).length
        ? { mode, autoplay: String(mode !== "play"), ...options, index }
        : undefined;
      const text = maze ?? this.mazes.peek().maze.peek() ?? "";
      return newDocument("mazes", { text, answer: answer === undefined ? "" : asAnswer(answer), figure }, address);
    }
    if (address === NEW_POST) return examples.newPost(this.language.peek(), this.mazes.peek().maze.peek());
    await library.load(Promise.all([library.database.get(address)]));
    const own = library.own.peek().find(({ id }) => id === address);
    return own ?? (await examples.find(address, this.language.peek())) ?? this.first("mazes");
  }

  #open(visit: Visit): void {
    const { document } = visit;
    if (document.kind === "post") this.#lastPost = document;
    else {
      const address = document.address.peek();
      const last = this.#around.settings.recall(`index:${address}`) ?? (address === SAMPLE ? SAMPLE_INDEX : 0);
      document.wanted.value ??= Math.max(0, Math.trunc(Number(last))) || 0;
      this.mazes.value = document;
    }
    this.visit.value = visit;
  }

  /** Posts are shown in Write, and mazes in the other tabs. If the tab cannot show the document, keeps whichever `asked` names, and replaces the other. */
  #fitting(document: Document, tab: Tab, asked: "document" | "tab"): Visit {
    const kind = tab === "write" ? "post" : "mazes";
    if (document.kind === kind) return { document, tab };
    if (asked === "document") return { document, tab: document.kind === "post" ? "write" : "watch" };
    const last = kind === "post" ? this.#lastPost : this.mazes.peek();
    const isUsable = last && last.origin.peek() !== NEW_POST && !last.deleted.peek();
    return { document: isUsable ? last : this.first(kind), tab };
  }

  /** Each document gets an entry of its own, so that Back leads to the one before. */
  #record(): void {
    const { history, location, settings } = this.#around;
    const { document, tab } = this.visit.value;
    const entry = { document: document.address.value, tab };
    if (history.state?.document !== entry.document) {
      history.pushState(entry, "", location.pathname + location.search);
      this.isLinkCut.value = false;
    } else if (history.state.tab !== tab) history.replaceState(entry, "");
    settings.session.set("tab", tab);
    // A link's address means nothing to another tab.
    const isLink = entry.document.startsWith("link:");
    if (!isLink) settings.remember("document", entry.document);
    if (document.kind === "post") return;
    for (const store of isLink ? [settings.session] : [settings.session, settings.lasting])
      store.set(`index:${entry.document}`, `${document.wanted.value}`);
  }
}
