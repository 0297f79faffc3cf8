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
    // A frozen page has missed the broadcasts of other browser tabs.
    document.addEventListener("visibilitychange", () => document.hidden || library.refresh(route.document.value));
    guardUnsavedWork(this);
  }
}

function guardUnsavedWork({ library, settings }: Stores): void {
  const isAnyUnsaved = computed(() => library.unsaved.value.length > 0);
  const leave = (): boolean => leaveLastWrites(library, settings.local);
  addEventListener("beforeunload", (event) => (!leave() || isAnyUnsaved.value) && event.preventDefault());
  // Phones close a page without `beforeunload`.
  addEventListener("pagehide", leave);
  effect(() => {
    if (isAnyUnsaved.value) toast.value = { text: () => startupWords.value.unsaved };
  });
  const hasPost = computed(() => library.own.value.some(({ kind }) => kind === "post"));
  effect(() => {
    if (hasPost.value) void navigator.storage?.persist?.();
  });
}
