// The text in the box, where it is kept, and its history.

import { batch, computed, signal } from "@preact/signals-core";
import { EXAMPLES } from "./examples";
import { saved, scratch } from "./storage";

const LONGEST_HISTORY = 200;
/** In characters, for all the texts of the history together. */
const HISTORY_ROOM = 40_000_000;

const current = signal("");
export const text = computed(() => current.value);
/** The link that the text came from. Such a text is only borrowed, and never replaces the visitor's own. */
export const lender = signal<string | null>(null);
export const isUnsaved = signal(false);
export const past = signal<string[]>([]);
export const future = signal<string[]>([]);
/** A run of typing is undone as one. */
let isTyping = false;

export function hasOwnText(): boolean {
  return Boolean(saved.get("text")?.trim());
}

export function openOwnText(): void {
  open(saved.get("text") ?? EXAMPLES.statement, null);
}

export function borrow(link: string, linkedText: string): void {
  open(scratch.get(`link:${link}`) ?? linkedText, link);
}

/** Makes a borrowed text the visitor's own. Undo brings back the one that it replaces. */
export function adopt(): void {
  if (hasOwnText()) past.value = [...past.value, saved.get("text") ?? ""];
  lender.value = null;
  history.replaceState(null, "", location.pathname + location.search);
  save();
}

export function change(next: string, byTyping = false): void {
  batch(() => {
    if (!(byTyping && isTyping)) {
      const room = Math.min(LONGEST_HISTORY, Math.ceil(HISTORY_ROOM / (current.value.length + 1)));
      past.value = [...past.value, current.value].slice(-room);
    }
    future.value = [];
    put(next);
  });
  isTyping = byTyping;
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
  isTyping = false;
}

function open(next: string, link: string | null): void {
  batch(() => {
    current.value = asTyped(next);
    lender.value = link;
    past.value = future.value = [];
    isUnsaved.value = isTyping = false;
  });
}

function put(next: string): void {
  current.value = asTyped(next);
  if (lender.value && !hasOwnText()) adopt();
  else save();
}

/** A text area has only this line end, and places in the text must be places in the box. */
function asTyped(next: string): string {
  return next.replace(/\r\n?/g, "\n");
}

function save(): void {
  isUnsaved.value = !(lender.value
    ? scratch.set(`link:${lender.value}`, current.value)
    : saved.set("text", current.value));
}
