// Which document and tab are shown, and how links and the browser's history set that.

import { batch, computed, effect, type Signal, signal } from "@preact/signals-core";
import { fromFragment, isCutShort, type Link } from "../figure/link";
import { optionsOf, type WrittenOptions } from "../figure/options";
import { type Language, languageOf } from "../locales";
import { randomId } from "../store/database";
import { asAnswer, type Document, type MazeDocument, newDocument, type PostDocument } from "../store/document";
import { NEW_POST, SAMPLE } from "../store/examples";
import type { Environment } from "../store/stores";
import type { Tab, TextKind } from "./tab";
import { TabOptions } from "./tab-options";

/** The sample opens on its second maze, which has the longest solution. */
export const SAMPLE_INDEX = 1;

/** One navigation. Each new object restarts the player, even if it has the same document and tab. */
export interface Visit {
  document: Document;
  tab: Tab;
  /** The options of a link that has no maze of its own. They apply until the next navigation. */
  linked?: WrittenOptions;
}

export class Route {
  readonly tabs: Tab[];
  readonly visit: Signal<Visit>;
  readonly document = computed(() => this.visit.value.document);
  readonly tab = computed(() => this.visit.value.tab);
  /** The mazes that are shown, or while a post is shown, those that were shown last. */
  readonly mazes: Signal<MazeDocument>;
  /** The options of the document's figure, if that figure is of the chosen maze and belongs in this tab. */
  readonly figure = computed(() => {
    const { index = "1", ...options } = this.mazes.value.figure.value ?? { index: "" };
    const isShown = index === `${this.mazes.value.index.value + 1}` && this.tabShowing(options) === this.tab.value;
    return isShown ? options : undefined;
  });
  /** The player's options. */
  readonly options = computed(
    () => this.figure.value ?? { ...this.#tabOptions.of(this.tab.value), ...this.visit.value.linked },
  );
  readonly language: Signal<Language>;
  readonly theme = signal("auto");
  readonly isLinkCut = signal(false);
  readonly #environment: Environment;
  readonly #tabOptions: TabOptions;
  #lastPost: PostDocument | undefined;

  constructor(environment: Environment, tabs: Tab[], language: Signal<Language>) {
    this.tabs = tabs;
    this.language = language;
    this.#environment = environment;
    this.#tabOptions = new TabOptions(environment.settings, tabs);
    this.mazes = signal(environment.examples.sample());
    this.visit = signal({ document: this.mazes.peek(), tab: this.tabFor("mazes") });
  }

  /** Shows what the URL asks for, and from then on records navigations in the browser's history. */
  async start(): Promise<void> {
    const { history, location, settings, library } = this.#environment;
    const wanted = location.hash ? undefined : (history.state?.document ?? settings.get("document"));
    this.go({ document: this.first("mazes") });
    await this.followLocation();
    if (library.isUnread.peek()) this.#showOnceRead(wanted);
    effect(() => this.#record());
  }

  /** The tab in which a figure opens. */
  tabShowing(options: WrittenOptions): Tab {
    const { mode } = optionsOf(options);
    return this.tabs.find((tab) => optionsOf(tab.options).mode === mode) ?? this.tabFor("mazes");
  }

  /** The first tab that takes this kind of text. */
  tabFor(kind: TextKind): Tab {
    return this.tabs.find(({ paste }) => paste === kind) ?? (this.tabs[0] as Tab);
  }

  /** Handles Back, Forward or a new link. A history entry holds only a document's id and a tab's name. */
  async followLocation(): Promise<void> {
    const { history, location, settings, games } = this.#environment;
    const link = fromFragment(location.hash);
    const { index, lang, theme, ...given } = link.options;
    const entry: { document: string; tab: string } | undefined = history.state?.document ? history.state : undefined;
    // A link plays at once, unless it has a step.
    const options = { ...(given.step && { autoplay: "false" }), ...given };
    const hasOwnMaze = link.maze !== null || optionsOf(given).mode === "die";
    const id = entry?.document ?? (hasOwnMaze ? `link:${randomId()}` : settings.get("document"));
    const before = this.visit.peek();
    const found = await this.#find(id ?? "", link, options);
    if (before !== this.visit.peek()) return;

    const hasOptions = Object.keys(given).length > 0;
    const linkedTab = link.answer === undefined ? this.tabShowing(given) : this.tabFor("output");
    const lastTab = entry?.tab ?? (!location.hash && settings.session.get("tab"));
    const tab = this.tabs.find(({ name }) => name === lastTab) ?? linkedTab;
    const visit = this.#compatible(found, tab, hasOptions && !entry ? "tab" : "document");
    batch(() => {
      this.#open(hasOptions && !hasOwnMaze && visit.tab === linkedTab ? { ...visit, linked: options } : visit);
      const mazes = this.mazes.peek();
      if (index && !entry) mazes.wanted.value = optionsOf({ index }).index - 1;
      const board = mazes.board.peek();
      // A shared game shows its sender's rolls only until the visitor has made their own.
      if (entry && !mazes.isOwn.peek() && board && games.of(board).path) this.dropRolls();
      if (lang && !entry) this.setLanguage(languageOf(lang), true);
      this.theme.value = optionsOf(link.options).theme;
      this.isLinkCut.value = isCutShort(link) && !(visit.document.isOwn.peek() && link.maze !== null);
      history.replaceState({ document: visit.document.routeId.peek(), tab: visit.tab.name }, "");
    });
  }

  go(to: { document?: Document; tab?: Tab; index?: number }): void {
    const shown = this.visit.peek();
    const visit = this.#compatible(
      to.document ?? shown.document,
      to.tab ?? shown.tab,
      to.document ? "document" : "tab",
    );
    batch(() => {
      this.#open(visit);
      if (to.index !== undefined) this.mazes.peek().wanted.value = to.index;
    });
  }

  /** Starts the player again, on the same document and tab. */
  restart(): void {
    this.#open({ document: this.document.peek(), tab: this.tab.peek() });
  }

  /** Shows a document's figure in its tab. */
  showFigure(document: MazeDocument): void {
    const figure = document.figure.peek() ?? {};
    this.go({ document, tab: this.tabShowing(figure), index: optionsOf(figure).index - 1 });
  }

  /** Applies options that the visitor chose. They are saved with the figure if one is shown, and else with the tab. */
  choose(chosen: WrittenOptions): void {
    // Changed in place, because a new visit would restart the player. The change below recomputes `options`.
    for (const name of Object.keys(chosen)) Reflect.deleteProperty(this.visit.peek().linked ?? {}, name);
    if (this.figure.peek()) this.setFigure({ ...this.mazes.peek().figure.peek(), ...chosen });
    else this.#tabOptions.choose(this.tab.peek(), chosen);
  }

  /** A speed that was chosen for one long walk would hide the next maze's short one. */
  resetSpeed(): void {
    for (const tab of this.tabs) this.#tabOptions.resetSpeed(tab);
  }

  /** Changes the figure of the shown mazes. An example or a link is not saved just for that. */
  setFigure(figure: WrittenOptions | undefined): void {
    const document = this.mazes.peek();
    if (document.isOwn.peek()) this.#environment.library.change(document, { figure });
    else document.contents.value = { ...document.contents.peek(), figure };
  }

  /** Removes the rolls from a shared game's figure, so that the visitor's own saved game shows instead. */
  dropRolls(): void {
    const { path, step, ...others } = this.mazes.peek().figure.peek() ?? {};
    if (path && this.figure.peek() && this.tab.peek().game) this.setFigure(others);
  }

  /** Adds a history entry, so that Back returns here even if the next visit is to the same document. */
  pushEntry(): void {
    this.#environment.history.pushState(this.#environment.history.state, "");
  }

  setLanguage(language: Language, isForThisSession = false): void {
    const { settings } = this.#environment;
    this.language.value = language;
    (isForThisSession ? settings.session : settings).set("language", language);
  }

  /** The document to show when no other is asked for. */
  first(kind: Document["kind"]): Document {
    const { library, examples } = this.#environment;
    return library.newest(kind) ?? (kind === "post" ? this.newPost() : examples.sample());
  }

  /** An unsaved post with a figure of the current maze. */
  newPost(): PostDocument {
    return this.#environment.examples.newPost(this.language.peek(), this.mazes.peek().maze.peek());
  }

  /** If the database answers late, its document still opens, unless the visitor has gone on to something else. */
  #showOnceRead(id: string | undefined): void {
    const first = this.visit.peek();
    effect(() => {
      const document = this.#environment.library.own.value.find((own) => own.id === id);
      if (document && this.visit.peek() === first && !first.document.isOwn.peek()) this.go({ document });
    });
  }

