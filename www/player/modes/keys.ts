// The keys that several modes share.

import type { Direction } from "../../engine";
import type { Controls, Key, Pad } from "./mode";

export const ARROW_KEYS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowRight: "right",
};

/** The keys of a mode that plays by the clock. */
export function pressTransport({ key }: Key, controls: Controls): boolean {
  if (key === "ArrowLeft") controls.rollTo(controls.step - 1);
  else if (key === "ArrowRight") controls.rollTo(controls.step + 1);
  else if (key === " ") controls.toggle();
  else if (key === "Home") controls.jump(0);
  else if (key === "End") controls.jump(Infinity);
  else return false;
  return true;
}

/** The keys that move along the reader's own rolls. */
export function pressUndo({ key, shiftKey }: Key, controls: Controls, undoing: Pad["undoing"]): boolean {
  const isUndoKey = /^(z|u|backspace)$/i.test(key);
  if (isUndoKey && !shiftKey) undoing.undo(controls);
  else if (isUndoKey || /^y$/i.test(key)) controls.rollTo(controls.step + 1);
  else if (key === "Home") undoing.restart(controls);
  else if (key === "End") controls.jump(Infinity);
  else return false;
  return true;
}
