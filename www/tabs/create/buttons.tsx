// The buttons that edit the maze.

import type { ComponentChildren, VNode } from "preact";
import { undoKey } from "../../common/dom";
import { ICONS } from "../../common/icons";
import { FACES, WAYS } from "../../engine/grid";
import type { Action } from "../../engine/tools";
import { playerWords, Switch, words } from "../../ui";
import type { Editing } from "./editor";

const RESIZES = ["add-row", "remove-row", "add-column", "remove-column"] as const;

export function EditButtons({ editing }: { editing: Editing }): VNode {
  const { route, viewer, mazeBox } = editing.shell;
  const t = words.value;
  const box = mazeBox.value;
  const summary = editing.summary.value;
  const tool = (action: Action, content: ComponentChildren, title?: string): VNode => {
    const onClick = async ({ detail: clicks }: MouseEvent): Promise<void> => {
      editing.apply(action);
      await viewer.element.ready;
      // After a mouse click, typing goes on at the board. A keyboard user stays on the button.
      if (clicks) viewer.element.focus({ preventScroll: true });
    };
    return (
      <button key={action} type="button" title={title} aria-label={title} onClick={onClick}>
        {content}
      </button>
    );
  };
  const press = (event: KeyboardEvent): void => {
    const undoes = undoKey(event);
    if (undoes) box?.[undoes]();
  };
  const showSolution = (isOn: boolean): void => route.choose({ trail: isOn ? "full" : "none" });
  return (
    // biome-ignore lint/a11y: key events bubble up from the buttons.
    <div class="tools" onKeyDown={press}>
      <h2 aria-live="polite">{summary ? t.status(summary) : t.working}</h2>
      <fieldset>
        <legend>{t.square}</legend>
        {FACES.map((face) => tool(String(face) as Action, face))}
        {tool("-1", t.wild)}
        {tool("0", t.hole)}
      </fieldset>
      <fieldset>
        <legend>{t.die}</legend>
        {tool("start", t.startHere)}
        {WAYS.map((way) =>
          tool(
            way,
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[way]} />
            </svg>,
            t.tip(playerWords.value.ways[way]),
          ),
        )}
        {tool("spin", t.spin)}
      </fieldset>
      <fieldset>
        <legend>{t.grid}</legend>
        {RESIZES.map((action) => tool(action, t.resize[action]))}
      </fieldset>
      <div class="row start">
        <button type="button" aria-disabled={!box?.canUndo.value} onClick={() => box?.undo()}>
          {t.undo}
        </button>
        <button type="button" aria-disabled={!box?.canRedo.value} onClick={() => box?.redo()}>
          {playerWords.value.bar.redo}
        </button>
        <Switch label={t.showSolution} isOn={viewer.options.value.trail !== "none"} set={showSolution} />
      </div>
    </div>
  );
}
