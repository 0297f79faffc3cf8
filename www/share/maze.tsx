// A figure's maze: a picker of the author's others, and buttons that find one.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../engine";
import { textOf } from "../engine/grid";
import { nameOf, outlineOf, testPack } from "../engine/tools";
import { withOptions } from "../figure/figure";
import { erasesMarks, type Options } from "../figure/options";
import type { Shell } from "../shell";
import { Menu, toast, words } from "../ui";
import { withOtherMaze } from "./maze-change";
import { anotherSolution, failingMaze, hasSeveralSolutions } from "./maze-finders";

const MOST_OFFERED = 60;

interface MazeProps {
  shell: Shell;
  fence: string;
  options: Options;
  board: Board | undefined;
  edit(fence: string): void;
  /** The mazes of the post that the figure is in. */
  nearby?: (() => string[]) | undefined;
}

function Offered({ shell: { route, library, examples }, fence, board, edit, nearby }: MazeProps): VNode {
  const documents = [route.mazes.value, ...library.own.value.filter((document) => document.kind === "mazes")];
  const texts = [...documents.map(({ mazes }) => mazes.text.value), examples.sampleText];
  const mazes = new Set([
    ...(nearby?.() ?? []),
    ...texts.flatMap((text) => outlineOf(text).mazes.slice(0, MOST_OFFERED / 3)),
  ]);
  const present = board && textOf(board);
  return (
    <>
      {[...mazes].slice(0, MOST_OFFERED).map((maze) => (
        <button
          key={maze}
          type="button"
          aria-current={maze === present}
          onClick={() => edit(withOtherMaze(fence, maze))}
        >
          <bdi>{nameOf(maze)}</bdi> <span class="muted">{maze.split("\n")[1]?.split(" ", 2).join(" × ")}</span>
        </button>
      ))}
    </>
  );
}

export function MazeChoice(props: MazeProps): VNode {
  const { fence, options, board, edit } = props;
  const t = words.value;
  const isWrong = options.visited !== "square-die" || erasesMarks(options);
  const hasSeveral = useMemo(() => board && hasSeveralSolutions(board), [board]);
  const findFailure = (): void => {
    const found = failingMaze(testPack(), options);
    if (found) edit(withOtherMaze(withOptions(fence, { search: found.search }), found.maze));
    else toast.value = { text: () => words.value.noFailure };
  };
  return (
    <>
      <Menu text={board?.name ?? t.chooseMaze} label={t.chooseMaze}>
        <Offered {...props} />
      </Menu>
      {options.mode === "search" && isWrong && (
        <button type="button" onClick={findFailure}>
          {t.findFailure}
        </button>
      )}
      {options.mode === "watch" && board && hasSeveral && (
        <button type="button" onClick={() => edit(withOptions(fence, anotherSolution(board, options)))}>
          {t.anotherSolution}
        </button>
      )}
    </>
  );
}
