import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { undoKey } from "../common/dom";
import { readFence } from "../figure/fence";
import type { Player as PlayerElement } from "../player";
import { FigurePlayer } from "../shell";
import { type EditorProps, FigureEditor } from "./editor";

interface LiveProps extends Omit<EditorProps, "player"> {
  isEdited: boolean;
  /** What Ctrl+Z and Ctrl+Y do while the focus is in the figure or its editor. */
  history: { undo(): void; redo(): void };
  choose?(): void;
}

/** A fence as its player, with the editor under it while it is edited. */
export function LiveFigure({ isEdited, history, choose, ...editor }: LiveProps): VNode {
  const element = useRef<PlayerElement>(null);
  const [player, setPlayer] = useState<PlayerElement | null>(null);
  useLayoutEffect(() => setPlayer(element.current), []);
  const press = (event: KeyboardEvent): void => {
    const undoes = undoKey(event);
    // A field has an undo of its own.
    if (undoes && !(event.target as Element).matches("input, textarea")) history[undoes]();
  };
  return (
    // biome-ignore lint/a11y: the keyboard chooses a figure by giving it the focus.
    <div class={isEdited ? "figure edited" : "figure"} onClick={choose} onKeyUp={choose} onKeyDown={press}>
      <FigurePlayer games={editor.shell.games} figure={readFence(editor.fence)} element={element} />
      {isEdited && player && <FigureEditor {...editor} player={player} />}
    </div>
  );
}
