// The second stage: renders the open tab's views into the empty elements of index.html.

import { computed, effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { elementOf } from "../common/dom";
import { startTools } from "../engine/start-tools";
import { dialog, reportFailure } from "../ui";
import { Cover } from "./board/cover";
import { ViewMenu } from "./board/view-menu";
import { MazeInput } from "./documents/maze-input";
import type { Shell } from "./shell";
import type { Tab } from "./tab";

export { openRules } from "./header/rules";

function loadTabsWhenShown(shell: Shell): void {
  const requested = new Set<Tab>();
  effect(() => {
    const tab = shell.route.tab.value;
    if (requested.has(tab)) return;
    requested.add(tab);
    tab
      .load(
        shell,
        computed(() => shell.route.tab.value === tab),
      )
      .then((views) => {
        shell.loadedTabs.value = new Map(shell.loadedTabs.peek()).set(tab, views);
      }, reportFailure);
  });
}

export async function renderViews(shell: Shell): Promise<void> {
  await startTools();
  const { route, viewer, views, games } = shell;
  loadTabsWhenShown(shell);
  // After Back, a link or a dropped file, an open dialog would be about the previous document.
  route.visit.subscribe(() => {
    dialog.value = undefined;
  });
  const regions: Record<string, () => VNode | false | undefined> = {
    ".above": () => views.value?.above,
    ".beside": () => views.value?.beside,
    ".view": () => views.value?.viewMenu && <ViewMenu shell={shell} parts={views.value.viewMenu} />,
    ".below": () => (
      <>
        {viewer.isCovered.value && (
          <Cover
            games={games}
            board={route.mazes.value.board.value}
            onShow={() => viewer.focus()}
            onPlay={() => {
              route.go({ tab: route.tabShowing({ mode: "play" }) });
              void viewer.focus();
            }}
          />
        )}
        {views.value?.below}
      </>
    ),
    ".side": () => (
      <>
        {views.value?.side}
        {route.document.value.kind === "mazes" && <MazeInput shell={shell} />}
      </>
    ),
    "#dialog": () => dialog.value,
  };
  for (const [selector, Region] of Object.entries(regions)) render(<Region />, elementOf(selector));
}
