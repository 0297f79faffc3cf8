// Create: edits a maze on the board, or generates one.

import type { Shell } from "../../shell/shell";
import type { Tab } from "../../shell/tab";

export const create: Tab<Shell> = {
  name: "create",
  paste: "mazes",
  options: { trail: "none" },
  showsSolution: false,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).createViews(shell, isOpen),
};
