// The page's player, and the options that each tab gives it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { h } from "../common/dom";
import { at } from "../engine/grid";
import {
  OPTION_NAMES,
  type OptionName,
  optionsOf,
  partsIn,
  type WrittenOptions,
  writeOptions,
} from "../figure/options";
import { backstageOf } from "../player/backstage";
import { defineElement } from "../player/element";
import { isDarkAround } from "../player/surroundings";
import { Editor } from "./editor";
import { judged } from "./results";
import { route, stores } from "./session";
import type { Tab, Visit } from "./state/route";

defineElement();
export const viewer = h("dice-maze");
export const step = signal(0);
/** The viewer's attributes. Its own menus change them too. */
export const shownOptions = signal<WrittenOptions>({});

const OWN_OPTIONS: Record<Tab, WrittenOptions> = {
  watch: { autoplay: "true" },
  play: { mode: "play" },
  search: { mode: "search", autoplay: "true", show: "graph code", hide: "slots" },
  check: { trail: "none" },
  create: { trail: "none" },
};

/** What the visitor sets in a tab, and finds again there. */
const KEPT_OPTIONS: Record<Tab, OptionName[]> = {
  watch: ["speed", "show"],
  play: [],
  search: ["speed", "hide", "search", "order", "visited", "marks"],
  check: ["speed"],
  create: ["trail"],
};

const kept: Partial<Record<Tab, WrittenOptions>> = {};
let driven: Visit | undefined;

function attributes(names = OPTION_NAMES): WrittenOptions {
  const present = names.filter((name) => viewer.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, viewer.getAttribute(name)]));
}

/** For a frame or a picture, which has no page around it: the look of this one, unless `options` set their own. */
export function withPageLook(options: WrittenOptions): WrittenOptions {
  return { theme: isDarkAround(viewer) ? "dark" : "light", lang: route.language.value, ...options };
}

export function setFlat(isFlat: boolean): void {
  viewer.view = isFlat ? "flat" : "tilted";
  stores.remember("look", viewer.view);
}

export function setPart(list: "show" | "hide", part: string, isListed: boolean): void {
  viewer[list] = [...partsIn(viewer[list]).filter((other) => other !== part), ...(isListed ? [part] : [])].join(" ");
}

/** On a phone the board may be far from whatever chose its maze. */
export async function revealViewer(): Promise<void> {
  await viewer.ready;
  const { top } = viewer.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) viewer.scrollIntoView();
}

/** Hands the keyboard to the board, and brings that into view. */
export async function focusViewer(): Promise<void> {
  await revealViewer();
  viewer.focus({ preventScroll: true });
}

const studentsPath = computed(() => {
  if (route.tab.value !== "check" || !judged.value) return "";
  const { path, verdict } = judged.value;
  const { board } = route.document.value.reading.value;
  // A program that finds nothing leaves the die on the start.
  return path || (board && ["missed", "missing"].includes(verdict.verdict) ? at(board.start) : "");
});

/** A text without a maze goes to the player whole, which then shows its fault. */
const shownText = computed(() => route.document.value.maze.value ?? route.document.value.mazes.text.value);

function drive(visit: Visit, text: string, path: string): void {
  const { document, tab, pinned } = visit;
  if (driven) kept[driven.tab] = attributes(KEPT_OPTIONS[driven.tab]);
  driven = visit;
  // While a maze is being mended, the page must not jump under the visitor's fingers.
  viewer.style.minHeight = document.maze.value ? "" : `${viewer.offsetHeight}px`;
  viewer.pause();
  writeOptions(viewer, {
    view: stores.recall("look") ?? "tilted",
    ...OWN_OPTIONS[tab],
    ...(Object.keys(pinned).length ? {} : kept[tab]),
    ...(path && { path, trail: "past", autoplay: "true" }),
    ...(pinned.step && { autoplay: "false" }),
    ...pinned,
    ...(tab === "play" && document.game),
  });
  viewer.maze = text;
  shownOptions.value = attributes();
  backstageOf(viewer).restart(tab === "create" ? Editor : undefined);
}

export const shown = computed(() => optionsOf(shownOptions.value));

effect(() => {
  const inputs = [route.visit.value, shownText.value, studentsPath.value] as const;
  untracked(() => drive(...inputs));
});

new MutationObserver(() => {
  shownOptions.value = attributes();
}).observe(viewer, { attributeFilter: OPTION_NAMES });

viewer.addEventListener("stepchange", ({ detail }) => {
  const { path } = backstageOf(viewer).played();
  step.value = detail.step;
  if (path) route.document.value.play({ path, step: String(detail.step) });
});