  async #find(
    id: string,
    { maze, answer, options: { index = "1" } }: Link,
    options: WrittenOptions,
  ): Promise<Document> {
    const { library, examples } = this.#environment;
    if (id.startsWith("link:") && (maze !== null || optionsOf(options).mode === "die")) {
      // A link ignores the visitor's own choices, so that it looks as its sender saw it.
      const tab = this.tabShowing(options);
      const defaults = { mode: optionsOf(tab.options).mode, autoplay: String(!tab.game) };
      const figure = Object.keys(options).length ? { ...defaults, ...options, index } : undefined;
      const text = maze ?? this.mazes.peek().maze.peek() ?? "";
      return newDocument("mazes", { text, answer: answer === undefined ? "" : asAnswer(answer), figure }, id);
    }
    if (id === NEW_POST) return this.newPost();
    if (!library.isUnread.peek()) await library.load(Promise.all([library.database.get(id)]));
    const own = library.own.peek().find((document) => document.id === id);
    return own ?? (await examples.find(id, this.language.peek())) ?? this.first("mazes");
  }

  #open(visit: Visit): void {
    const { document } = visit;
    if (document.kind === "post") this.#lastPost = document;
    else {
      const id = document.routeId.peek();
      const last = this.#environment.settings.get(`index:${id}`) ?? (id === SAMPLE ? SAMPLE_INDEX : 0);
      document.wanted.value ??= Math.max(0, Math.trunc(Number(last))) || 0;
      this.mazes.value = document;
    }
    this.visit.value = visit;
  }

  /** A tab shows either posts or mazes. If `tab` cannot show `document`, this keeps one of them and replaces the other. */
  #compatible(document: Document, tab: Tab, keep: "document" | "tab"): Visit {
    const kind = tab.paste === "post" ? "post" : "mazes";
    if (document.kind === kind) return { document, tab };
    if (keep === "document") return { document, tab: this.tabFor(document.kind) };
    const last = kind === "post" ? this.#lastPost : this.mazes.peek();
    const isUsable = last && last.origin.peek() !== NEW_POST && !last.deleted.peek();
    return { document: isUsable ? last : this.first(kind), tab };
  }

  /** Each document gets its own history entry, so that Back leads to the previous one. */
  #record(): void {
    const { history, location, settings } = this.#environment;
    const { document, tab } = this.visit.value;
    const entry = { document: document.routeId.value, tab: tab.name };
    if (history.state?.document !== entry.document) {
      history.pushState(entry, "", location.pathname + location.search);
      this.isLinkCut.value = false;
    } else if (history.state.tab !== entry.tab) history.replaceState(entry, "");
    settings.session.set("tab", entry.tab);
    // Another browser tab cannot open a link's document, since that exists only in this tab's URL.
    const isLink = entry.document.startsWith("link:");
    if (!isLink) settings.set("document", entry.document);
    if (document.kind === "mazes")
      (isLink ? settings.session : settings).set(`index:${entry.document}`, `${document.wanted.value}`);
  }
}
