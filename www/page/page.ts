// The page's state at its first frame: documents, route and player, connected to storage and history.

import { computed, effect, signal } from "@preact/signals-core";
import FRAME_WORDS from "../locales/all/frame";
import statement from "./examples/statement.in";
import { Games, gameKey } from "./state/games";
import { Library } from "./state/library";
import { Route } from "./state/route";
import { Store, Stores } from "./state/storage";
import { Viewer } from "./viewer";

/** A passing message. Its words are functions, so that they follow the page's language. */
export interface Toast {
  says(): string;
  /** One that offers something stays too. */
  stays?: boolean;
  offer?: { label(): string; accept(): void };
}

export class Page {
  readonly stores = new Stores(new Store(() => localStorage), new Store(() => sessionStorage));
  readonly library = new Library(this.stores, statement);
  readonly games = new Games(this.stores);
  readonly route = new Route(this.library, this.games, this.stores, window);
  readonly viewer = new Viewer(this.route, this.games);
  readonly words = computed(() => FRAME_WORDS[this.route.language.value]);
  readonly toast = signal<Toast | undefined>(undefined);
  /** Tells the page that the tools have loaded, and with them the boxes and the examples. */
  markLoaded = (): void => {};
  readonly loaded = new Promise<void>((resolve) => {
    this.markLoaded = resolve;
  });
  readonly isAnyUnsaved = computed(() => this.library.own.value.some(({ isUnsaved }) => isUnsaved.value));

  constructor() {
    const { library, route, words, toast } = this;
    addEventListener("popstate", () => route.arrive());
    addEventListener("storage", ({ key }) => {
      library.refresh();
      const board = route.mazes.value.board.value;
      // Another tab has played on in this game.
      if (route.tab.value === "play" && board && key?.endsWith(gameKey(board))) route.go({});
    });
    addEventListener("beforeunload", (event) => this.isAnyUnsaved.value && event.preventDefault());
    effect(() => {
      if (library.split.value) toast.value = { says: () => words.value.split };
    });
    effect(() => {
      if (this.isAnyUnsaved.value) toast.value = { says: () => words.value.unsaved };
    });
  }

  reportFailure({ name, message }: Error): void {
    const { words } = this;
    // Webpack gives this name to a script of the page that did not arrive.
    this.toast.value =
      name === "ChunkLoadError"
        ? {
            says: () => words.value.notLoaded,
            offer: { label: () => words.value.reload, accept: () => location.reload() },
          }
        : { says: () => words.value.failed(message) };
  }
}
