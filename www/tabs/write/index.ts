// Write: a Markdown editor with live figures, which publishes the post.

import type { Shell } from "../../shell/shell";
import type { Tab } from "../../shell/tab";

export const write: Tab<Shell> = {
  name: "write",
  paste: "post",
  options: {},
  showsSolution: false,
  load: async (shell) => (await import(/* webpackChunkName: "write" */ "./views")).writeViews(shell),
};
