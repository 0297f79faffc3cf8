// The Create tab's board: a mode of the player that only the page has.

import { effect, type ReadonlySignal } from "@preact/signals";
import { clamp } from "../../common/numbers";
import { type Board, followPath, type Position } from "../../engine";
import { beside, isOn, squareAt } from "../../engine/grid";
import { type Action, edit } from "../../engine/tools";
import type { Options } from "../../figure/options";
import type { PageWords } from "../../locales/page";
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
} from "../../player";
import { undoKey } from "../../shell/keys";
import type { Page } from "../../shell/shell";
import type { TextBox } from "../../ui/text-box";

const KEYS: Record<string, Action> = {
  "*": "-1",
  "-": "-1",
  w: "-1",
  Delete: "0",
  Backspace: "0",
  s: "start",
  t: "spin",
};

/** What outlasts an edit. Each edit makes a new mode. */
export class Editing {
  cursor: Position = { row: 1, column: 1 };
  readonly words: ReadonlySignal<PageWords>;
  /** The board's edits are in the undo history of the box. */
  readonly box: ReadonlySignal<TextBox | undefined>;
  readonly #page: Page;

  constructor(page: Page, words: ReadonlySignal<PageWords>, box: ReadonlySignal<TextBox | undefined>) {
    this.#page = page;
    this.words = words;
    this.box = box;
    effect(() => {
      if (page.route.tab.value !== "create") return;
      return page.viewer.useMode((board, options) => new Editor(board, options, this));
    });
  }

  apply(action: Action): void {
    const { route, library } = this.#page;
    const { mazes, index } = route.mazes.value;
    const edited = edit(mazes.text.value, index.value, action, this.cursor.row, this.cursor.column);
    if (edited === undefined || edited === mazes.text.value) return;
    if (action === "add-row") this.cursor = beside(this.cursor, "down");
    if (action === "add-column") this.cursor = beside(this.cursor, "right");
    library.edit(mazes, edited);
  }
}

/** A walk of no rolls, with a ring on the chosen square. With a trail, it shows the whole solution. */
class Editor extends Watch {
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
    return { board: this.board, die: this.tumble(0), trail, reach, focus, marks: [{ kind: "ring", at: focus }] };
  }

  override caption(): Caption {
    const { cursor, words } = this.#editing;
    return [words.peek().chosen(cursor, squareAt(this.board, cursor)), words.peek().howToEdit];
  }

  override longest(): Caption[] {
    const said = this.#editing.words.peek();
    return [[said.chosen({ row: this.board.rows, column: this.board.columns }, 0), said.howToEdit, "……"]];
  }

  override readonly press = (pressed: Key, controls: Controls): boolean => {
    const { key } = pressed;
    const way = ARROW_KEYS[key];
    const undoes = undoKey(pressed);
    const action = /^[0-6]$/.test(key) ? (key as Action) : KEYS[key];
    if (way) this.tap(beside(this.#editing.cursor, way), controls);
    else if (undoes) this.#editing.box.value?.[undoes]();
    else if (action) this.#editing.apply(action);
    return Boolean(way ?? undoes ?? action);
  };

  tap(square: Position, controls: Controls): void {
    if (isOn(this.board, square)) this.#editing.cursor = square;
    controls.startEffect();
  }
}
