// The second stage: renders the open tab's views into the empty elements of index.html.

import { computed, effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { elementOf } from "../common/dom";
import { startTools } from "../engine/start-tools";
import { dialog, reportFailure } from "../ui";
import { Cover } from "./board/cover";
import { MazeInput } from "./documents/maze-input";
import { Nav } from "./header/nav";
import type { Shell } from "./shell";
import type { Tab } from "./tab";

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

export async function renderViews(shell: Shell, openShare: () => void): Promise<void> {
  await startTools();
  const { route, viewer, views, games } = shell;
  loadTabsWhenShown(shell);
  // After Back, a link or a dropped file, an open dialog would be about the previous document.
  route.visit.subscribe(() => {
    dialog.value = undefined;
  });
  const regions: Record<string, () => VNode | false | undefined> = {
    nav: () => <Nav shell={shell} openShare={openShare} />,
    ".above": () => views.value?.above,
    ".beside": () => views.value?.beside,
    ".below": () => (
      <>
        {viewer.isCovered.value && (
          <Cover games={games} board={route.mazes.value.board.value} onShow={() => viewer.focus()} />
        )}
        {views.value?.below}
      </>
    ),
    ".side": () => views.value?.side ?? (route.document.value.kind === "mazes" && <MazeInput shell={shell} />),
    "#dialog": () => dialog.value,
  };
  for (const [selector, Region] of Object.entries(regions)) render(<Region />, elementOf(selector));
}
