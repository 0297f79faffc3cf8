// The page's player. The route gives it its maze and options, and hears what the visitor chooses in it.

import { computed, effect, signal } from "@preact/signals";
import { h } from "../common/dom";
import type { Figure } from "../figure/figure";
import { optionsOf, partsIn, replaceOptions, type WrittenOptions } from "../figure/options";
import { defineElement, followProseLinks, internalsOf, listenTo, openMode } from "../player";
import { Editor } from "./editor";
import { judged } from "./results";
import { route } from "./session";

defineElement();
followProseLinks();
export const viewer = h("dice-maze");
export const step = signal(0);

const internals = internalsOf(viewer);
export const { controller } = internals;
listenTo(viewer, ({ chose }) => chose && route.choose(chose));

export function setPart(list: "show" | "hide", part: string, isListed: boolean): void {
  const others = partsIn(shown.value[list]).filter((other) => other !== part);
  route.choose({ [list]: [...others, ...(isListed ? [part] : [])].join(" ") });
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

/** A text without a maze goes to the player whole, which then shows its fault. */
const shownText = computed(() => {
  const { isPost, maze, mazes } = route.document.value;
  return maze.value ?? (isPost ? "" : mazes.text.value);
});

/** Undefined where nothing is judged, and empty where the program printed no walk. */
const studentsPath = computed(() => (route.tab.value === "check" ? judged.value?.path : undefined));

/** A new one starts the player afresh. The stored game is read only then, since the player goes on from it. */
const opening = computed(() => {
  const { document, tab } = route.visit.value;
  const path = studentsPath.value;
  const options = tab === "play" ? document.game : path === undefined ? {} : { path, trail: "past", autoplay: "true" };
  return { document, tab, text: shownText.value, options };
});

export const shownOptions = computed((): WrittenOptions => ({ ...route.options.value, ...opening.value.options }));
export const shown = computed(() => optionsOf(shownOptions.value));

/** What the viewer shows at this moment, standing still. */
export function shownFigure(): Figure {
  const { autoplay, ...options } = shownOptions.value;
  const played = controller.length ? controller.mode?.played?.() : undefined;
  // Create shows a solution as Watch does at its last step.
  const isSolved = route.tab.value === "create" && shown.value.trail !== "none";
  const step = isSolved ? openMode(shownText.value, shown.value).mode?.length : controller.step;
  return { maze: route.document.value.maze.value ?? "", options: { ...options, ...played, step: `${step}` } };
}

effect(() => replaceOptions(viewer, shownOptions.value));

effect(() => {
  const { document, tab, text } = opening.value;
  viewer.pause();
  viewer.maze = text;
  internals.makeMode = tab === "create" ? (board, options) => new Editor(board, options) : undefined;
  internals.restart();
  const follow = (): void => {
    const { path } = controller.mode?.played?.() ?? {};
    step.value = controller.step;
    if (path && controller.length && controller.text === text)
      document.play(text, { path, step: `${controller.step}` });
  };
  viewer.addEventListener("stepchange", follow);
  return () => viewer.removeEventListener("stepchange", follow);
});
