// The Create tab's board: a mode of the player that only the page has.

import { type Action, type Board, edit, type Position } from "../engine";
import { beside, isOn, squareAt } from "../engine/grid";
import type { Options } from "../figure/options";
import { clamp, type Scene, type Tumble } from "../player/draw/scene";
import { ARROW_KEYS, type Caption, type Explored, type Key, type MazeMode, type Remote } from "../player/modes/mode";
import { Watch } from "../player/modes/watch";
import type { StepDetail } from "../player/types.js";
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

/** With a trail, it shows the whole solution. */
export class Editor implements MazeMode {
  readonly board: Board;
  readonly length = 0;
  readonly stepTime = 1;
  readonly endsHome = false;
  readonly playsItself = false;
  readonly #solution: Watch;

  constructor(board: Board, options: Options) {
    this.board = board;
    this.#solution = new Watch(board, options);
    cursor = { row: clamp(cursor.row, 1, board.rows), column: clamp(cursor.column, 1, board.columns) };
  }

  tumble(): Tumble {
    return this.#solution.tumble(0);
  }

  detail(): StepDetail {
    return this.#solution.detail(0);
  }

  explored(): Explored {
    return this.#solution.explored(0);
  }

  scene(_time: number, _effect: number, options: Options): Scene {
    const { trail, reach } = this.#solution.scene(this.#solution.length, 1, options);
    return {
      board: this.board,
      die: this.tumble(),
      trail,
      reach,
      focus: cursor,
      marks: [{ kind: "ring", at: cursor }],
    };
  }

  caption(): Caption {
    return [words.peek().chosen(cursor, squareAt(this.board, cursor)), words.peek().howToEdit];
  }

  longest(): Caption[] {
    const corner = { row: this.board.rows, column: this.board.columns };
    return [[words.peek().chosen(corner, 0), words.peek().howToEdit, "……"]];
  }

  press({ key }: Key, remote: Remote): boolean {
    const way = ARROW_KEYS[key];
    const action = /^[0-6]$/.test(key) ? (key as Action) : KEYS[key];
    if (way) this.tap(beside(cursor, way), remote);
    else if (action) apply(action);
    return Boolean(way ?? action);
  }

  tap(square: Position, remote: Remote): void {
    if (isOn(this.board, square)) cursor = square;
    remote.show();
  }
}
