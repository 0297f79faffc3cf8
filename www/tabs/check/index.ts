// Check my answer: judges a program's output, replays its debug lines, and names likely mistakes.

import type { Tab } from "../../shell";

export const check: Tab = {
  name: "check",
  paste: "output",
  options: { trail: "past", autoplay: "true" },
  coversPuzzles: true,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).checkViews(shell, isOpen),
};
