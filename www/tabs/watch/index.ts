// Watch: the die rolls along the solution, beside the judge's output.

import type { Tab } from "../../shell";

export const watch: Tab = {
  name: "watch",
  paste: "mazes",
  options: { autoplay: "true" },
  coversPuzzles: true,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).watchViews(shell, isOpen),
};
