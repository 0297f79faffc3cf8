// Which document and tab are shown, and how links and the browser's history set that.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { fromFragment, isCutShort } from "../../figure/link";
import { type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { type Language, languageOf } from "../../locales";
import type { MazeDocument } from "./document";
import { type Library, NEW_POST } from "./library";
import type { Stores } from "./storage";

export const TABS = ["watch", "play", "search", "check", "create", "write"] as const;
export type Tab = (typeof TABS)[number];

const TAB_OPTIONS: Record<Tab, WrittenOptions> = {
  watch: { autoplay: "true" },
  play: { mode: "play" },
  search: { mode: "search", autoplay: "true", show: "graph code", hide: "slots" },
  check: { trail: "none" },
  create: { trail: "none" },
  write: {},
};

/** A new one starts the player afresh, even if it looks like the last. */
export interface Visit {
  document: MazeDocument;
  tab: Tab;
}

/** A visit, in the browser's history. The second release wrote `pinned`, which adds to the tab's own options. */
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
  readonly language: Signal<Language>;
  readonly theme = signal("auto");
  readonly isLinkCut = signal(false);
  /** The mazes and the post that were shown last. A change of tab may lead back to them. */
  readonly #last: MazeDocument[] = [];
  readonly #library: Library;
  readonly #stores: Stores;
  readonly #browser: Browser;

  constructor(library: Library, stores: Stores, browser: Browser) {
    this.#library = library;
    this.#stores = stores;
    this.#browser = browser;
    this.language = signal(languageOf(stores.recall("language") ?? browser.navigator.language));
    this.visit = signal(this.#read());
    effect(() => this.#record());
  }

  /** Follows Back, Forward or a new link. */
  arrive(): void {
    batch(() => {
      this.visit.value = this.#read();
    });
  }

  go(to: Partial<Visit> & { index?: number; options?: WrittenOptions }): void {
    const { options, index } = to;
    const { document, tab } = this.#fitting(
      to.document ?? this.document.peek(),
      to.tab ?? this.tab.peek(),
      to.document ? "document" : "tab",
    );
    batch(() => {
      if (index !== undefined) document.choose(index);
      this.options.value = { ...this.#usualOptions(tab), ...options };
      this.visit.value = { document, tab };
    });
  }

  /** Makes Back return to what is shown now, even if the next visit is to the same document. */
  keepForBack(): void {
    const { history } = this.#browser;
    history.pushState(history.state, "");
  }

  /** Shows a figure as a link to it would, but plays it only if it says so. */
  showFigure(document: MazeDocument, written: WrittenOptions): void {
    const { index, ...options } = written;
    const chosen = optionsOf(written);
    batch(() => {
      this.go({ document, tab: tabOf(chosen.mode), index: chosen.index - 1 });
      this.options.value = options;
    });
  }

  /** The visitor finds a choice again in this tab, and the view in all. */
  choose({ view, ...chosen }: WrittenOptions): void {
    const { session } = this.#stores;
    const key = `options:${this.tab.peek()}` as const;
    if (view) this.#stores.remember("look", view);
    session.set(key, JSON.stringify({ ...session.getObject(key), ...chosen }));
    this.options.value = { ...this.options.peek(), ...chosen, ...(view && { view }) };
  }

  setLanguage(language: Language): void {
    this.language.value = language;
    this.#stores.remember("language", language);
  }

  /** Posts are shown in Write, and mazes in the other tabs. Where the two do not fit, the one that is `asked` for stays. */
  #fitting(document: MazeDocument, tab: Tab, asked: keyof Visit): Visit {
    const isWriting = tab === "write";
    if (document.isPost === isWriting) return { document, tab };
    if (asked === "document") return { document, tab: document.isPost ? "write" : "watch" };
    const last = this.#last[Number(isWriting)];
    const isUsable = last && last.id.peek() !== NEW_POST && !this.#library.deleted.peek().includes(last);
    return { document: isUsable ? last : this.#library.first(isWriting), tab };
  }

  #usualOptions(tab: Tab): WrittenOptions {
    const view = this.#stores.recall("look");
    return { ...(view && { view }), ...TAB_OPTIONS[tab], ...this.#stores.session.getObject(`options:${tab}`) };
  }

  /** A link plays at once, unless it has a step. Its picture is its sender's, whatever the visitor has chosen here. */
  #linkOptions(tab: Tab, options: WrittenOptions, isFigure: boolean): WrittenOptions {
    const usual = isFigure ? { mode: tab, autoplay: String(tab !== "play") } : this.#usualOptions(tab);
    return { ...usual, ...(options.step && { autoplay: "false" }), ...options };
  }

  #read(): Visit {
    const { history, location } = this.#browser;
    const link = fromFragment(location.hash);
    const entry: Entry | undefined = typeof history.state?.document === "string" ? history.state : undefined;
    const visit = entry ? this.#returnTo(entry, link.maze) : this.#follow(link.options, link.maze);
    this.theme.value = optionsOf(link.options).theme;
    this.isLinkCut.value = isCutShort(link) && !(visit.document.isOwn.peek() && link.maze !== null);
    history.replaceState(entryOf(visit, this.options.peek()), "");
    return visit;
  }

  #returnTo({ document, tab, options, pinned = {} }: Entry, linked: string | null): Visit {
    this.options.value = options ?? this.#linkOptions(tab, pinned, false);
    return this.#fitting(this.#documentOf(document, linked), tab, "document");
  }

  #documentOf(id: string | null, linked: string | null): MazeDocument {
    if (id?.startsWith("link:") && linked !== null) return this.#library.open(id, linked);
    return (id === null ? undefined : this.#library.find(id)) ?? this.#library.first();
  }

  /** The first arrival at an entry of the history. */
  #follow(options: WrittenOptions, maze: string | null): Visit {
    const { history, location } = this.#browser;
    const { session } = this.#stores;
    const { index, lang, theme, ...others } = options;
    const chosen = optionsOf(options);
    // The first release kept the edits to a link's text under the entry's state.
    const draft = maze === null ? null : session.get(`draft:${history.state}`);
    const id = maze === null ? this.#stores.recall("document") : `link:${Math.random().toString(36).slice(2)}`;
    const document = draft === null ? this.#documentOf(id, maze) : this.#library.add(draft);
    if (index) document.choose(chosen.index - 1);
    if (lang) {
      this.language.value = languageOf(lang);
      session.set("language", lang);
    }
    const before = location.hash ? undefined : TABS.find((tab) => tab === session.get("tab"));
    // Watch would give away the solution of a game that is not over.
    const resumes = document.isBeingPlayed && !Object.keys(others).length;
    const tab = before ?? (resumes ? "play" : tabOf(chosen.mode));
    const visit = this.#fitting(document, tab, Object.keys(others).length ? "tab" : "document");
    this.options.value = this.#linkOptions(visit.tab, others, maze !== null || chosen.mode === "die");
    return visit;
  }

  /** Each document gets an entry of its own, so that Back leads to the one before. */
  #record(): void {
    const { history, location } = this.#browser;
    const entry = entryOf(this.visit.value, this.options.value);
    this.#last[Number(entry.tab === "write")] = this.document.peek();
    if (history.state?.document !== entry.document) {
      history.pushState(entry, "", location.pathname + location.search);
      this.isLinkCut.value = false;
    } else if (JSON.stringify(history.state) !== JSON.stringify(entry)) {
      // Each key that is typed is a visit, and Safari limits how often the history may be written.
      history.replaceState(entry, "");
    }
    this.#stores.session.set("tab", entry.tab);
    if (!entry.document.startsWith("link:")) this.#stores.remember("document", entry.document);
  }
}

function tabOf(mode: Options["mode"]): Tab {
  return mode === "die" ? "watch" : mode;
}

function entryOf({ document, tab }: Visit, options: WrittenOptions): Entry {
  return { document: document.id.value, tab, options };
}
