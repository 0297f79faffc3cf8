// The page's state at its first frame: documents, route and player, connected to storage, history and other tabs.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import FRAME_WORDS from "../locales/all/frame";
import type { FrameWords } from "../locales/en/frame";
import { defineElement } from "../player";
import { Database } from "../store/database";
import { Examples } from "../store/examples";
import statement from "../store/examples/statement.in";
import { Games, gameKey } from "../store/games";
import { finishLastWrites, leaveLastWrites } from "../store/last-writes";
import { Library, type News } from "../store/library";
import { migrate } from "../store/migration/migrate";
import { Settings } from "../store/settings";
import { Viewer } from "./board/viewer";
import { Route, type Surroundings } from "./route";

/** A passing message. Its words are functions, so that they follow the page's language. */
export interface Toast {
  says(): string;
  /** One that offers something stays too. */
  stays?: boolean;
  offer?: { label(): string; accept(): void };
}

/** It reads only the documents that the first frame may show. */
export async function openPage(engine: Promise<unknown>): Promise<Page> {
  const settings = new Settings(
    () => localStorage,
    () => sessionStorage,
  );
  const otherTabs = new BroadcastChannel("dice-maze");
  const library = new Library(new Database(), (news) => otherTabs.postMessage(news));
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => library.hear(data);
  const examples = new Examples(statement, () => import(/* webpackChunkName: "examples" */ "../store/examples/texts"));
  const around = { library, settings, examples, games: new Games(settings.lasting), history, location };
  // The database opens while the engine compiles.
  await Promise.all([engine, finishLastWrites(library, settings.lasting).then(() => library.loadNewest())]);
  await migrate(around);
  const route = new Route(around, navigator.language);
  await route.start();
  // Only now, or it would say that it has no maze while the database opens.
  defineElement();
  return new Page(around, route);
}

export class Page {
  readonly settings: Settings;
  readonly library: Library;
  readonly games: Games;
  readonly examples: Examples;
  readonly route: Route;
  readonly viewer: Viewer;
  readonly words: ReadonlySignal<FrameWords>;
  readonly toast = signal<Toast | undefined>(undefined);
  /** Pictures for the shown post, until Write has taken them. */
  readonly givenPictures = signal<File[]>([]);
  /** Counts the texts that have been pasted or opened. */
  readonly intakes = signal(0);

  constructor({ settings, library, games, examples }: Surroundings, route: Route) {
    this.settings = settings;
    this.library = library;
    this.games = games;
    this.examples = examples;
    this.route = route;
    this.viewer = new Viewer(route, games);
    this.words = computed(() => FRAME_WORDS[route.language.value]);
    addEventListener("popstate", () => route.arrive().catch((error: Error) => this.reportFailure(error)));
    // A page that was frozen has missed what other tabs told it.
    document.addEventListener("visibilitychange", () => document.hidden || library.hear(route.document.value));
    addEventListener("storage", ({ key }) => {
      const board = route.mazes.value.board.value;
      games.changes.value++;
      // Another tab has played on in this game.
      if (route.tab.value === "play" && board && key?.endsWith(gameKey(board))) route.go({});
    });

    const isAnyUnsaved = computed(() => library.unsaved.value.length > 0);
    const leave = (): boolean => leaveLastWrites(library, settings.lasting);
    addEventListener("beforeunload", (event) => (!leave() || isAnyUnsaved.value) && event.preventDefault());
    // Phones close a page without that event.
    addEventListener("pagehide", leave);
    effect(() => {
      if (isAnyUnsaved.value) this.toast.value = { says: () => this.words.value.unsaved };
    });
    const hasPost = computed(() => library.own.value.some(({ kind }) => kind === "post"));
    effect(() => {
      if (hasPost.value) void navigator.storage?.persist?.();
    });
  }

  reportFailure(error: Error): void {
    if (!showIfNotLoaded(error)) this.toast.value = { says: () => this.words.value.failed(error.message) };
  }
}

/** Shows the message of index.html, which stays. Webpack gives this name to a script that did not arrive. */
export function showIfNotLoaded({ name }: Error): boolean {
  if (name === "ChunkLoadError") document.getElementById("not-loaded")?.setAttribute("class", "failed");
  return name === "ChunkLoadError";
}
