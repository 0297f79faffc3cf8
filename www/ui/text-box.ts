// CodeMirror on a draft. It is a chunk of its own, so that nothing else waits for it.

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
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { signal } from "@preact/signals";
import { scrollWithin } from "../common/dom";
import { clamp, type Span } from "../common/numbers";
import type { Draft } from "../store/document";
import { difference } from "../store/text";

/** A change that the visitor makes in a box. */
export interface Edit {
  /** The whole text after it. */
  text: string;
  /** Where it begins. */
  at: number;
  /** What it puts in, if that is pasted, dropped, or entered all at once by a phone's keyboard. */
  pasted: string | undefined;
  /** How much of the text it takes the place of. */
  replaces: "nothing" | "part" | "all";
}

export interface Settings {
  id: string;
  label: string;
  hint: string;
  faults?: Span[];
  /** Lines that are tinted, from 0. */
  tinted?: Span | undefined;
  wraps?: boolean;
  /** Called with the caret's line, from 0. `offset` is given only if nothing was edited or selected. */
  onMove?(line: number, offset: number | undefined): void;
  /** Returns false to drop an edit: it is refused, or the caller has handled it. */
  allows(edit: Edit): boolean;
  onEdit(edit: Edit): void;
}

const SEVERAL_LINES = /\S[^\S\n]*\n\s*\S/;

/** Lines that are pasted right after END begin a new line. Otherwise END would become a part of the next maze's name. */
const afterEnd = EditorState.transactionFilter.of((change) => {
  const { from } = change.startState.selection.main;
  const line = change.startState.doc.lineAt(from);
  const isAfterEnd = change.docChanged && from === line.to && /^\s*END$/i.test(line.text);
  const isGlued = isAfterEnd && /^[^\n]+\n/.test(editOf(change).pasted ?? "");
  return isGlued ? [change, { changes: { from, insert: "\n" }, sequential: true }] : change;
});

const settingsSlot = new Compartment();

export class TextBox {
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly #view: EditorView;
  #draft: Draft | undefined;
  #settings: Settings | undefined;
  /** A cache of the view's text, which is slow to build. */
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
    if (isOther || !draft.editor) {
      const extensions = [
        history(),
        afterEnd,
        lineNumbers(),
        keymap.of([...standardKeymap, ...historyKeymap]),
        settingsSlot.of([]),
      ];
      // After another tab's edit the history starts anew, but the caret keeps its place.
      const { state } = this.#view;
      const anchor = isOther
        ? text.length
        : state.changes(difference(this.#text, text)).mapPos(state.selection.main.head);
      this.#view.setState(draft.editor ?? EditorState.create({ doc: text, selection: { anchor }, extensions }));
      if (isOther) this.#view.scrollDOM.scrollTo(0, 0);
      this.#text = this.#view.state.doc.toString();
    }
    if (text !== this.#text) {
      const changes = this.#view.state.changes(difference(this.#text, text));
      // Drops the selection, so that the next key does not replace the new text.
      const { empty, from } = this.#view.state.selection.main;
      const selection = empty ? undefined : { anchor: changes.mapPos(from) };
      const grouping = draft.isTyping ? { userEvent: "input.type" } : { annotations: isolateHistory.of("full") };
      this.#view.dispatch({ changes, selection, ...grouping });
      draft.isTyping = false;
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
  moveTo(line: number, side: "from" | "to" = "from"): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({ selection: { anchor: doc.line(clamp(line + 1, 1, doc.lines))[side] } });
    this.scrollTo(doc.line(clamp(line - 2, 1, doc.lines)).from);
  }

  /** Scrolls the box and not the page. Does nothing while the box has the focus. */
  scrollTo(offset: number): void {
    if (!this.#view.hasFocus) this.#view.scrollDOM.scrollTop = this.#view.lineBlockAt(offset).top;
  }

  /** Scrolls the box and not the page, until a line and its neighbours show. `line` counts from 0. */
  keepInView(line: number): void {
    const { doc } = this.#view.state;
    const { top, height } = this.#view.lineBlockAt(doc.line(clamp(line + 1, 1, doc.lines)).from);
    scrollWithin(this.#view.scrollDOM, top - height, 4 * height);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #apply(transactions: readonly Transaction[]): void {
    const change = transactions.find(({ docChanged }) => docChanged);
    const edit = change && editOf(change);
    const isOwn = edit && edit.text !== this.#draft?.text.peek();
    if (isOwn && !this.#settings?.allows(edit)) return;

    this.#view.update(transactions);
    const { state } = this.#view;
    if (this.#draft) this.#draft.editor = state;
    this.canUndo.value = undoDepth(state) > 0;
    this.canRedo.value = redoDepth(state) > 0;
    if (edit) this.#text = edit.text;
    if (isOwn) this.#settings?.onEdit(edit);
    const { head, empty } = state.selection.main;
    if (transactions.some(({ selection }) => selection))
      this.#settings?.onMove?.(state.doc.lineAt(head).number - 1, empty && !edit ? head : undefined);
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

function editOf(change: Transaction): Edit {
  const before = change.startState.doc;
  let [at, removed, inserted] = [0, "", ""];
  change.changes.iterChanges((from, to, _from, _to, text) => {
    inserted = text.toString();
    removed += before.sliceString(from, to);
    at = from + Math.max(0, inserted.search(/\S/));
  });
  const isWhole = removed.length === before.length;
  const isPaste =
    change.isUserEvent("input.paste") ||
    change.isUserEvent("input.drop") ||
    (change.isUserEvent("input") && SEVERAL_LINES.test(inserted));
  return {
    text: change.newDoc.toString(),
    at,
    pasted: isPaste && inserted.trim() ? inserted : undefined,
    replaces: isWhole ? "all" : removed ? "part" : "nothing",
  };
}
