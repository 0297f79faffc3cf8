// Check my answer: judges a program's output, replays its debug lines, and names likely mistakes.

import type { Shell } from "../../shell/shell";
import type { Tab } from "../../shell/tab";

export const check: Tab<Shell> = {
  name: "check",
  paste: "output",
  options: { trail: "past", autoplay: "true" },
  showsSolution: true,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).checkViews(shell, isOpen),
};
