// What the shell offers to the tabs and to Share.

import { computed, effect, signal } from "@preact/signals-core";
import { leaveLastWrites } from "../store/last-writes";
import type { Stores } from "../store/stores";
import { startupWords } from "../ui/language";
import type { TextBox } from "../ui/text-box";
import { reportFailure, toast } from "../ui/toast";
import { Viewer } from "./board/viewer";
import type { Route } from "./route";
import type { Tab, TabViews } from "./tab";

export class Shell implements Stores {
  readonly settings: Stores["settings"];
  readonly library: Stores["library"];
  readonly games: Stores["games"];
  readonly examples: Stores["examples"];
  readonly route: Route;
  readonly viewer: Viewer;
  /** The editor of the mazes, once it has loaded. */
  readonly mazeBox = signal<TextBox | undefined>(undefined);
  /** Counts the pastes, since pasting the same text again changes nothing else. */
  readonly pastes = signal(0);
  /** What the visitor must know about the browser's storage, if anything. */
  readonly storageProblem = computed(() => {
    if (this.library.unsaved.value.length > 0 || this.games.isUnsaved) return "unsaved";
    return this.library.isUnread.value ? "unread" : undefined;
  });
  /** The views of each tab that has loaded. */
  readonly loadedTabs = signal<ReadonlyMap<Tab, TabViews>>(new Map());
  /** Those of the open tab. */
  readonly views = computed(() => this.loadedTabs.value.get(this.route.tab.value));

  constructor({ settings, library, games, examples }: Stores, route: Route) {
    this.settings = settings;
    this.library = library;
    this.games = games;
    this.examples = examples;
    this.route = route;
    this.viewer = new Viewer(
      route,
      games,
      computed(() => this.views.value?.mode?.value),
      {
        restore: () => route.tab.peek().game?.restore(this) ?? {},
        save: () => route.tab.peek().game?.save(this),
      },
    );
    addEventListener("popstate", () => route.followLocation().catch(reportFailure));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      // A frozen page has missed the broadcasts of other browser tabs.
      void (library.isUnread.value ? library.loadAll() : library.refresh(route.document.value));
    });
    guardUnsavedWork(this);
  }
}

function guardUnsavedWork({ library, settings, storageProblem }: Shell): void {
  const leave = (): boolean => leaveLastWrites(library, settings.local);
  addEventListener("beforeunload", (event) => {
    if (!leave() || library.hasUnstoredPictures || storageProblem.value === "unsaved") event.preventDefault();
  });
  // Phones close a page without `beforeunload`, and a hidden one without any event.
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
  effect(() => {
    const problem = storageProblem.value;
    if (!problem) return;
    const message = { text: () => startupWords.value[problem] };
    toast.value = message;
    return () => {
      if (toast.peek() === message) toast.value = undefined;
    };
  });
}
