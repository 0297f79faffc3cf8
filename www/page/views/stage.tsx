// The tabs, and the player that they share.

import type { VNode } from "preact";
import { shows } from "../../figure/options";
import { route, words } from "../session";
import { TABS } from "../state/route";
import { setPart, shown, viewer } from "../viewer";
import { Answer, RightWalk, Verdict } from "./check";
import { Switch } from "./controls";
import { Tools } from "./create";
import { WrongEntry } from "./diagnosis";
import { Generator, NewPuzzle } from "./generator";
import { Output } from "./output";
import { writing } from "./write/load";

function Tabs(): VNode {
  const current = route.tab.value;
  const moveOn = (event: KeyboardEvent): void => {
    const now = TABS.indexOf(current);
    const next = { ArrowLeft: now - 1, ArrowRight: (now + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : TABS.at(next);
    if (!tab) return;
    event.preventDefault();
    route.go({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  };
  return (
    <div role="tablist" onKeyDown={moveOn}>
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={async ({ detail }) => {
            route.go({ tab });
            await viewer.ready;
            // After a click the arrow keys belong to the die; on a keyboard they go on choosing tabs.
            if (detail && tab !== "check") viewer.focus({ preventScroll: true });
          }}
        >
          {words.value.tabs[tab]}
        </button>
      ))}
    </div>
  );
}

function Switches(): VNode {
  const options = shown.value;
  const tab = route.tab.value;
  const said = words.value;
  return (
    <div class="switches">
      {tab === "watch" && (
        <Switch label={said.graph} isOn={shows(options, "graph")} set={(isOn) => setPart("show", "graph", isOn)} />
      )}
      {tab === "search" && (
        <Switch label={said.slots} isOn={shows(options, "slots")} set={(isOn) => setPart("hide", "slots", !isOn)} />
      )}
      <Switch
        label={said.flat}
        isOn={options.view === "flat"}
        set={(isOn) => route.choose({ view: isOn ? "flat" : "tilted" })}
      />
    </div>
  );
}

function holdViewer(parent: HTMLElement | null): void {
  parent?.append(viewer);
}

export function Stage(): VNode {
  const tab = route.tab.value;
  const { maze, fault } = route.document.value;
  const isDieAlone = shown.value.mode === "die";
  const isEmpty = !maze.value && !fault.value && !isDieAlone;
  const { PostView } = writing.value ?? {};
  return (
    <section class="card stage">
      <Tabs />
      <div role="tabpanel" class={tab} aria-labelledby={`tab-${tab}`}>
        {tab === "check" && <Answer />}
        {tab === "check" && <Verdict />}
        {tab === "write" && PostView && <PostView />}
        <div class="boards" hidden={tab === "write"}>
          {tab !== "write" && <div class={isEmpty ? "viewer empty" : "viewer"} ref={holdViewer} />}
          {isEmpty && <p class="invitation">{words.value.empty[tab === "create" ? "create" : "other"]}</p>}
          {tab === "check" && <RightWalk />}
        </div>
        {tab === "play" && <NewPuzzle />}
        {tab === "check" && <WrongEntry />}
        {tab === "watch" && !isDieAlone && <Output />}
        {tab === "create" && (
          <div class="halves">
            {maze.value && <Tools />}
            <Generator />
          </div>
        )}
      </div>
      {!isDieAlone && tab !== "write" && <Switches />}
    </section>
  );
}
