// Create: edits a maze on the board, or generates one.

import type { Tab } from "../../shell";

export const create: Tab = {
  name: "create",
  paste: "mazes",
  options: { trail: "none" },
  coversPuzzles: false,
  load: async (shell, isOpen) => (await import(/* webpackChunkName: "tools" */ "./views")).createViews(shell, isOpen),
};
