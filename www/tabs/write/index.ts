// Write: a Markdown editor with live figures, which publishes the post.

import type { Tab } from "../../shell";

export const write: Tab = {
  name: "write",
  paste: "post",
  options: {},
  coversPuzzles: false,
  load: async (shell) => (await import(/* webpackChunkName: "write" */ "./views")).writeViews(shell),
};
