// The page's tabs, and the options with which each shows the player.

import { optionsOf, type WrittenOptions } from "../../figure/options";
import type { MazeDocument } from "./document";
import { keyOf, type Store, type Stores } from "./storage";

export const TABS = ["watch", "play", "search", "check", "create", "write"] as const;
export type Tab = (typeof TABS)[number];

const DEFAULTS: Record<Tab, WrittenOptions> = {
  watch: { autoplay: "true" },
  play: { mode: "play" },
  search: { mode: "search", autoplay: "true", show: "code", hide: "slots" },
  check: { trail: "past", autoplay: "true" },
  create: { trail: "none" },
  write: {},
};

/** The tab that shows a figure. */
export function tabOf(options: WrittenOptions): Tab {
  const { mode } = optionsOf(options);
  return mode === "die" ? "watch" : mode;
}

/** The graph shows what a wrong "visited" mixes up, so it comes and goes with that choice. */
export function withGraph(chosen: WrittenOptions): WrittenOptions {
  return chosen.visited ? { ...chosen, show: chosen.visited === "square-die" ? "code" : "graph code" } : chosen;
}

export class TabOptions {
  readonly #stores: Stores;

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** A tab's own options, with what the visitor has chosen there. */
  usual(tab: Tab): WrittenOptions {
    const view = this.#stores.recall("look");
    return { ...(view && { view }), ...DEFAULTS[tab], ...this.#stores.session.getObject(`options:${tab}`) };
  }

  /** The options that came with the chosen maze, from a fence, a link or Share, if they are for this tab. */
  figure(document: MazeDocument, tab: Tab): WrittenOptions | undefined {
    const { index, ...options } = this.#storeOf(document).getObject<string>(keyOf("figure", document.id.peek()));
    return index === `${document.index.peek() + 1}` && tabOf(options) === tab ? options : undefined;
  }

  setFigure(document: MazeDocument, options: WrittenOptions | undefined): void {
    const key = keyOf("figure", document.id.peek());
    if (options)
      this.#storeOf(document).set(key, JSON.stringify({ ...options, index: `${document.index.peek() + 1}` }));
    else this.#storeOf(document).remove(key);
  }

  /** The visitor finds a choice again in this tab, and the view in all. A choice in a figure stays with that figure. */
  choose(document: MazeDocument, tab: Tab, chosen: WrittenOptions): void {
    const { session } = this.#stores;
    const { view, ...others } = chosen;
    const figure = this.figure(document, tab);
    if (view) this.#stores.remember("look", view);
    if (figure) this.setFigure(document, { ...figure, ...chosen });
    else session.set(`options:${tab}`, JSON.stringify({ ...session.getObject(`options:${tab}`), ...others }));
  }

  #storeOf({ isOwn }: MazeDocument): Store {
    return isOwn.peek() ? this.#stores.lasting : this.#stores.session;
  }
}
