import type { EditorState } from "@codemirror/state";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { read } from "../engine";
import { textOf } from "../engine/grid";
import type { Contents } from "./contents";
import { randomId, type Stored } from "./database";
import { givenTitle } from "./front-matter";
import { asTyped } from "./text";

/** In bytes. The tutorial has about 10,000. */
export const POST_LIMIT = 1 << 20;
export const POST_FILE = /\.(md|markdown|mdx)$/i;
const LONGEST_TITLE = 40;

export const EMPTY: Contents = { text: "", answer: "", name: "", lang: "" };

/** An empty editor means "no output given", so an output that really is empty is stored as one empty line. */
export function asAnswer(output: string): string {
  return output || "\n";
}

export type Document = MazeDocument | PostDocument;

/** A text of a document that can be edited. Only the `Library` changes it. */
export class Draft {
  readonly document: Document;
  readonly field: "text" | "answer";
  /** With the line ends that the editor uses. */
  readonly text: ReadonlySignal<string>;
  /** Its selection and undo history, once it has been in a box. */
  editor: EditorState | undefined;
  /** True if the last change came from a key in another input field. Undo groups such changes. */
  isTyping = false;

  constructor(document: Document, field: Draft["field"]) {
    const saved = computed(() => document.contents.value[field]);
    this.document = document;
    this.field = field;
    this.text = computed(() => asTyped(saved.value));
  }
}

abstract class BaseDocument {
  readonly id: string;
  made: number;
  readonly contents: Signal<Contents>;
  /** When it was deleted, or 0. */
  readonly deleted: Signal<number>;
  /** The id of the example or link that this is. The first edit clears it, and the document becomes the visitor's own. */
  readonly origin: Signal<string | undefined>;
  readonly isOwn = computed(() => !this.origin.value);
  /** Its id in the browser's history and in the settings. */
  readonly routeId = computed(() => this.origin.value ?? this.id);
  readonly pictures = signal<ReadonlyMap<string, Blob>>(new Map());
  /** The pictures that were added or replaced here, until they are stored. */
  readonly changedPictures = new Map<string, Blob>();
  /** True if the browser did not store the latest change, or is slow to do so. */
  readonly isUnsaved = signal(false);

  constructor({ id, made, contents, deleted }: Stored, origin?: string) {
    this.id = id;
    this.made = made;
    this.contents = signal(contents);
    this.deleted = signal(deleted);
    this.origin = signal(origin);
  }
}

export function documentOf(stored: Stored, origin?: string): Document {
  return new (stored.kind === "post" ? PostDocument : MazeDocument)(stored, origin);
}

export type DocumentOf<Kind> = Kind extends "post" ? PostDocument : MazeDocument;

/** A document that is not stored yet. */
export function newDocument<Kind extends Stored["kind"]>(
  kind: Kind,
  contents: Partial<Contents>,
  origin: string,
): DocumentOf<Kind> {
  return documentOf(
    { id: randomId(), kind, contents: { ...EMPTY, ...contents }, made: 0, changed: 0, deleted: 0 },
    origin,
  ) as DocumentOf<Kind>;
}

/** Some mazes, and a program's output for them. */
export class MazeDocument extends BaseDocument {
  readonly kind = "mazes";
  readonly mazes: Draft = new Draft(this, "text");
  readonly answer: Draft = new Draft(this, "answer");
  readonly drafts = [this.mazes, this.answer];
  /** The index that the visitor chose, from 0. While a parse error hides that maze, `index` is smaller. */
  readonly wanted = signal<number | undefined>(undefined);
  readonly figure = computed(() => this.contents.value.figure);

  readonly #reading = computed(() => read(this.mazes.text.value, this.wanted.value));
  readonly count = computed(() => this.#reading.value.count);
  readonly index = computed(() => Math.max(0, Math.min(this.wanted.value ?? 0, this.count.value - 1)));
  readonly board = computed(() => this.#reading.value.board ?? undefined);
  /** The chosen maze, as the judge's text. */
  readonly maze = computed(() => this.board.value && textOf(this.board.value));
  /** The parse error. An empty text has none. */
  readonly fault = computed(() => (/\S/.test(this.mazes.text.value) && this.#reading.value.fault) || undefined);
  readonly title = computed(() => titleOf(read(this.mazes.text.value).board?.name ?? this.mazes.text.value));
}

export class PostDocument extends BaseDocument {
  readonly kind = "post";
  readonly markdown: Draft = new Draft(this, "text");
  readonly drafts = [this.markdown];
  readonly title = computed(() => givenTitle(this.markdown.text.value) ?? titleOf(this.markdown.text.value));
}

/** The beginning of the first line. */
function titleOf(text: string): string {
  return [...(/\S.{0,200}/u.exec(text)?.[0] ?? "")].slice(0, LONGEST_TITLE).join("");
}
