// The Create tab's board: a mode of the player that only the page has.

import { clamp } from "../common/numbers";
import { type Action, type Board, edit, followPath, type Position } from "../engine";
import { beside, isOn, squareAt } from "../engine/grid";
import type { Options } from "../figure/options";
import {
  ARROW_KEYS,
  type Caption,
  type Controls,
  type Key,
  type MazeMode,
  type Parts,
  type Scene,
  Watch,
  watch,
} from "../player";
import { route, words } from "./session";

const KEYS: Record<string, Action> = {
  "*": "-1",
  "-": "-1",
  w: "-1",
  Delete: "0",
  Backspace: "0",
  s: "start",
  t: "spin",
};

/** Each edit makes a new editor, so the chosen square lives outside it. */
let cursor: Position = { row: 1, column: 1 };

export function apply(action: Action): void {
  const shown = route.document.value;
  const edited = edit(shown.mazes.text.value, shown.index.value, action, cursor.row, cursor.column);
  if (edited === undefined || edited === shown.mazes.text.value) return;
  if (action === "add-row") cursor = beside(cursor, "down");
  if (action === "add-column") cursor = beside(cursor, "right");
  shown.write(shown.mazes, edited);
}

/** A walk of no rolls, with a ring on the chosen square. With a trail, it shows the whole solution. */
export class Editor extends Watch {
  override readonly playsItself = false;
  override readonly parts: Parts = { board: this, net: this, caption: this };
  readonly #solution: MazeMode;

  constructor(board: Board, options: Options) {
    super(board, followPath(board.numbers, ""));
    this.#solution = watch(board, options);
    cursor = { row: clamp(cursor.row, 1, board.rows), column: clamp(cursor.column, 1, board.columns) };
  }

  override scene(_time: number, _effect: number, options: Options): Scene {
    const { trail, reach } = this.#solution.scene(this.#solution.length, 1, options);
    return {
      board: this.board,
      die: this.tumble(0),
      trail,
      reach,
      focus: cursor,
      marks: [{ kind: "ring", at: cursor }],
    };
  }

  override caption(): Caption {
    return [words.peek().chosen(cursor, squareAt(this.board, cursor)), words.peek().howToEdit];
  }

  override longest(): Caption[] {
    const corner = { row: this.board.rows, column: this.board.columns };
    return [[words.peek().chosen(corner, 0), words.peek().howToEdit, "……"]];
  }

  override readonly press = ({ key }: Key, controls: Controls): boolean => {
    const way = ARROW_KEYS[key];
    const action = /^[0-6]$/.test(key) ? (key as Action) : KEYS[key];
    if (way) this.tap(beside(cursor, way), controls);
    else if (action) apply(action);
    return Boolean(way ?? action);
  };

  tap(square: Position, controls: Controls): void {
    if (isOn(this.board, square)) cursor = square;
    controls.startEffect();
  }
}
