// Search: breadth first or depth first, one attempted roll at a time.

import type { Tab } from "../../shell";

export const search: Tab = {
  name: "search",
  paste: "mazes",
  options: { mode: "search", autoplay: "true", show: "code", hide: "slots" },
  coversPuzzles: true,
  // The graph shows which states a wrong "visited" confuses, so it is switched with that choice.
  onChoose: ({ visited }) => (visited ? { show: visited === "square-die" ? "code" : "graph code" } : {}),
  load: async (shell) => (await import(/* webpackChunkName: "tools" */ "./views")).searchViews(shell),
};
