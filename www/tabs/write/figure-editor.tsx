// The editor under a figure in the preview.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PROSE_LINK } from "../../figure/link";
import { type EditorProps, useEditing } from "../../share/editing";
import { ModeAndMaze, MoreOptions, Playback, StepSwitch } from "../../share/editor";
import { Export } from "../../share/export";
import { CopyButton, words } from "../../ui";
import type { PostFigure } from "./post/read";
import type { Writing } from "./writing";

export function FigureEditor({
  writing,
  figure,
  ...props
}: EditorProps & { writing: Writing; figure(): PostFigure }): VNode {
  const t = words.value;
  const editing = useEditing(props);
  const [isSharing, setSharing] = useState(false);
  const offer = writing.mazeOffer();
  const { step } = props.player;
  return (
    <div class="editor" lang={document.documentElement.lang}>
      <ModeAndMaze editing={editing} nearby={() => writing.mazes()}>
        {offer && (
          <button type="button" onClick={offer.accept}>
            {t.changeMazeInOthers(offer.count, offer.name)}
          </button>
        )}
      </ModeAndMaze>
      <Playback editing={editing}>
        <StepSwitch editing={editing} name="step" />
      </Playback>
      <div class="controls">
        <button type="button" onClick={() => writing.moveFigure(figure(), -1)}>
          {t.moveUp}
        </button>
        <button type="button" onClick={() => writing.moveFigure(figure(), 1)}>
          {t.moveDown}
        </button>
        <button type="button" onClick={() => writing.removeFigure(figure())}>
          {t.deleteFigure}
        </button>
      </div>
      <MoreOptions editing={editing}>
        <CopyButton label={t.linkToStep} content={() => `[${t.stepLink(step)}](${PROSE_LINK}step=${step})`} />
      </MoreOptions>
      <details onToggle={({ currentTarget }) => setSharing(currentTarget.open)}>
        <summary>{t.shareFigure}</summary>
        {isSharing && <Export settings={props.shell.settings} fence={props.fence} player={props.player} />}
      </details>
    </div>
  );
}
