// The text in the box, where it is kept, and its history.

import { batch, computed, signal } from "@preact/signals-core";
import { EXAMPLES } from "./examples";
import { saved, scratch } from "./state/storage";

const LONGEST_HISTORY = 200;
/** In characters, for all the texts of the history together. */
const HISTORY_ROOM = 40_000_000;
/** Keys that follow each other within this many milliseconds are undone as one. */
const BURST = 1000;

const current = signal("");
export const text = computed(() => current.value);
/** The text of a link or an example is only borrowed, and never replaces the visitor's own. */
export const isBorrowed = signal(false);
export const isUnsaved = signal(false);
export const past = signal<string[]>([]);
export const future = signal<string[]>([]);
/** The visitor's own text, which the browser may have refused to store. */
let own = saved.get("text");
let typedAt = -Infinity;

export function hasOwnText(): boolean {
  return Boolean(own?.trim());
}

export function openOwnText(): void {
  open(own ?? EXAMPLES.statement, false);
}

export function borrow(linkedText: string): void {
  open(scratch.get(draftKey()) ?? linkedText, true);
}

/** Makes a borrowed text the visitor's own. Undo brings back the one that it replaces. */
export function adopt(): void {
  if (own) remember(own);
  isBorrowed.value = false;
  history.replaceState(null, "", location.pathname + location.search);
  save();
}

export function change(next: string, byTyping = false): void {
  batch(() => {
    if (!byTyping || performance.now() - typedAt > BURST) remember(current.value);
    put(next);
  });
  typedAt = byTyping ? performance.now() : -Infinity;
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (next === undefined) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, current.value];
    put(next);
  });
  typedAt = -Infinity;
}

function remember(earlier: string): void {
  const room = Math.min(LONGEST_HISTORY, Math.ceil(HISTORY_ROOM / (earlier.length + 1)));
  past.value = [...past.value, earlier].slice(-room);
  future.value = [];
}

function open(next: string, borrowed: boolean): void {
  batch(() => {
    // Undo leads back to whatever the visitor has worked on.
    if (past.value.length && current.value !== next) remember(current.value);
    current.value = asTyped(next);
    isBorrowed.value = borrowed;
    isUnsaved.value = !borrowed && own !== saved.get("text");
  });
  typedAt = -Infinity;
}

function put(next: string): void {
  current.value = asTyped(next);
  if (isBorrowed.value && !hasOwnText()) adopt();
  else save();
}

/** A text area has only this line end, and places in the text must be places in the box. */
function asTyped(next: string): string {
  return next.replace(/\r\n?/g, "\n");
}

/** Edits to a borrowed text belong to this entry of the browser's history, so the link itself stays as it was. */
function draftKey(): `draft:${string}` {
  if (typeof history.state !== "string") history.replaceState(String(Math.random()), "");
  return `draft:${history.state}`;
}

function save(): void {
  if (!isBorrowed.value) own = current.value;
  isUnsaved.value = !(isBorrowed.value ? scratch.set(draftKey(), current.value) : saved.set("text", current.value));
}
