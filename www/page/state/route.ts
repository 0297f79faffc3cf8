// Which document and tab are shown, and how links and the browser's history set that.

import { batch, computed, effect, type Signal, signal } from "@preact/signals-core";
import { fromFragment, isCutShort, type Link } from "../../figure/link";
import { optionsOf, type WrittenOptions } from "../../figure/options";
import { type Language, languageOf } from "../../locales";
import type { Document, MazeDocument, PostDocument } from "./document";
import type { Games } from "./games";
import { type Library, NEW_POST } from "./library";
import type { Stores } from "./storage";
import { TABS, type Tab, TabOptions, tabOf, withGraph } from "./tabs";

/** Each new object restarts the player, even if its values equal those of the last. */
export interface Visit {
  document: Document;
  tab: Tab;
  /** The tab that would have given away the solution of an unfinished game, and gave way to Play. */
  withheld?: Tab;
}

/** Where to go. Without options, the tab has its usual ones. */
interface Destination extends Visit {
  options?: WrittenOptions | undefined;
  /** Whether the visitor chose this tab for this maze, and so wants to see its solution. */
  isAsked?: boolean;
}

/** A visit, in the browser's history. Entries of the second release have `pinned` and no `options`: it is merged over the tab's defaults. */
interface Entry {
  document: string;
  tab: Tab;
  options?: WrittenOptions;
  pinned?: WrittenOptions;
}

export interface Browser {
  history: Pick<History, "state" | "pushState" | "replaceState">;
  location: Pick<Location, "hash" | "pathname" | "search">;
  navigator: Pick<Navigator, "language">;
}

export class Route {
  readonly visit: Signal<Visit>;
  /** The player's options. They hold until the visitor goes somewhere else. */
  readonly options = signal<WrittenOptions>({});
  readonly document = computed(() => this.visit.value.document);
  readonly tab = computed(() => this.visit.value.tab);
  /** The mazes that are shown, or in Write those that were shown last. */
  readonly mazes: Signal<MazeDocument>;
  readonly language: Signal<Language>;
  readonly theme = signal("auto");
  readonly isLinkCut = signal(false);
  readonly tabOptions: TabOptions;
  #lastPost: PostDocument | undefined;
  readonly #library: Library;
  readonly #games: Games;
  readonly #stores: Stores;
  readonly #browser: Browser;

  constructor(library: Library, games: Games, stores: Stores, browser: Browser) {
    this.#library = library;
    this.#games = games;
    this.#stores = stores;
    this.#browser = browser;
    this.tabOptions = new TabOptions(stores);
    this.language = signal(languageOf(stores.recall("language") ?? browser.navigator.language));
    this.mazes = signal(library.first("mazes"));
    this.visit = signal({ document: this.mazes.peek(), tab: "watch" });
    this.arrive();
    effect(() => this.#record());
  }

  /** Follows Back, Forward or a new link. */
  arrive(): void {
    const { history, location } = this.#browser;
    const link = fromFragment(location.hash);
    const entry: Entry | undefined = typeof history.state?.document === "string" ? history.state : undefined;
    batch(() => {
      this.#open(entry ? this.#returnTo(entry, link) : this.#follow(link));
      this.theme.value = optionsOf(link.options).theme;
      this.isLinkCut.value = isCutShort(link) && !(this.document.peek().isOwn.peek() && link.maze !== null);
      history.replaceState(this.#entry(), "");
    });
  }

  go(to: { document?: Document; tab?: Tab; index?: number; options?: WrittenOptions }): void {
    const shown = this.visit.peek();
    const visit = this.#fitting(to.document ?? shown.document, to.tab ?? shown.tab, to.document ? "document" : "tab");
    const { document, tab } = visit;
    batch(() => {
      const isSameMaze = document === shown.document && (to.index ?? this.#index()) === this.#index();
      if (to.index !== undefined && document.kind === "mazes") this.#library.choose(document, to.index);
      const options = to.options && { ...this.tabOptions.usual(tab), ...withGraph(to.options) };
      this.#open({ ...visit, options, isAsked: to.tab !== undefined || isSameMaze });
    });
  }

  /** Makes Back return to what is shown now, even if the next visit is to the same document. */
  keepForBack(): void {
    const { history } = this.#browser;
    history.pushState(history.state, "");
  }

  /** Shows a maze with a figure's options, which it keeps in that tab until `showPlain`. */
  showFigure(document: MazeDocument, { index, ...options }: WrittenOptions): void {
    const shown = this.visit.peek();
    const tab = tabOf(options);
    batch(() => {
      if (index) this.#library.choose(document, optionsOf({ index }).index - 1);
      this.tabOptions.setFigure(document, options);
      this.#open({ document, tab, options, isAsked: document === shown.document && tab === shown.tab });
    });
  }

  showPlain(): void {
    this.tabOptions.setFigure(this.mazes.peek(), undefined);
    this.go({});
  }

  /** A choice in the player's menus or the page's switches. */
  choose(choice: WrittenOptions): void {
    const chosen = this.tabOptions.figure(this.mazes.peek(), this.tab.peek()) ? choice : withGraph(choice);
    this.tabOptions.choose(this.mazes.peek(), this.tab.peek(), chosen);
    this.options.value = { ...this.options.peek(), ...chosen };
  }

  setLanguage(language: Language): void {
    this.language.value = language;
    this.#stores.remember("language", language);
  }

  /** Every visit begins here, so no way of coming back to an unfinished game shows its solution unasked. */
  #open({ document, tab, options, isAsked }: Destination): void {
    if (document.kind === "post") {
      this.#lastPost = document;
      this.options.value = {};
      this.visit.value = { document, tab };
      return;
    }
    const wanted = options ?? this.#optionsIn(document, tab);
    const solves = (tab === "watch" || tab === "search") && optionsOf(wanted).mode !== "die";
    const isWithheld = solves && !isAsked && this.#games.isUnfinished(document);
    this.mazes.value = document;
    this.options.value = isWithheld ? this.tabOptions.usual("play") : wanted;
    this.visit.value = isWithheld ? { document, tab: "play", withheld: tab } : { document, tab };
  }

  /** A shared game opens with its sender's rolls. On a later visit, the visitor's own game comes first. */
  #optionsIn(document: MazeDocument, tab: Tab, given?: WrittenOptions): WrittenOptions {
    const options = given ?? this.tabOptions.figure(document, tab) ?? this.tabOptions.usual(tab);
    const { path, ...others } = options;
    return tab === "play" && this.#games.of(document) ? others : options;
  }

  #index(): number {
    return this.mazes.peek().index.peek();
  }

