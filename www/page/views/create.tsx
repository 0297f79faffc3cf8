// The Create tab's tools.

import type { ComponentChildren, VNode } from "preact";
import type { Action } from "../../engine";
import { FACES, WAYS } from "../../engine/grid";
import { ICONS } from "../../player";
import { apply } from "../editor";
import { summaries } from "../results";
import { playerWords, route, words } from "../session";
import { shown, viewer } from "../viewer";
import { Switch } from "./controls";
import { mazeBox } from "./input";

const RESIZES = ["add-row", "remove-row", "add-column", "remove-column"] as const;

function Tool({ action, title, children }: { action: Action; title?: string; children: ComponentChildren }): VNode {
  const act = async ({ detail }: MouseEvent): Promise<void> => {
    apply(action);
    await viewer.ready;
    // After a click, typing goes on at the board; a keyboard stays where it is.
    if (detail) viewer.focus({ preventScroll: true });
  };
  return (
    <button type="button" title={title} aria-label={title} onClick={act}>
      {children}
    </button>
  );
}

export function Tools(): VNode {
  const said = words.value;
  const box = mazeBox.value;
  const summary = summaries.value?.mazes[route.document.value.index.value - summaries.value.first];
  const showSolution = (isOn: boolean): void => route.choose({ trail: isOn ? "full" : "none" });
  return (
    <div class="tools">
      <h2 aria-live="polite">{summary ? said.status(summary) : said.working}</h2>
      <fieldset>
        <legend>{said.square}</legend>
        {FACES.map((face) => (
          <Tool key={face} action={String(face) as Action}>
            {face}
          </Tool>
        ))}
        <Tool action="-1">{said.wild}</Tool>
        <Tool action="0">{said.hole}</Tool>
      </fieldset>
      <fieldset>
        <legend>{said.die}</legend>
        <Tool action="start">{said.startHere}</Tool>
        {WAYS.map((way) => (
          <Tool key={way} action={way} title={said.tip(playerWords.value.ways[way])}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[way]} />
            </svg>
          </Tool>
        ))}
        <Tool action="spin">{said.spin}</Tool>
      </fieldset>
      <fieldset>
        <legend>{said.grid}</legend>
        {RESIZES.map((action) => (
          <Tool key={action} action={action}>
            {said.resize[action]}
          </Tool>
        ))}
      </fieldset>
      <div class="row start">
        <button type="button" aria-disabled={!box?.canUndo.value} onClick={() => box?.undo()}>
          {said.undo}
        </button>
        <button type="button" aria-disabled={!box?.canRedo.value} onClick={() => box?.redo()}>
          {playerWords.value.bar.redo}
        </button>
        <Switch label={said.showSolution} isOn={shown.value.trail !== "none"} set={showSolution} />
      </div>
    </div>
  );
}
