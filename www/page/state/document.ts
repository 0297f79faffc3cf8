import type { EditorState } from "@codemirror/state";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { outlineOf } from "./outline";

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

/** Saves what the visitor changes in a document. */
export interface DocumentStore {
  edited(document: MazeDocument): void;
  chose(document: MazeDocument): void;
  played(document: MazeDocument, games: Contents["games"]): void;
}

/** The id of a post ends in this. The text of any other document holds mazes. */
export const POST = "_post";
/** A post's limits, in bytes and in fences. The tutorial has about 10,000 and 16. */
export const POST_LIMIT = 1 << 20;
export const MOST_FIGURES = 200;

const LONGEST_TITLE = 40;

/** Some mazes or a post, and all that the visitor has done with them. */
export class MazeDocument {
  /** It changes when an example or a link becomes the visitor's own, and when two tabs part ways. */
  readonly id: Signal<string>;
  readonly mazes: Draft;
  readonly answer: Draft;
  readonly isPost: boolean;
  readonly isUnsaved = signal(false);
  /** From 0. It may lie beyond a fault in the text, and counts again when that is mended. */
  readonly #wanted: Signal<number>;
  readonly #games: Contents["games"];
  readonly #store: DocumentStore;

  /** The visitor's own documents have ids of letters and digits. */
  readonly isOwn = computed(() => !this.id.value.includes(":"));
  /** The one reading of the text. */
  readonly outline = computed(() => outlineOf(this.isPost ? "" : this.mazes.text.value));
  readonly count = computed(() => this.outline.value.mazes.length);
  readonly index = computed(() => Math.max(0, Math.min(this.#wanted.value, this.count.value - 1)));
  /** The chosen maze, as the judge's text. */
  readonly maze = computed(() => this.outline.value.mazes[this.index.value]);
  /** An empty text has none. */
  readonly fault = computed(
    () => (!this.isPost && /\S/.test(this.mazes.text.value) && this.outline.value.fault) || undefined,
  );
  readonly title = computed(() => {
    const text = this.outline.value.mazes[0] ?? this.mazes.text.value;
    const heading = this.isPost ? /^(?:#+|title:) +(.{1,200})/mu.exec(text)?.[1] : undefined;
    const title = heading ?? /\S.{0,200}/u.exec(text)?.[0] ?? "";
    return [...title].slice(0, LONGEST_TITLE).join("");
  });

  constructor(id: string, { text, answer, index, games }: Contents, store: DocumentStore) {
    this.id = signal(id);
    this.isPost = id.endsWith(POST);
    this.mazes = { text: signal(asTyped(text)) };
    this.answer = { text: signal(asTyped(answer)) };
    this.#wanted = signal(index);
    this.#games = games;
    this.#store = store;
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

  /** Whether the chosen maze has a game that has not reached home. */
  get isBeingPlayed(): boolean {
    const { path = "", step = "" } = this.game ?? {};
    const [start, ...squares] = path.match(/\(.*?\)/g) ?? [];
    return start !== undefined && squares[Number(step) - 1] !== start;
  }

  write(draft: Draft, text: string): void {
    const typed = asTyped(text);
    if (typed === draft.text.peek()) return;
    batch(() => {
      draft.text.value = typed;
      this.#store.edited(this);
    });
  }

  choose(index: number): void {
    this.#wanted.value = index;
    this.#store.chose(this);
  }

  /** A game names its maze, so it can never be stored under another. */
  play(maze: string, game: Game): void {
    const played = { [fingerprint(maze)]: game };
    Object.assign(this.#games, played);
    this.#store.played(this, played);
  }

  /** Takes the texts that another tab has saved. */
  follow({ text, answer }: Pick<Contents, "text" | "answer">): void {
    this.mazes.text.value = asTyped(text);
    this.answer.text.value = asTyped(answer);
  }
}

/** A box has only this line end, and places in the text must be places in the box. */
export function asTyped(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A game stays with its maze, wherever that moves in the text. */
function fingerprint(maze = ""): string {
  let hash = 0;
  for (let at = 0; at < maze.length; at++) hash = (Math.imul(hash, 31) + maze.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}
