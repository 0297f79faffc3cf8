// The page's one player, and the attributes that each tab gives it.

import { effect, signal } from "@preact/signals-core";
import { h } from "../dom";
import type { LinkOptions } from "../link";
import { writeOptions } from "../options";
import { defineElement, players } from "../player/element";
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

function optionsOf(tab: Tab): LinkOptions {
  if (tab === "check")
    return finding.value?.path ? { autoplay: "", trail: "past", path: finding.value.path } : { trail: "none" };
  // The element knows no mode "create": the value only tells it to load again.
  return tab === "watch" ? { autoplay: "" } : { autoplay: "", mode: tab };
}

export function driveViewer(): void {
  viewer.addEventListener("stepchange", ({ detail }) => {
    step.value = detail.step;
  });
  let chosenSearch: LinkOptions = {};
  effect(() => {
    const { tab, pinned } = visit.value;
    if (viewer.mode === "search") chosenSearch = Object.fromEntries(SEARCH_OPTIONS.map((name) => [name, viewer[name]]));
    const options: LinkOptions = {
      speed: String(viewer.speed),
      ...(tab === "search" && chosenSearch),
      ...optionsOf(tab),
      ...(pinned.step && { autoplay: "false" }),
      ...pinned,
    };
    const maze = selectedText.value;
    // While a maze is being mended, the page must not jump under the visitor's fingers.
    viewer.style.minHeight = maze ? "" : `${viewer.offsetHeight}px`;
    player.guestMode = tab === "create" ? Editor : undefined;
    viewer.pause();
    viewer.removeAttribute("maze");
    writeOptions(viewer, (name) => options[name]);
    viewer.maze = maze ?? text.value;
  });
}
