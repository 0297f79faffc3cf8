// A post may have many figures. Those in sight are built at once, and the others after the first paint, one to a task.

import { yieldToBrowser } from "../common/dom";
import { isInSight } from "./surroundings";

/** In milliseconds. A hidden page paints nothing, so the others wait no longer than this. */
const LONGEST_WAIT = 200;

const waiting = new Map<Element, () => void>();
let isWorking = false;
let hasBuilt = false;

/** A later call for the same element replaces an earlier one. */
export function buildInTurn(element: Element, build: () => void): void {
  waiting.set(element, build);
  // A figure that extends below the screen can wait, since its growth moves nothing visible.
  const isUrgent = isInSight(element) && (!hasBuilt || element.getBoundingClientRect().bottom < innerHeight);
  if (isUrgent) buildNow(element);
  if (!isWorking) void workThrough();
}

/** Before printing, every figure must be built. */
export function buildAll(): void {
  for (const element of waiting.keys()) buildNow(element);
}

function buildNow(element: Element): void {
  const build = waiting.get(element);
  const { bottom } = element.getBoundingClientRect();
  waiting.delete(element);
  hasBuilt = true;
  try {
    build?.();
  } catch (error) {
    // One broken figure must not stop the queue.
    reportError(error);
  }
  // A figure that grows above the screen pushes the text down, in a browser without scroll anchoring.
  const shift = bottom < 0 ? element.getBoundingClientRect().bottom - bottom : 0;
  if (Math.abs(shift) >= 1) scrollBy({ top: shift, behavior: "instant" });
}

async function workThrough(): Promise<void> {
  isWorking = true;
  await Promise.race([new Promise(requestAnimationFrame), yieldToBrowser(LONGEST_WAIT)]);
  while (waiting.size) {
    await yieldToBrowser();
    const elements = [...waiting.keys()];
    const next = elements.find(isInSight) ?? elements[0];
    if (next) buildNow(next);
  }
  isWorking = false;
  hasBuilt = false;
}
