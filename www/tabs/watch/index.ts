// Watch: the die rolls along the solution, beside the judge's output.

import type { Shell } from "../../shell/shell";
import type { Tab } from "../../shell/tab";

export const watch: Tab<Shell> = {
  name: "watch",
  paste: "mazes",
  options: { autoplay: "true" },
  showsSolution: true,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).watchViews(shell, isOpen),
};
