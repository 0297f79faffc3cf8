// The visitor's documents. One rule keeps their work: whatever takes a text out of sight, other than their own typing,
// goes through `remove` or `#keepCopy`, and so first puts it among the deleted documents, which can be put back.

import { batch, signal } from "@preact/signals-core";
import type { Document, Draft, MazeDocument, PostDocument } from "./document";
import { DocumentStore, EMPTY, isSame } from "./document-store";
import type { Contents, Stores } from "./storage";
import { asSaved } from "./text";

export const SAMPLE = "example:statement";
export const BLANK = "example:blank";
export const NEW_POST = "example:new_post";
/** The sample opens on its second maze, which has the longest solution. */
const SAMPLE_INDEX = 1;
export const MOST_DELETED = 50;

type DocumentOf<Kind> = Kind extends "post" ? PostDocument : MazeDocument;

/** What this tab knows of a document of the visitor's. */
interface Entry {
  /** What storage held when this tab last read or wrote it. */
  stored: Contents | undefined;
  isEditedHere: boolean;
  /** In milliseconds; 0 if it is not deleted. */
  deletedAt: number;
}

export class Library {
  /** Newest first: `own` by creation, and `deleted` by deletion. */
  readonly own = signal<Document[]>([]);
  readonly deleted = signal<Document[]>([]);
  /** The last document that became two, because another tab had changed it too. */
  readonly split = signal<Document | undefined>(undefined);
  /** The text of an example, by its name. Only the sample is known at first. `examples.ts` brings the others when it has loaded. */
  example: (name: string) => Partial<Contents> | undefined;
  readonly #store: DocumentStore;
  readonly #entries = new Map<Document, Entry>();

  constructor(stores: Stores, sample: string) {
    this.#store = new DocumentStore(stores, sample);
    this.example = (name) => (name === "statement" ? { text: sample } : undefined);
    this.refresh();
  }

  find(id: string): Document | undefined {
    if (id.startsWith("example:")) return this.open(id, this.example(id.replace("example:", "")) ?? {});
    return this.own.peek().find((document) => document.id.peek() === id);
  }

  /** What is shown when nothing else is asked for. */
  first<Kind extends Document["kind"]>(kind: Kind): DocumentOf<Kind> {
    const newest = this.own.peek().find((document) => document.kind === kind);
    return (newest ?? this.find(kind === "post" ? NEW_POST : SAMPLE)) as DocumentOf<Kind>;
  }

  /** An example or a link. It becomes the visitor's own, as a new document, at its first edit. */
  open(id: string, contents: Partial<Contents>): Document {
    return this.#store.open(id, { ...EMPTY, ...contents }, id === SAMPLE ? SAMPLE_INDEX : 0);
  }

  add<Kind extends Document["kind"]>(kind: Kind, contents: Partial<Contents>): DocumentOf<Kind> {
    const document = this.#store.open(this.#store.newId(kind), { ...EMPTY, ...contents });
    this.#entries.set(document, { stored: undefined, isEditedHere: true, deletedAt: 0 });
    this.#save(document);
    this.refresh();
    return document as DocumentOf<Kind>;
  }

  choose(document: MazeDocument, index: number): void {
    document.wanted.value = index;
    this.#store.saveIndex(document);
  }

  /** The visitor's own typing, or a change as small. */
  edit({ document, field }: Draft, text: string): void {
    this.change(document, { [field]: asSaved(text, document.contents.peek()[field]) });
  }

