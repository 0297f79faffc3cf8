// The Create tab's tools.

import type { ComponentChildren, VNode } from "preact";
import { FACES, WAYS } from "../../engine/grid";
import type { Action } from "../../engine/tools";
import { ICONS } from "../../player";
import { undoKey } from "../../shell/keys";
import { useTools } from "../../shell/tools";
import { Switch } from "../../ui/controls";

const RESIZES = ["add-row", "remove-row", "add-column", "remove-column"] as const;

function Tool({ action, title, children }: { action: Action; title?: string; children: ComponentChildren }): VNode {
  const { editing, page } = useTools();
  const viewer = page.viewer.element;
  const act = async ({ detail }: MouseEvent): Promise<void> => {
    editing.apply(action);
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

export function EditButtons(): VNode {
  const tools = useTools();
  const { words, playerWords, results } = tools;
  const { route, viewer } = tools.page;
  const said = words.value;
  const box = tools.box.value;
  const summary = results.summary.value;
  const press = (event: KeyboardEvent): void => {
    const undoes = undoKey(event);
    if (undoes) box?.[undoes]();
  };
  const showSolution = (isOn: boolean): void => route.choose({ trail: isOn ? "full" : "none" });
  return (
    // biome-ignore lint/a11y: it hears the keys of the buttons within.
    <div class="tools" onKeyDown={press}>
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
        <Switch
          label={tools.page.words.value.showSolution}
          isOn={viewer.options.value.trail !== "none"}
          set={showSolution}
        />
      </div>
    </div>
  );
}
