// dist/dice-maze.js. It does nothing on a server, or when it runs a second time.

import { startEngine } from "./engine/start";
import { defineElement } from "./player/element";
import { upgradeFences } from "./player/fences";
import { followProseLinks } from "./player/prose-links";

if (typeof customElements !== "undefined" && !customElements.get("dice-maze")) {
  // The engine compiles while the page is still being parsed.
  void startEngine();
  defineElement();
  void upgradeFences();
  followProseLinks();
}
