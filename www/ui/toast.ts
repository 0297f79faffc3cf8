// The page's one message at the bottom of the screen.

import { effect, signal } from "@preact/signals-core";
import { elementOf, h } from "../common/dom";
import { startupWords } from "./language";

/** In milliseconds. */
const TOAST_TIME = 8000;

/** Its texts are functions, so that they follow the page's language. */
export interface Toast {
  text(): string;
  /** Whether it stays until it is closed. The default is true if it has an action. */
  stays?: boolean;
  action?: { label(): string; run(): void };
}

export const toast = signal<Toast | undefined>(undefined);

export function showToasts(): void {
  const close = (): void => {
    toast.value = undefined;
  };
  effect(() => {
    const { text, action, stays = Boolean(action) } = toast.value ?? {};
    const run = (): void => {
      close();
      action?.run();
    };
    const actions = action ? [h("button", { className: "primary", onclick: run }, action.label())] : [];
    const content = text
      ? [h("p", {}, text()), ...actions, h("button", { onclick: close }, startupWords.value.close)]
      : [];
    elementOf(".toast").replaceChildren(...content);
    const timer = text && !stays ? setTimeout(close, TOAST_TIME) : undefined;
    return () => clearTimeout(timer);
  });
}

/** If the error is webpack's for a script that did not load, shows the permanent message of index.html. */
export function showIfNotLoaded({ name }: Error): boolean {
  if (name === "ChunkLoadError") elementOf("#not-loaded").className = "failed";
  return name === "ChunkLoadError";
}

export function reportFailure(error: Error): undefined {
  if (!showIfNotLoaded(error)) toast.value = { text: () => startupWords.value.failed(error.message) };
}
