// What each tab has above the player, below it, and at its side.

import type { VNode } from "preact";
import { partsIn, shows } from "../../figure/options";
import { Advice, Verdict } from "../../tabs/check/views";
import { EditButtons } from "../../tabs/create/buttons";
import { Generator, NewPuzzle } from "../../tabs/create/generator-form";
import { Output } from "../../tabs/watch/output";
import { Write } from "../../tabs/write/load";
import { Switch } from "../../ui/controls";
import { Input } from "../documents/maze-input";
import { useTools } from "../tools";
import { Chips } from "./chips";

function Switches(): VNode | null {
  const { page, words } = useTools();
  const { route, viewer } = page;
  const options = viewer.options.value;
  const { tab } = route.visit.value;
  const said = words.value;
  const setPart = (list: "show" | "hide", part: string, isListed: boolean): void => {
    const others = partsIn(options[list]).filter((other) => other !== part);
    route.choose({ [list]: [...others, ...(isListed ? [part] : [])].join(" ") });
  };
  const showPlain = (): void => {
    route.setFigure(undefined);
    route.go({});
  };
  const hasBoard = options.mode !== "die";
  if (viewer.isCovered.value) return null;
  return (
    <div class="switches">
      {route.figure.value && (
        <button type="button" title={said.aboutFigure} onClick={showPlain}>
          {said.showPlain}
        </button>
      )}
      {hasBoard && (tab === "watch" || tab === "search") && (
        <Switch label={said.graph} isOn={shows(options, "graph")} set={(isOn) => setPart("show", "graph", isOn)} />
      )}
      {tab === "search" && (
        <Switch label={said.slots} isOn={shows(options, "slots")} set={(isOn) => setPart("hide", "slots", !isOn)} />
      )}
      {hasBoard && (
        <Switch
          label={said.flat}
          isOn={options.view === "flat"}
          set={(isOn) => route.choose({ view: isOn ? "flat" : "tilted" })}
        />
      )}
    </div>
  );
}

export function Above(): VNode {
  const { page, words } = useTools();
  const { route, viewer } = page;
  const tab = route.tab.value;
  const said = words.value;
  if (tab === "write") return <Write part="PostView" />;
  const isDieAlone = viewer.options.value.mode === "die";
  const isEmpty = !route.mazes.value.maze.value && !isDieAlone;
  return (
    <>
      {!isDieAlone && <Chips />}
      {tab === "check" && <Verdict />}
      {isEmpty && <p class="invitation">{said.empty[tab === "create" ? "create" : "other"]}</p>}
    </>
  );
}

export function Below(): VNode | null {
  const { route, viewer } = useTools().page;
  const { mode, trail } = viewer.options.value;
  const tab = route.tab.value;
  if (tab === "write") return null;
  return (
    <>
      {tab === "check" ? (
        <Advice />
      ) : (
        <div class="row">
          {tab === "play" && <NewPuzzle />}
          {tab === "watch" && mode !== "die" && trail !== "none" && <Output />}
          <Switches />
        </div>
      )}
      {tab === "create" && (
        <div class="halves">
          {route.mazes.value.maze.value && <EditButtons />}
          <Generator />
        </div>
      )}
    </>
  );
}

export function Side(): VNode {
  return useTools().page.route.tab.value === "write" ? <Write part="PostInput" /> : <Input />;
}
