// A drag of the die, by a finger or a mouse.

import type { Direction } from "../../engine";

/** In pixels: a drag this long is a swipe. */
const SWIPE = 24;

interface Dragger {
  /** Whether a drag that begins here is of the die, and must not scroll the page. Without it, a finger may scroll. */
  grabs?(event: PointerEvent): boolean;
  /** `share` grows to 1 where the drag becomes a swipe, and is 0 if it is given up. */
  move?(way: Direction, share: number): void;
  swipe(way: Direction): void;
}

export function followDrag(element: HTMLElement, { grabs, move, swipe }: Dragger): void {
  let start: PointerEvent | undefined;
  let isSwiped = false;
  const follow = ({ type, x, y }: PointerEvent): void => {
    if (!start) return;
    const right = x - start.x;
    const down = y - start.y;
    const way = Math.abs(right) > Math.abs(down) ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    const share = Math.min(1, Math.hypot(right, down) / SWIPE);
    isSwiped = type === "pointerup" && share === 1;
    if (isSwiped) swipe(way);
    else move?.(way, type === "pointermove" ? share : 0);
    if (type !== "pointermove") start = undefined;
  };
  element.addEventListener("pointerdown", (event) => {
    isSwiped = false;
    start = (grabs?.(event) ?? true) ? event : undefined;
    if (start) element.setPointerCapture(event.pointerId);
  });
  // A swipe with a mouse ends in a click, which must not count as a tap.
  element.addEventListener("click", (event) => isSwiped && event.stopImmediatePropagation(), { capture: true });
  element.addEventListener("touchmove", (event) => start && grabs && event.preventDefault(), { passive: false });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) element.addEventListener(type, follow);
}
