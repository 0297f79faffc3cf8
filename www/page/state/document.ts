import type { EditorState } from "@codemirror/state";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { mazeText, read } from "../../engine";

/** The reader's rolls in one maze, as the options of play mode. */
export interface Game {
  path: string;
  step: string;
}

export interface Contents {
  text: string;
  answer: string;
  index: number;
  /** By the fingerprint of the maze. */
  games: Record<string, Game>;
}

/** A text that can be edited. */
export interface Draft {
  readonly text: Signal<string>;
  /** Its selection and undo history, once it has been in a box. */
  editor?: EditorState;
}

/** Hears what the visitor changes in a document. */
export interface Keeper {
  edited(document: MazeDocument): void;
  chose(document: MazeDocument): void;
  played(document: MazeDocument, games: Contents["games"]): void;
}

/** The title is read from so many characters. */
const OPENING = 20_000;
const LONGEST_TITLE = 40;

/** Some mazes, and all that the visitor has done with them. */
export class MazeDocument {
  /** It changes when an example or a link becomes the visitor's own, and when two tabs part ways. */
  readonly id: Signal<string>;
  readonly mazes: Draft;
  readonly answer: Draft;
  readonly isUnsaved = signal(false);
  /** From 0. It may lie beyond a fault in the text, and counts again when that is mended. */
  readonly #wanted: Signal<number>;
  readonly #games: Contents["games"];
  readonly #keeper: Keeper;

  /** The visitor's own documents have ids of letters and digits. */
  readonly isOwn = computed(() => !this.id.value.includes(":"));
  readonly reading = computed(() => read(this.mazes.text.value, this.#wanted.value));
  readonly index = computed(() => Math.max(0, Math.min(this.#wanted.value, this.reading.value.count - 1)));
  /** The chosen maze, as the judge's text. */
  readonly maze = computed(() => {
    const { board } = this.reading.value;
    return board ? mazeText(board.name, board.numbers) : undefined;
  });
  /** An empty text has none. */
  readonly fault = computed(() => (/\S/.test(this.mazes.text.value) && this.reading.value.fault) || undefined);
  readonly title = computed(() => {
    const opening = this.mazes.text.value.slice(0, OPENING);
    const title = read(opening).board?.name ?? /\S.*/.exec(opening)?.[0] ?? "";
    return [...title].slice(0, LONGEST_TITLE).join("");
  });

  constructor(id: string, { text, answer, index, games }: Contents, keeper: Keeper) {
    this.id = signal(id);
    this.mazes = { text: signal(asTyped(text)) };
    this.answer = { text: signal(asTyped(answer)) };
    this.#wanted = signal(index);
    this.#games = games;
    this.#keeper = keeper;
  }

  get contents(): Contents {
    return {
      text: this.mazes.text.peek(),
      answer: this.answer.text.peek(),
      index: this.#wanted.peek(),
      games: this.#games,
    };
  }

  get game(): Game | undefined {
    return this.#games[fingerprint(this.maze.peek())];
  }

  write(draft: Draft, text: string): void {
    const typed = asTyped(text);
    if (typed === draft.text.peek()) return;
    batch(() => {
      draft.text.value = typed;
      this.#keeper.edited(this);
    });
  }

  choose(index: number): void {
    this.#wanted.value = index;
    this.#keeper.chose(this);
  }

  play(game: Game): void {
    if (game.path === this.game?.path && game.step === this.game.step) return;
    const played = { [fingerprint(this.maze.peek())]: game };
    Object.assign(this.#games, played);
    this.#keeper.played(this, played);
  }

  /** The number of the maze that stands on, or next after, the line at `offset`. */
  mazeAt(offset: number): number {
    const before = this.mazes.text.peek().slice(0, offset);
    return read(before.slice(0, before.lastIndexOf("\n") + 1)).count;
  }
}

/** A box has only this line end, and places in the text must be places in the box. */
function asTyped(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A game stays with its maze, wherever that moves in the text. */
function fingerprint(maze = ""): string {
  let hash = 0;
  for (let at = 0; at < maze.length; at++) hash = (Math.imul(hash, 31) + maze.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}
