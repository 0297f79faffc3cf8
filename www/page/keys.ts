// Keys that work wherever the focus is, unless what has the focus uses them itself.

import { usesKey } from "../common/dom";
import { route, toast } from "./session";
import { controller } from "./viewer";
import { mazeBox } from "./views/input";

const HAS_OWN_KEYS = ".box, dialog, input:not([type=checkbox]), textarea";

/** Ctrl+Z takes back what the visitor did last: a deletion, a roll or an edit. */
function undo(event: KeyboardEvent): void {
  const isRedo = event.shiftKey || /y/i.test(event.key);
  const { offer } = toast.value ?? {};
  if (offer?.undoes === route.visit.value && !isRedo) {
    toast.value = undefined;
    offer.accept();
  } else if (route.tab.value === "play") controller.press(event);
  else if (isRedo) mazeBox.value?.redo();
  else mazeBox.value?.undo();
}

export function pressAnywhere(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || target.closest(HAS_OWN_KEYS)) return;
  if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) {
    event.preventDefault();
    undo(event);
  } else if (route.tab.value !== "write" && !target.closest("dice-maze") && !usesKey(event)) {
    if (controller.press(event)) event.preventDefault();
  }
}
