// The page's tabs, and the options with which each shows the player.

import { signal } from "@preact/signals-core";
import { optionsOf, type WrittenOptions } from "../figure/options";
import type { Settings } from "../store/settings";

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

/** How each tab shows a maze that is no figure: its own options, with what the visitor has chosen there. */
export class TabOptions {
  readonly #settings: Settings;
  readonly #view = signal<string | null>(null);
  readonly #chosen = signal<Partial<Record<Tab, WrittenOptions>>>({});

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#view.value = settings.recall("look");
    this.#chosen.value = Object.fromEntries(TABS.map((tab) => [tab, settings.session.getObject(`options:${tab}`)]));
  }

  of(tab: Tab): WrittenOptions {
    return { ...(this.#view.value && { view: this.#view.value }), ...DEFAULTS[tab], ...this.#chosen.value[tab] };
  }

  /** The visitor finds a choice again in this tab, and the view in all. */
  choose(tab: Tab, { view, ...others }: WrittenOptions): void {
    // The graph shows what a wrong "visited" mixes up, so it comes and goes with that choice.
    const graph = others.visited && { show: others.visited === "square-die" ? "code" : "graph code" };
    const chosen = { ...this.#chosen.peek()[tab], ...others, ...graph };
    this.#chosen.value = { ...this.#chosen.peek(), [tab]: chosen };
    this.#settings.session.set(`options:${tab}`, JSON.stringify(chosen));
    if (!view) return;
    this.#view.value = view;
    this.#settings.remember("look", view);
  }
}
