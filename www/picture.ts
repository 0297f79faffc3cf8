// lib/picture.js: `dice-maze/picture`.

import { startEngineNow } from "./engine/start";
import { linkedPicture } from "./pictures/linked";

/** The figure of a fence's text as a whole SVG file. It moves if the fence has `autoplay`. */
export function svg(fence: string): string {
  if (typeof fence !== "string") throw new TypeError("A fence is a string");
  startEngineNow();
  return linkedPicture(fence, "en").svg;
}
