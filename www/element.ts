// dist/dice-maze.js. It does nothing on a server, or when it runs a second time.

import { startEngine } from "./engine/start";
import { defineElement } from "./player/element";
import { followFences } from "./player/fences";
import { followLinkedPictures } from "./player/linked-pictures";
import { followProseLinks } from "./player/prose-links";
import { pageParsed } from "./player/source";

/** Finds the page's fences and linked pictures, now and whenever it changes. */
async function watchFigures(): Promise<void> {
  const follow = (): void => {
    followFences();
    followLinkedPictures();
  };
  await pageParsed();
  new MutationObserver(follow).observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ["class"],
  });
  follow();
}

if (typeof customElements !== "undefined" && !customElements.get("dice-maze")) {
  // The engine compiles while the page is still being parsed.
  void startEngine();
  defineElement();
  void watchFigures();
  followProseLinks();
}
