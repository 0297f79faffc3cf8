import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { read } from "../../engine";
import type { Figure } from "../../figure/figure";
import { optionsOf } from "../../figure/options";
import type { Player } from "../../player";
import type { Games } from "../../store/games";
import { Cover } from "./cover";
import { coveredOptions } from "./viewer";

interface Props {
  figure: Figure;
  games: Games;
  element?: RefObject<Player | null>;
}

/** A further player, as a post would have it. Changing its options keeps its step, unless that changes the walk. */
export function FigurePlayer({ figure, games, element }: Props): VNode {
  const own = useRef<Player>(null);
  const player = element ?? own;
  const { mode, index } = optionsOf(figure.options);
  const board = useMemo(() => read(figure.maze, index - 1).board ?? undefined, [figure.maze, index]);
  const covered = (mode === "watch" || mode === "search") && games.hidesSolution(board) ? board : undefined;
  const options = covered ? { ...coveredOptions(covered, figure.options), index: `${index}` } : figure.options;
  useLayoutEffect(() => player.current?.setFigure(options), [JSON.stringify(options)]);
  return (
    <>
      <dice-maze ref={player} maze={figure.maze} />
      {covered && <Cover games={games} board={covered} />}
    </>
  );
}
