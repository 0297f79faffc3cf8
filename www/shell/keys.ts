import { undoKey, usesKey } from "../common/dom";
import type { Shell } from "./shell";

/** Sends a key to the page's player, wherever the focus is, unless the focused element uses that key. */
export function forwardKey({ viewer }: Shell, event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || usesKey(event)) return;
  // By default the browser would undo in the editor that was used last, although it has lost the focus.
  if (undoKey(event)) event.preventDefault();
  else if (!viewer.isEmpty.value && !target.closest("dialog, dice-maze, .menu[open]") && viewer.element.press(event))
    event.preventDefault();
}
