// dist/dice-maze.js. It does nothing on a server, or when it runs a second time.

import "./engine";
import { defineElement } from "./player/element";
import { upgradeFences } from "./player/fences";

if (typeof customElements !== "undefined" && !customElements.get("dice-maze")) {
  defineElement();
  void upgradeFences();
}
