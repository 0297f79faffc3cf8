import type { EditorState } from "@codemirror/state";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { read } from "../../engine";
import { textOf } from "../../engine/grid";
import type { Contents } from "./storage";
import { asTyped } from "./text";

/** In bytes. The tutorial has about 10,000. */
export const POST_LIMIT = 1 << 20;
const LONGEST_TITLE = 40;

export type Document = MazeDocument | PostDocument;

/** A text of a document that can be edited. Only the `Library` changes it. */
export class Draft {
  readonly document: Document;
  readonly field: "text" | "answer";
  /** As a box shows it. */
  readonly text: ReadonlySignal<string>;
  /** Its selection and undo history, once it has been in a box. */
  editor: EditorState | undefined;
  /** Whether its last change from outside the box was a key typed in another field. Undo takes such keys back together. */
  isTyping = false;

  constructor(document: Document, field: Draft["field"]) {
    const saved = computed(() => document.contents.value[field]);
    this.document = document;
    this.field = field;
    this.text = computed(() => asTyped(saved.value));
  }
}

abstract class BaseDocument {
  /** It changes when an example or a link is first edited, and when two tabs have edited the same document. */
  readonly id: Signal<string>;
  readonly contents: Signal<Contents>;
  readonly isUnsaved = signal(false);
  /** The id of an example or a link has a colon. */
  readonly isOwn = computed(() => !this.id.value.includes(":"));

  constructor(id: string, contents: Contents) {
    this.id = signal(id);
    this.contents = signal(contents);
  }
}

/** Some mazes, and a program's output for them. */
export class MazeDocument extends BaseDocument {
  readonly kind = "mazes";
  readonly mazes: Draft = new Draft(this, "text");
  readonly answer: Draft = new Draft(this, "answer");
  readonly drafts = [this.mazes, this.answer];
  /** From 0. It may lie beyond a fault in the text, and counts again when that is mended. */
  readonly wanted = signal(0);

  readonly #reading = computed(() => read(this.mazes.text.value, this.wanted.value));
  readonly count = computed(() => this.#reading.value.count);
  readonly index = computed(() => Math.max(0, Math.min(this.wanted.value, this.count.value - 1)));
  readonly board = computed(() => this.#reading.value.board ?? undefined);
  /** The chosen maze, as the judge's text. */
  readonly maze = computed(() => this.board.value && textOf(this.board.value));
  /** An empty text has none. */
  readonly fault = computed(() => (/\S/.test(this.mazes.text.value) && this.#reading.value.fault) || undefined);
  readonly title = computed(() => titleOf(read(this.mazes.text.value).board?.name ?? this.mazes.text.value));
}

export class PostDocument extends BaseDocument {
  readonly kind = "post";
  readonly markdown: Draft = new Draft(this, "text");
  readonly drafts = [this.markdown];
  readonly title = computed(() => {
    const text = this.markdown.text.value;
    const [, given] = /^title *[:=] *["']?([^"'\n]+)/m.exec(text.slice(0, 2000)) ?? /^#+ +(.+)/m.exec(text) ?? [];
    return titleOf(given ?? text);
  });
}

/** The beginning of the first line. */
function titleOf(text: string): string {
  return [...(/\S.{0,200}/u.exec(text)?.[0] ?? "")].slice(0, LONGEST_TITLE).join("");
}
