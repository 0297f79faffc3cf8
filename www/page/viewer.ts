// The page's one player, and the attributes that each tab gives it.

import { effect, signal } from "@preact/signals-core";
import { at } from "../locales/grammar";
import { h } from "../player/dom";
import { defineElement, players } from "../player/element";
import type { LinkOptions } from "../player/link";
import { writeOptions } from "../player/options";
import type { Player } from "../player/player";
import { selectedText } from "./book";
import { finding } from "./check/review";
import { Editor } from "./create/editor";
import { text } from "./draft";
import { type Tab, visit } from "./navigation";

export const SEARCH_OPTIONS = ["search", "order", "visited", "marks"] as const;

defineElement();
export const viewer = h("dice-maze");
export const player = players.get(viewer) as Player;
export const step = signal(0);

/** On a phone the board may be far above whatever chose its maze. */
export function revealViewer(): void {
  if (viewer.getBoundingClientRect().top < 0) viewer.scrollIntoView();
}

/** Hands the keyboard to the board. */
export function focusViewer(): void {
  void viewer.ready.then(() => viewer.focus({ preventScroll: true }));
}

/** The walk in the player, as the `path` option takes it. */
export function shownPath(): string {
  const mode = player.shown?.mode;
  return mode ? Array.from({ length: mode.length + 1 }, (_, step) => at(mode.pose(step))).join(",") : "";
}

function optionsOf(tab: Tab): LinkOptions {
  if (tab === "check")
    return finding.value?.path ? { autoplay: "", trail: "past", path: finding.value.path } : { trail: "none" };
  return tab === "create" ? {} : { autoplay: "", mode: tab };
}

export function driveViewer(): void {
  viewer.addEventListener("stepchange", ({ detail }) => {
    step.value = detail.step;
  });
  let chosenSearch: LinkOptions = {};
  /** The last game, which a look at another tab must not end. */
  let game = { maze: "", options: {} as LinkOptions };
  effect(() => {
    const { tab, pinned } = visit.value;
    if (viewer.mode === "search") chosenSearch = Object.fromEntries(SEARCH_OPTIONS.map((name) => [name, viewer[name]]));
    if (player.shown?.mode.tap && viewer.mode === "play" && viewer.length) {
      game = { maze: viewer.maze, options: { path: shownPath(), step: String(viewer.step) } };
    }
    const maze = selectedText.value;
    const options: LinkOptions = {
      speed: String(viewer.speed),
      ...(tab === "search" && chosenSearch),
      ...(tab === "play" && game.maze === maze && game.options),
      ...optionsOf(tab),
      ...(pinned.step && { autoplay: "false" }),
      ...pinned,
    };
    // While a maze is being mended, the page must not jump under the visitor's fingers.
    viewer.style.minHeight = maze ? "" : `${viewer.offsetHeight}px`;
    player.guestMode = tab === "create" ? Editor : undefined;
    viewer.pause();
    // Taking the maze away makes it start afresh, even with the same one.
    viewer.removeAttribute("maze");
    writeOptions(viewer, (name) => options[name]);
    viewer.maze = maze ?? text.value;
  });
}
