import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { positionsIn } from "../../engine";
import { at } from "../../engine/grid";
import { randomSeed } from "../../engine/tools";
import { Chips, generate, generatorJob, LevelChoice, levelOf, type Shell, type TabViews } from "../../shell";
import { gameKey } from "../../store/games";
import { JobProgress, words } from "../../ui";
import { Menu } from "../../ui/menu";

/** A new puzzle's rows and columns. */
const PUZZLE_SIZES = { easy: [4, 5], medium: [5, 6], hard: [6, 6] } as const;

/** The games that Restart or Undo, followed by another roll, have replaced. */
function EarlierGames({ shell: { route, games, viewer } }: { shell: Shell }): VNode | null {
  void games.changes.value;
  const board = route.mazes.value.board.value;
  const { earlier } = board ? games.of(board) : {};
  if (!board || !earlier) return null;
  const entry = (path: string): VNode => {
    const squares = positionsIn(path);
    const resume = (): void => {
      games.change(board, { path, step: `${squares.length - 1}` });
      route.restart();
      void viewer.focus();
    };
    return (
      <button key={path} type="button" onClick={resume}>
        {words.value.earlierGame(squares.length - 1, at(squares.at(-1) ?? board.start))}
      </button>
    );
  };
  return <Menu text={words.value.earlierGames}>{earlier.map(entry)}</Menu>;
}

function Below({ shell }: { shell: Shell }): VNode {
  const { route, viewer } = shell;
  const mode = viewer.element.shownMode;
  const [rows, columns] = PUZZLE_SIZES[levelOf(shell)];
  const isWon = viewer.step.value === mode?.length && mode.endsHome;
  // Another browser tab may play on in this game.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      const board = route.mazes.value.board.value;
      if (board && key?.endsWith(gameKey(board))) route.restart();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return (
    <div class="puzzle">
      <LevelChoice shell={shell} />
      <button type="button" class={isWon ? "primary" : ""} onClick={() => generate(shell, rows, columns, randomSeed())}>
        {words.value.newPuzzle}
      </button>
      <EarlierGames shell={shell} />
      <JobProgress job={generatorJob} label={words.value.newPuzzle} />
    </div>
  );
}

export function playViews(shell: Shell): TabViews {
  return { above: <Chips shell={shell} />, below: <Below shell={shell} />, viewMenu: [] };
}
