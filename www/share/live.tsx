import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { undoKey } from "../common/dom";
import { readFence } from "../figure/fence";
import type { Player } from "../player";
import { FigurePlayer, type Shell } from "../shell";

interface LiveProps {
  shell: Shell;
  fence: string;
  /** Renders the editor. It is absent while the figure is not edited. */
  editor: ((player: Player) => VNode) | undefined;
  /** What Ctrl+Z and Ctrl+Y do while the focus is in the figure or its editor. */
  history: { undo(): void; redo(): void };
  choose?(): void;
}

/** A fence as its player, with its editor. */
export function LiveFigure({ shell, fence, editor, history, choose }: LiveProps): VNode {
  const element = useRef<Player>(null);
  const [player, setPlayer] = useState<Player | null>(null);
  useLayoutEffect(() => setPlayer(element.current), []);
  const press = (event: KeyboardEvent): void => {
    const undoes = undoKey(event);
    // A text field has an undo of its own.
    if (undoes && !(event.target as Element).matches("input:not([type=checkbox]), textarea")) history[undoes]();
  };
  return (
    // biome-ignore lint/a11y: the keyboard chooses a figure by giving it the focus.
    <div class={editor ? "figure edited" : "figure"} onClick={choose} onKeyUp={choose} onKeyDown={press}>
      <div class="preview">
        <FigurePlayer games={shell.games} figure={readFence(fence)} element={element} />
      </div>
      {player && editor?.(player)}
    </div>
  );
}
