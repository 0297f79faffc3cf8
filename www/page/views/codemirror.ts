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
import type { Span } from "../../common/numbers";
import type { Draft } from "../state/document";

export interface Settings {
  id: string;
  label: string;
  hint: string;
  fault?: Span | undefined;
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
      this.#view.dispatch({ changes: difference(this.#text, text), annotations: isolateHistory.of("full") });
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
    if (!edit) return;
    this.#text = state.doc.toString();
    if (this.#text !== this.#draft?.text.peek()) this.#settings?.edited(this.#text, edit.from);
  }

  #extensions({ id, label, hint, fault }: Settings): Extension {
    const invalid = fault && { "aria-invalid": "true", "aria-describedby": "fault" };
    return [
      EditorView.contentAttributes.of({ id, "aria-label": label, tabindex: "0", ...invalid }),
      placeholder(hint),
      fault ? this.#underline(fault) : [],
    ];
  }

  #underline({ from, to }: Span): Extension {
    const line = Decoration.line({ class: "faulty" }).range(this.#view.state.doc.lineAt(from).from);
    const spot = from < to ? [Decoration.mark({ class: "spot" }).range(from, to)] : [];
    return EditorView.decorations.of(Decoration.set([line, ...spot], true));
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
