import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readFence } from "../../../figure/fence";
import type { DiceMazeElement } from "../../../player";
import { Player } from "../controls";
import { type EditorProps, FigureEditor } from "./editor";

interface LiveProps extends Omit<EditorProps, "player"> {
  isEdited: boolean;
  choose?(): void;
}

/** A fence as its player, with the editor under it while it is edited. */
export function LiveFigure({ isEdited, choose, ...editor }: LiveProps): VNode {
  const element = useRef<DiceMazeElement>(null);
  const [player, setPlayer] = useState<DiceMazeElement | null>(null);
  useLayoutEffect(() => setPlayer(element.current), []);
  return (
    // biome-ignore lint/a11y: the keyboard chooses a figure by giving it the focus.
    <div class={isEdited ? "figure edited" : "figure"} onClick={choose} onKeyUp={choose}>
      <Player figure={readFence(editor.fence)} element={element} />
      {isEdited && player && <FigureEditor {...editor} player={player} />}
    </div>
  );
}
