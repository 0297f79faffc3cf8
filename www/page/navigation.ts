// What the visitor is looking at, and how a link sets that.

import { batch, computed, signal } from "@preact/signals-core";
import { languageOf } from "../locales";
import { h } from "../player/dom";
import { fromFragment, isCutShort, type LinkOptions } from "../player/link";
import { OPTION_NAMES, readOptions, writeOptions } from "../player/options";
import { strategy, wanted } from "./book";
import { borrow, hasOwnText, isBorrowed, openOwnText } from "./draft";
import { language } from "./language";
import { saved, scratch } from "./state/storage";

export const TABS = ["watch", "play", "search", "check", "create"] as const;
export type Tab = (typeof TABS)[number];

/** A new one starts the player afresh, even if it looks like the last. */
export const visit = signal<{ tab: Tab; pinned: LinkOptions }>({ tab: "watch", pinned: {} });
export const tab = computed(() => visit.value.tab);
export const isLinkCut = signal(false);

/** `pinned` options hold until the visitor goes somewhere else. */
export function goTo(nextTab: Tab, index = wanted.value, pinned: LinkOptions = {}): void {
  batch(() => {
    wanted.value = index;
    visit.value = { tab: nextTab, pinned };
    if (strategy.value.search !== "bfs" || strategy.value.order !== "udlr")
      strategy.value = { search: "bfs", order: "udlr" };
  });
  if (!isBorrowed.value) saved.set("index", String(index));
  scratch.set("tab", nextTab);
}

export function openLink(): void {
  const link = fromFragment(location.hash);
  const probe = h("div");
  writeOptions(probe, (name) => link.get(name));
  const { mode, index, lang, search, order, theme } = readOptions(probe);
  const given = OPTION_NAMES.filter((name) => link.has(name) && !["index", "mode", "lang", "theme"].includes(name));
  const maze = link.get("maze");
  batch(() => {
    if (maze === null) openOwnText();
    else borrow(maze);
    isLinkCut.value = (maze !== null || given.length > 0) && isCutShort(maze);
    if (lang) language.value = languageOf(lang);
    const usual = maze !== null ? 0 : hasOwnText() ? Number(saved.get("index")) || 0 : 1;
    const opened = location.hash ? mode : (TABS.find((name) => name === scratch.get("tab")) ?? mode);
    goTo(
      opened,
      link.has("index") ? index - 1 : usual,
      Object.fromEntries(given.map((name) => [name, link.get(name)])),
    );
    if (mode === "watch" && (link.has("search") || link.has("order"))) strategy.value = { search, order };
  });
  document.documentElement.dataset.theme = theme;
}

/** Follows a link within the page, so that the browser's Back undoes it. */
export function follow(fragment: string): void {
  history.pushState(null, "", location.pathname + location.search + fragment);
  openLink();
}