  /** A change that removes all of a text, or several of its lines. */
  replace(draft: Draft, text: string): void {
    const { document } = draft;
    const losesText = document.isOwn.peek() && /\S/.test(draft.text.peek()) && text !== draft.text.peek();
    batch(() => {
      // If a copy does not fit, the old text stays under its id, and the edited document gets a new id.
      if (losesText && !this.#keepCopy(document)) this.#giveNewId(document);
      this.edit(draft, text);
      this.#dropOldest();
    });
  }

  change(document: Document, changes: Partial<Contents>): void {
    const contents = { ...document.contents.peek(), ...changes };
    if (isSame(contents, document.contents.peek())) return;
    batch(() => {
      document.contents.value = contents;
      this.restore(document);
    });
  }

  /** Moves it to the deleted documents. False, with nothing changed, if storage has no room to record that. */
  remove(document: Document): boolean {
    this.refresh();
    const entry = this.#entries.get(document);
    if (entry && !this.#markDeleted(document) && entry.stored) return false;
    if (entry) entry.deletedAt = Date.now();
    this.#dropOldest();
    return true;
  }

  /** Makes it one of the visitor's documents, and saves it, but never over what another tab has written. */
  restore(document: Document): void {
    const before = this.#entries.get(document);
    const isChangedElsewhere = before && !isSame(before.stored, this.#store.read(document.id.peek()));
    if (isChangedElsewhere) this.split.value = document;
    const entry = before && !isChangedElsewhere ? before : this.#giveNewId(document);
    const isListed = entry === before && !entry.deletedAt;
    Object.assign(entry, { isEditedHere: true, deletedAt: 0 });
    this.#store.unmark(document.id.peek());
    this.#save(document);
    if (!isListed) this.refresh();
  }

  /** Erases for good, only when the visitor asks. Documents that did not fit in storage are then saved. */
  erase(documents: Document[]): void {
    for (const document of documents) {
      // Another tab may have put it back since.
      const { deletedAt, stored } = this.#entries.get(document) ?? {};
      const id = document.id.peek();
      const isAsKnown =
        isSame(stored, this.#store.read(id)) && Boolean(deletedAt) === Boolean(this.#store.deletedAt(id));
      if (isAsKnown) this.#store.erase(id);
      this.#entries.delete(document);
    }
    this.refresh();
    for (const unsaved of this.own.peek().filter(({ isUnsaved }) => isUnsaved.peek())) this.#save(unsaved);
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    batch(() => {
      for (const [document, entry] of [...this.#entries]) this.#follow(document, entry);
      const known = new Set([...this.#entries.keys()].map(({ id }) => id.peek()));
      for (const id of this.#store.ids().filter((id) => !known.has(id))) {
        const stored = this.#store.read(id);
        const entry = { stored, isEditedHere: false, deletedAt: this.#store.deletedAt(id) };
        if (stored) this.#entries.set(this.#store.open(id, stored), entry);
      }
      const all = [...this.#entries.keys()].sort((a, b) => (a.id.peek() < b.id.peek() ? 1 : -1));
      this.own.value = all.filter((document) => !this.deletedAt(document));
      this.deleted.value = all
        .filter((document) => this.deletedAt(document))
        .sort((a, b) => this.deletedAt(b) - this.deletedAt(a));
    });
  }

  deletedAt(document: Document): number {
    return this.#entries.get(document)?.deletedAt ?? 0;
  }

  #follow(document: Document, entry: Entry): void {
    const now = this.#store.read(document.id.peek());
    if (now) entry.deletedAt = this.#store.deletedAt(document.id.peek());
    if (isSame(now, entry.stored)) return;
    // Another tab has changed it. Our own edits are copied first, or else kept under a new id.
    if (document.isUnsaved.peek() || (now && entry.isEditedHere && !this.#keepCopy(document))) {
      this.split.value = document;
      this.#giveNewId(document);
      this.#save(document);
    } else if (now) {
      Object.assign(entry, { stored: now, isEditedHere: false });
      document.contents.value = now;
      // Undo in this tab must not take back what was typed in another.
      for (const draft of document.drafts) draft.editor = undefined;
    } else this.#entries.delete(document);
  }

  /** Puts a copy among the deleted documents. Says whether storage had room for it. */
  #keepCopy(document: Document): boolean {
    const contents = document.contents.peek();
    const copy = this.#store.open(this.#store.newId(document.kind), contents);
    const entry: Entry = { stored: undefined, isEditedHere: false, deletedAt: Date.now() };
    this.#entries.set(copy, entry);
    // The mark comes first, so that no other tab ever lists the copy as a document of its own.
    if (this.#markDeleted(copy) && this.#save(copy)) {
      const twins = this.deleted
        .peek()
        .filter(
          (other) => other !== document && other.kind === document.kind && isSame(other.contents.peek(), contents),
        );
      for (const twin of twins) this.#forget(twin);
      return true;
    }
    this.#store.erase(copy.id.peek());
    entry.stored = undefined;
    copy.isUnsaved.value = true;
    // What was never saved can still be put back for as long as this tab lasts.
    if (!document.isUnsaved.peek()) this.#entries.delete(copy);
    return false;
  }

  #forget(document: Document): void {
    if (this.#store.deletedAt(document.id.peek())) this.#store.erase(document.id.peek());
    this.#entries.delete(document);
  }

  #dropOldest(): void {
    this.refresh();
    for (const old of this.deleted.peek().slice(MOST_DELETED)) this.#forget(old);
    this.refresh();
  }

  #markDeleted(document: Document): boolean {
    return this.#store.markDeleted(document.id.peek(), Date.now());
  }

  /** Whatever is stored under the old id stays there, as another document. */
  #giveNewId(document: Document): Entry {
    const entry = { stored: undefined, isEditedHere: true, deletedAt: 0 };
    document.id.value = this.#store.newId(document.kind);
    this.#entries.set(document, entry);
    if (document.kind === "mazes") this.#store.saveIndex(document);
    return entry;
  }

  #save(document: Document): boolean {
    const entry = this.#entries.get(document) as Entry;
    const id = document.id.peek();
    const contents = document.contents.peek();
    const isSaved = this.#store.write(id, contents, entry.stored);
    entry.stored = isSaved ? contents : this.#store.read(id);
    document.isUnsaved.value = !isSaved;
    return isSaved;
  }
}