  /** Posts are shown in Write, and mazes in the other tabs. If the tab cannot show the document, keeps whichever `asked` names, and replaces the other. */
  #fitting(document: Document, tab: Tab, asked: "document" | "tab"): Visit {
    const kind = tab === "write" ? "post" : "mazes";
    if (document.kind === kind) return { document, tab };
    if (asked === "document") return { document, tab: document.kind === "post" ? "write" : "watch" };
    const last = kind === "post" ? this.#lastPost : this.mazes.peek();
    const isUsable = last && last.id.peek() !== NEW_POST && !this.#library.deletedAt(last);
    return { document: isUsable ? last : this.#library.first(kind), tab };
  }

  #returnTo({ document: id, tab, options, pinned = {} }: Entry, link: Link): Destination {
    const visit = this.#fitting(this.#documentOf(id, link), tab, "document");
    // If that document has been deleted, its step and path do not belong to the one that is shown instead.
    const own = visit.document.id.peek() === id ? options : undefined;
    const given = own ?? playing(this.tabOptions.usual(tab), pinned);
    return {
      ...visit,
      options: visit.document.kind === "mazes" ? this.#optionsIn(visit.document, visit.tab, given) : {},
    };
  }

  #documentOf(id: string | null, { maze, answer }: Link): Document {
    if (id?.startsWith("link:") && maze !== null)
      return this.#library.open(id, { text: maze, answer: answer === "" ? "\n" : (answer ?? "") });
    return (id === null ? undefined : this.#library.find(id)) ?? this.#library.first("mazes");
  }

  /** The first arrival at an entry of the history. */
  #follow(link: Link): Destination {
    const { maze, answer } = link;
    const { index, lang, theme, ...others } = link.options;
    const { history, location } = this.#browser;
    const { session } = this.#stores;
    // Recovers a draft of the first release, which kept edits to a link in session storage under `history.state`.
    const draft = maze === null ? null : session.get(`draft:${history.state}`);
    const id = maze === null ? this.#stores.recall("document") : `link:${Math.random().toString(36).slice(2)}`;
    const found = draft === null ? this.#documentOf(id, link) : this.#library.add("mazes", { text: draft });
    if (lang) {
      this.language.value = languageOf(lang);
      session.set("language", lang);
    }
    const hasOptions = Object.keys(others).length > 0;
    const before = location.hash ? undefined : TABS.find((tab) => tab === session.get("tab"));
    const { document, tab } = this.#fitting(found, before ?? tabOf(others), hasOptions ? "tab" : "document");
    if (document.kind === "post") return { document, tab };
    if (index) this.#library.choose(document, optionsOf({ index }).index - 1);
    if (maze !== null && answer !== undefined) return { document, tab: "check" };
    if (maze === null && !hasOptions) return { document, tab };
    // A link ignores the visitor's saved options, so that it looks as its sender saw it.
    const isFigure = maze !== null || optionsOf(others).mode === "die";
    const options = playing(
      isFigure ? { mode: tab, autoplay: String(tab !== "play") } : this.tabOptions.usual(tab),
      others,
    );
    if (maze !== null && hasOptions) this.tabOptions.setFigure(document, options);
    return { document, tab, options };
  }

  #entry(): Entry {
    const { document, tab } = this.visit.value;
    return { document: document.id.value, tab, options: this.options.value };
  }

  /** Each document gets an entry of its own, so that Back leads to the one before. */
  #record(): void {
    const { history, location } = this.#browser;
    const entry = this.#entry();
    if (history.state?.document !== entry.document) {
      history.pushState(entry, "", location.pathname + location.search);
      this.isLinkCut.value = false;
    } else if (JSON.stringify(history.state) !== JSON.stringify(entry)) {
      // Writes only if the entry has changed, because Safari limits how often the history may be written.
      history.replaceState(entry, "");
    }
    this.#stores.session.set("tab", entry.tab);
    if (!entry.document.startsWith("link:")) this.#stores.remember("document", entry.document);
  }
}

/** A link plays at once, unless it has a step. */
function playing(usual: WrittenOptions, linked: WrittenOptions): WrittenOptions {
  return { ...usual, ...(linked.step && { autoplay: "false" }), ...linked };
}
