// Write and its Markdown parser are loaded apart, when the tab is first opened.

import { effect, signal } from "@preact/signals";
import { reportFailure, route } from "../../session";

export const writing = signal<typeof import("./index") | undefined>(undefined);

effect(() => {
  if (route.tab.value !== "write" || writing.peek()) return;
  import(/* webpackChunkName: "write" */ "./index").then((loaded) => {
    writing.value = loaded;
  }, reportFailure);
});
