// The board as an editor: a mode of the player that only this tab has.

import type { ReadonlySignal } from "@preact/signals";
import { undoKey } from "../../common/dom";
import { clamp } from "../../common/numbers";
import { type Board, followPath, type Position } from "../../engine";
import { beside, isOn, squareAt } from "../../engine/grid";
import { type Action, edit, type Summary } from "../../engine/tools";
import type { Options, WrittenOptions } from "../../figure/options";
import type { Scene } from "../../player/draw/scene";
import { watch } from "../../player/modes";
import { ARROW_KEYS } from "../../player/modes/keys";
import type { Caption, Controls, Key, MazeMode, Parts } from "../../player/modes/mode";
import { Watch } from "../../player/modes/watch";
import type { Shell } from "../../shell";
import { words, workerResult } from "../../ui";

const KEYS: Record<string, Action> = {
  "*": "-1",
  "-": "-1",
  w: "-1",
  Delete: "0",
  Backspace: "0",
  s: "start",
  t: "spin",
};

/** The state that lasts across edits. Each edit makes a new `EditMode`. */
export class Editing {
  cursor: Position = { row: 1, column: 1 };
  readonly shell: Shell;
  readonly summary: ReadonlySignal<Summary | undefined>;

  constructor(shell: Shell, isOpen: ReadonlySignal<boolean>) {
    this.shell = shell;
    this.summary = workerResult(() => {
      const maze = isOpen.value && shell.route.mazes.value.maze.value;
      return maze ? (jobs) => jobs.summarize(maze, "bfs", "udlr") : undefined;
    });
  }

  apply(action: Action): void {
    const { route, library } = this.shell;
    const { mazes, index } = route.mazes.value;
    const edited = edit(mazes.text.value, index.value, action, this.cursor.row, this.cursor.column);
    if (edited === undefined || edited === mazes.text.value) return;
    if (action === "add-row") this.cursor = beside(this.cursor, "down");
    if (action === "add-column") this.cursor = beside(this.cursor, "right");
    library.edit(mazes, edited);
  }
}

/** A walk of no rolls, with a ring on the chosen square. With a trail, it shows the whole solution. */
export class EditMode extends Watch {
  override readonly playsItself = false;
  override readonly parts: Parts = { board: this, net: this, caption: this };
  readonly #solution: MazeMode;
  readonly #editing: Editing;

  constructor(board: Board, options: Options, editing: Editing) {
    super(board, followPath(board.numbers, ""));
    const { row, column } = editing.cursor;
    this.#solution = watch(board, options);
    this.#editing = editing;
    editing.cursor = { row: clamp(row, 1, board.rows), column: clamp(column, 1, board.columns) };
  }

  override scene(_time: number, _effect: number, options: Options): Scene {
    const { trail, reach } = this.#solution.scene(this.#solution.length, 1, options);
    const focus = this.#editing.cursor;
    return {
      board: this.board,
      die: this.tumble(0),
      trail,
      reach,
      focus,
      showsCovered: true,
      marks: [{ kind: "ring", at: focus }],
    };
  }

  /** Watch shows the same picture at its last step. */
  played({ trail }: Options): WrittenOptions {
    return trail === "none" ? {} : { step: `${this.#solution.length}` };
  }

  override caption(): Caption {
    const { cursor } = this.#editing;
    return [words.peek().chosen(cursor, squareAt(this.board, cursor)), words.peek().howToEdit];
  }

  override longest(): Caption[] {
    const t = words.peek();
    return [[t.chosen({ row: this.board.rows, column: this.board.columns }, 0), t.howToEdit, "……"]];
  }

  override readonly press = (pressed: Key, controls: Controls): boolean => {
    const { key } = pressed;
    const way = ARROW_KEYS[key];
    const undoes = undoKey(pressed);
    const action = /^[0-6]$/.test(key) ? (key as Action) : KEYS[key];
    if (way) this.tap(beside(this.#editing.cursor, way), controls);
    else if (undoes) this.#editing.shell.mazeBox.value?.[undoes]();
    else if (action) this.#editing.apply(action);
    return Boolean(way ?? undoes ?? action);
  };

  tap(square: Position, controls: Controls): void {
    if (isOn(this.board, square)) this.#editing.cursor = square;
    controls.startEffect();
  }
}
