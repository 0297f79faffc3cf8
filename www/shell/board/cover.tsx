import type { VNode } from "preact";
import type { Board } from "../../engine";
import type { Games } from "../../store/games";
import { words } from "../../ui";

/** The button under a puzzle whose solution is hidden. */
export function Cover({ games, board, onShow }: { games: Games; board: Board | undefined; onShow?(): void }): VNode {
  const show = (): void => {
    if (board) games.change(board, { hidesSolution: false });
    onShow?.();
  };
  return (
    <p class="cover">
      <button type="button" class="primary" onClick={show}>
        {words.value.showSolution}
      </button>
    </p>
  );
}
