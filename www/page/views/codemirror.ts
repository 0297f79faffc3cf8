// CodeMirror on a draft. It is loaded apart, so that the die never waits for it.

import {
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type ChangeSpec, Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { signal } from "@preact/signals";
import { clamp, type Span } from "../../common/numbers";
import type { Draft } from "../state/document";

export interface Settings {
  id: string;
  label: string;
  hint: string;
  faults?: Span[];
  /** Lines that are tinted, from 0. */
  tinted?: Span | undefined;
  wraps?: boolean;
  /** Hears on which line the caret is, from 0. */
  moved?(line: number): void;
  /** Hears the visitor's own changes, and where they begin. */
  edited(text: string, at: number): void;
  /** May deal with a text that is pasted, dropped or put in by a phone's keyboard, in place of the box. */
  takeInsertion?(inserted: string, replaced: Span): boolean;
}

const settingsSlot = new Compartment();

export class TextBox {
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly #view: EditorView;
  #draft: Draft | undefined;
  #settings: Settings | undefined;
  /** The view's text, which is costly to ask for. */
  #text = "";

  constructor(parent: HTMLElement) {
    this.#view = new EditorView({ parent, dispatchTransactions: (transactions) => this.#apply(transactions) });
    this.#view.scrollDOM.tabIndex = -1;
  }

  /** A change that was made elsewhere, such as on the board, enters the undo history too. */
  show(draft: Draft, settings: Settings): void {
    const text = draft.text.peek();
    const isOther = draft !== this.#draft;
    this.#draft = draft;
    this.#settings = settings;
    if (isOther) {
      const extensions = [
        history(),
        lineNumbers(),
        keymap.of([...standardKeymap, ...historyKeymap]),
        settingsSlot.of([]),
      ];
      this.#view.setState(
        draft.editor ?? EditorState.create({ doc: text, selection: { anchor: text.length }, extensions }),
      );
      this.#view.scrollDOM.scrollTo(0, 0);
      this.#text = this.#view.state.doc.toString();
    }
    if (text !== this.#text) {
      const changes = this.#view.state.changes(difference(this.#text, text));
      // What was selected is dealt with, and the next key must not wipe the new text.
      const { empty, from } = this.#view.state.selection.main;
      const selection = empty ? undefined : { anchor: changes.mapPos(from) };
      this.#view.dispatch({ changes, selection, annotations: isolateHistory.of("full") });
    }
    this.#view.dispatch({ effects: settingsSlot.reconfigure(this.#extensions(settings)) });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  /** Scrolls the box, and the page if need be. */
  reveal({ from }: Span): void {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 80, xMargin: 60 }) });
  }

  select(span: Span): void {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: span.from, head: span.to } });
    this.reveal(span);
  }

  /** Puts the caret on a line, from 0, and leaves the focus where it is. */
  moveTo(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(clamp(line + 1, 1, doc.lines));
    this.#view.dispatch({ selection: { anchor: from } });
    this.scrollTo(doc.line(clamp(line - 2, 1, doc.lines)).from);
  }

  /** Scrolls the box alone, unless the visitor is in it. */
  scrollTo(offset: number): void {
    if (!this.#view.hasFocus) this.#view.scrollDOM.scrollTop = this.#view.lineBlockAt(offset).top;
  }

  destroy(): void {
    this.#view.destroy();
  }

  #apply(transactions: readonly Transaction[]): void {
    const change = transactions.find(({ docChanged }) => docChanged);
    const edits: (Span & { text: string })[] = [];
    change?.changes.iterChanges((from, to, _from, _to, text) => edits.push({ from, to, text: text.toString() }));
    const edit = edits.at(-1);
    const isOffered = edit?.text.trim() && change?.isUserEvent("input");
    if (edit && isOffered && this.#settings?.takeInsertion?.(edit.text, edit)) return;

    this.#view.update(transactions);
    const { state } = this.#view;
    if (this.#draft) this.#draft.editor = state;
    this.canUndo.value = undoDepth(state) > 0;
    this.canRedo.value = redoDepth(state) > 0;
    if (edit) this.#text = state.doc.toString();
    if (edit && this.#text !== this.#draft?.text.peek()) this.#settings?.edited(this.#text, edit.from);
    if (transactions.some(({ selection }) => selection))
      this.#settings?.moved?.(state.doc.lineAt(state.selection.main.head).number - 1);
  }

  #extensions({ id, label, hint, faults = [], tinted, wraps }: Settings): Extension {
    const { doc } = this.#view.state;
    const invalid = faults.length > 0 && { "aria-invalid": "true", "aria-describedby": "fault" };
    const marks = faults.flatMap(({ from, to }) => [
      Decoration.line({ class: "faulty" }).range(doc.lineAt(from).from),
      ...(from < to ? [Decoration.mark({ class: "spot" }).range(from, to)] : []),
    ]);
    for (let line = tinted?.from ?? 0; line < Math.min(tinted?.to ?? 0, doc.lines); line++) {
      marks.push(Decoration.line({ class: "tinted" }).range(doc.line(line + 1).from));
    }
    return [
      EditorView.contentAttributes.of({ id, "aria-label": label, tabindex: "0", ...invalid }),
      EditorView.decorations.of(Decoration.set(marks, true)),
      placeholder(hint),
      wraps ? EditorView.lineWrapping : [],
    ];
  }
}

/** The one stretch that differs, so that the box keeps its place. */
function difference(before: string, after: string): ChangeSpec {
  const most = Math.min(before.length, after.length);
  let from = 0;
  let tail = 0;
  while (from < most && before[from] === after[from]) from++;
  while (tail < most - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
