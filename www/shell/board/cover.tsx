import type { VNode } from "preact";
import type { Board } from "../../engine";
import type { Games } from "../../store/games";
import { words } from "../../ui";

interface Props {
  games: Games;
  board: Board | undefined;
  onShow?(): void;
  /** Given where the visitor can go back to the game. */
  onPlay?(): void;
}

/** The buttons under a puzzle whose solution is hidden. */
export function Cover({ games, board, onShow, onPlay }: Props): VNode {
  const show = (): void => {
    if (board) games.change(board, { hidesSolution: false });
    onShow?.();
  };
  return (
    <p class="cover">
      {onPlay && (
        <button type="button" class="primary" onClick={onPlay}>
          {words.value.goOnPlaying}
        </button>
      )}
      <button type="button" class={onPlay ? "" : "primary"} onClick={show}>
        {words.value.showSolution}
      </button>
    </p>
  );
}
