// The visitor's documents, and where they are kept. Nothing replaces, everything adds.

import { batch, signal } from "@preact/signals";
import { type Contents, type DocumentStore, MazeDocument, POST } from "./document";
import { type Field, type Key, keyOf, type Store, type Stores } from "./storage";

export const SAMPLE = "example:statement";
export const BLANK = "example:blank";
export const NEW_POST = `example:new${POST}`;
/** The sample opens on its most telling maze. */
const SAMPLE_INDEX = 1;
/** So many deleted documents stay in storage, unless their room is needed. */
const MOST_DELETED = 20;

const FIELDS: Field[] = ["text", "answer", "index", "games", "deleted"];

/** A document's texts as this tab last read or wrote them. */
interface Stored {
  text: string | null;
  answer: string | null;
  isEditedHere?: boolean;
}

export class Library {
  /** Both are newest first. */
  readonly own = signal<MazeDocument[]>([]);
  readonly deleted = signal<MazeDocument[]>([]);
  readonly #stores: Stores;
  readonly #example: (name: string) => string | undefined;
  readonly #stored = new Map<MazeDocument, Stored>();
  readonly #store: DocumentStore = {
    edited: (document) => this.#saveEdit(document),
    chose: (document) => this.#saveIndex(document),
    played: (document, games) => this.#saveGames(document, games),
  };
  #lastMade = 0;
  #generated: MazeDocument | undefined;

  /** `example` gives a text by its name. One of them is `statement`. */
  constructor(stores: Stores, example: (name: string) => string | undefined) {
    this.#stores = stores;
    this.#example = example;
    this.refresh();
  }

  find(id: string): MazeDocument | undefined {
    const example = id.startsWith("example:") ? this.#example(id.replace("example:", "")) : undefined;
    return example !== undefined
      ? this.open(id, example)
      : this.own.peek().find((document) => document.id.peek() === id);
  }

  /** The mazes, or the post, that are shown when nothing else is asked for. */
  first(isPost = false): MazeDocument {
    const newest = this.own.peek().find((document) => document.isPost === isPost);
    return newest ?? (this.find(isPost ? NEW_POST : SAMPLE) as MazeDocument);
  }

  /** An example or a link becomes the visitor's own, as a new document, at its first edit. */
  open(id: string, text: string, answer = ""): MazeDocument {
    const { lasting, session } = this.#stores;
    const chosen = this.#stores.recall(keyOf("index", id)) ?? (id === SAMPLE ? SAMPLE_INDEX : 0);
    const games = { ...gamesIn(lasting, id), ...gamesIn(session, id) };
    return new MazeDocument(
      id,
      { text, answer, index: Math.max(0, Math.trunc(Number(chosen))) || 0, games },
      this.#store,
    );
  }

  add(text: string, answer = "", isPost = false): MazeDocument {
    const document = this.open(`new:${isPost ? POST : ""}`, text, answer);
    this.#saveAsNew(document);
    this.refresh();
    return document;
  }

  /** The last generated maze gives way, if it is still `shown` and nobody has edited it or rolled in it. */
  addGenerated(text: string, shown: MazeDocument): MazeDocument {
    const isUntouched = !this.#stored.get(shown)?.isEditedHere && !shown.game?.path.includes("),");
    if (shown === this.#generated && isUntouched) this.#erase(shown);
    this.#generated = this.add(text);
    return this.#generated;
  }

  remove(document: MazeDocument): void {
    const isMarked = !this.#isChangedElsewhere(document) && this.#stores.lasting.set(markOf(document), `${Date.now()}`);
    // Where storage is too full even for the mark, the offer of Undo is the only way back.
    if (!isMarked) this.#erase(document);
    this.refresh();
    for (const old of this.deleted.peek().slice(MOST_DELETED)) this.#erase(old);
    for (const unsaved of this.own.peek().filter(({ isUnsaved }) => isUnsaved.peek())) this.#save(unsaved);
    this.refresh();
  }

  restore(document: MazeDocument): void {
    if (this.#isChangedElsewhere(document)) this.#saveAsNew(document);
    this.#stores.lasting.remove(markOf(document));
    this.refresh();
  }

  /** Takes in what other tabs have stored. Their change to a document that was edited here too makes two of it. */
  refresh(): void {
    batch(() => {
      for (const [document, { isEditedHere }] of [...this.#stored]) {
        if (!this.#isChangedElsewhere(document)) continue;
        const now = this.#read(document.id.peek());
        if (document.isUnsaved.peek() || (isEditedHere && now.text !== null)) this.#saveAsNew(document);
        else if (now.text === null && now.answer === null) this.#stored.delete(document);
        else this.#load(document);
      }
      const known = new Set([...this.#stored.keys()].map(({ id }) => id.peek()));
      for (const id of this.#storedIds().filter((id) => !known.has(id))) this.#load(this.open(id, ""));

      const all = [...this.#stored.keys()].sort((a, b) => (a.id.peek() < b.id.peek() ? 1 : -1));
      const deletedAt = (document: MazeDocument): number => Number(this.#stores.lasting.get(markOf(document)));
      this.own.value = all.filter((document) => !deletedAt(document));
      this.deleted.value = all.filter(deletedAt).sort((a, b) => deletedAt(b) - deletedAt(a));
    });
  }

  #storedIds(): string[] {
    const { lasting } = this.#stores;
    const ids = lasting.keys().flatMap((key) => /^text:(\w+)$/.exec(key)?.[1] ?? []);
    return lasting.get("text") || lasting.get("answer") ? [...ids, ""] : ids;
  }

  #read(id: string): Stored {
    const { lasting } = this.#stores;
    return { text: lasting.get(keyOf("text", id)), answer: lasting.get(keyOf("answer", id)) };
  }

  #load(document: MazeDocument): void {
    const stored = this.#read(document.id.peek());
    this.#stored.set(document, stored);
    // The first release could store an answer to the sample, and no text.
    document.follow({ text: stored.text ?? this.#example("statement") ?? "", answer: stored.answer ?? "" });
  }

  #isChangedElsewhere(document: MazeDocument): boolean {
    const before = this.#stored.get(document);
    const now = this.#read(document.id.peek());
    return before?.text !== now.text || before.answer !== now.answer;
  }

  /** Another tab's newer version is not what the visitor asked to delete, and stays. */
  #erase(document: MazeDocument): void {
    for (const field of this.#isChangedElsewhere(document) ? [] : FIELDS) {
      this.#stores.lasting.remove(keyOf(field, document.id.peek()));
      this.#stores.session.remove(keyOf(field, document.id.peek()));
    }
    this.#stored.delete(document);
  }

  #saveEdit(document: MazeDocument): void {
    if (!this.own.peek().includes(document) || this.#isChangedElsewhere(document)) this.restore(document);
    this.#save(document);
    Object.assign(this.#stored.get(document) ?? {}, { isEditedHere: true });
  }

  #saveAsNew(document: MazeDocument): void {
    // Ids sort by age, and two tabs never draw the same.
    this.#lastMade = Math.max(Date.now(), this.#lastMade + 1);
    document.id.value =
      this.#lastMade.toString(36) + Math.random().toString(36).slice(2, 6) + (document.isPost ? POST : "");
    this.#stored.set(document, { text: null, answer: null });
    this.#save(document);
    this.#saveIndex(document);
    this.#saveGames(document, document.contents.games);
  }

  /** Where storage is full, deleted documents make room, the oldest first. */
  #save(document: MazeDocument): void {
    const { contents } = document;
    const stored = this.#stored.get(document) as Stored;
    // An answer is never stored without the text that it answers.
    const write = (): boolean =>
      (["text", "answer"] as const).every((field) => {
        const key = keyOf(field, document.id.peek());
        const isKept = stored[field] === contents[field] || this.#stores.lasting.set(key, contents[field]);
        if (isKept) stored[field] = contents[field];
        return isKept;
      });
    const spare = this.deleted.peek().filter((other) => other !== document);
    while (!write() && spare.length) this.#erase(spare.pop() as MazeDocument);
    document.isUnsaved.value = !write();
  }

  /** A link's id means nothing to another tab. */
  #storesOf(id: string): Store[] {
    const { lasting, session } = this.#stores;
    return id.startsWith("link:") ? [session] : [session, lasting];
  }

  #saveIndex(document: MazeDocument): void {
    const id = document.id.peek();
    for (const store of this.#storesOf(id)) store.set(keyOf("index", id), String(document.contents.index));
  }

  /** Leaves alone what other tabs have played in the other mazes. */
  #saveGames(document: MazeDocument, games: Contents["games"]): void {
    const id = document.id.peek();
    for (const store of Object.keys(games).length ? this.#storesOf(id) : []) {
      if (!store.set(keyOf("games", id), JSON.stringify({ ...gamesIn(store, id), ...games })))
        document.isUnsaved.value = true;
    }
  }
}

function markOf({ id }: MazeDocument): Key {
  return keyOf("deleted", id.peek());
}

function gamesIn(store: Store, id: string): Contents["games"] {
  return store.getObject(keyOf("games", id));
}
