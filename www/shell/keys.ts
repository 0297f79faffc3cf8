// The player's keys work wherever the focus is, unless what has the focus uses them itself.

import { usesKey } from "../common/dom";
import type { Page } from "./shell";

/** What an undo key asks for, if it is one. */
export function undoKey({ key, ctrlKey, metaKey, shiftKey }: Partial<KeyboardEvent>): "undo" | "redo" | undefined {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key ?? "")) return;
  return shiftKey || /y/i.test(key ?? "") ? "redo" : "undo";
}

export function pressAnywhere({ route, viewer }: Page, event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || usesKey(event)) return;
  // Undo belongs to what has the focus. Left to itself, the browser would undo in the box that was edited last.
  if (undoKey(event)) event.preventDefault();
  else if (
    route.tab.value !== "write" &&
    !target.closest("dialog, dice-maze, .menu[open]") &&
    viewer.element.press(event)
  ) {
    event.preventDefault();
  }
}
