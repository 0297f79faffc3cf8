// The Create tab's board: a mode of the player that only the page has.

import { signal } from "@preact/signals-core";
import { type Action, edit, type Pose, type Position } from "../../engine";
import { type Board, beside, clamp, isOn, type Scene, squareAt } from "../../player/draw/scene";
import type { Caption, Mode, Part, Remote, Setting } from "../../player/modes/mode";
import { ARROW_KEYS } from "../../player/modes/play";
import { Watch } from "../../player/modes/watch";
import { selected } from "../book";
import { change, redo, text, undo } from "../draft";
import { words } from "../language";

const KEYS: Record<string, Action> = {
  "*": "-1",
  "-": "-1",
  w: "-1",
  Delete: "0",
  Backspace: "0",
  s: "start",
  t: "spin",
};

export const showsSolution = signal(false);
/** Each edit makes a new editor, so the chosen square lives outside it. */
let cursor: Position = { row: 1, column: 1 };

export function apply(action: Action): void {
  const edited = edit(text.value, selected.value, action, cursor.row, cursor.column);
  if (edited === undefined || edited === text.value) return;
  if (action === "add-row") cursor = beside(cursor, "down");
  if (action === "add-column") cursor = beside(cursor, "right");
  change(edited);
}

export class Editor implements Mode {
  readonly length = 0;
  readonly pace = 1;
  readonly #board: Board;
  readonly #remote: Remote;
  readonly #solution: Watch;

  constructor(setting: Setting) {
    const { board, remote } = setting;
    this.#board = board;
    this.#remote = remote;
    this.#solution = new Watch(setting);
    cursor = { row: clamp(cursor.row, 1, board.rows), column: clamp(cursor.column, 1, board.columns) };
  }

  pose(): Pose {
    return this.#board.start;
  }

  scene(): Scene {
    const { board, die, net } = this.#solution.scene(0);
    const { trail, reached } = showsSolution.peek()
      ? this.#solution.scene(this.#solution.length)
      : ({} as Partial<Scene>);
    return { board, die, net, trail, reached, focus: cursor, marks: [{ kind: "cursor", at: cursor }] };
  }

  caption(): Caption {
    return [words.peek().chosen(cursor, squareAt(this.#board, cursor)), words.peek().howToEdit];
  }

  longest(): Caption[] {
    return [
      [words.peek().chosen({ row: this.#board.rows, column: this.#board.columns }, 0), words.peek().howToEdit, "……"],
    ];
  }

  parts(): Part[] {
    return [];
  }

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const [way, action] = [ARROW_KEYS[key], /^[0-6]$/.test(key) ? (key as Action) : KEYS[key]];
    if (way) this.tap(beside(cursor, way));
    else if (action) apply(action);
    else if (/^[zy]$/i.test(key)) (shiftKey || key === "y" ? redo : undo)();
    else return false;
    return true;
  }

  tap(square: Position): void {
    if (isOn(this.#board, square)) cursor = square;
    this.#remote.show();
  }
}
