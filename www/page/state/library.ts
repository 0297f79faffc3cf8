// The visitor's documents, and where they are kept. Nothing replaces, everything adds.

import { signal } from "@preact/signals";
import { type Contents, type Keeper, MazeDocument } from "./document";
import { type Field, keyOf, type Store, type Stores } from "./storage";

export const SAMPLE = "example:statement";
export const BLANK = "example:blank";
/** The sample opens on its most telling maze. */
const SAMPLE_INDEX = 1;

const FIELDS: Field[] = ["text", "answer", "index", "games"];

/** A document's texts as this tab last read or wrote them. */
interface Stored {
  text: string | null;
  answer: string | null;
  isEditedHere?: boolean;
}

export class Library {
  /** Newest first. */
  readonly own = signal<MazeDocument[]>([]);
  /** These can be put back for as long as the page is open. */
  readonly deleted = signal<MazeDocument[]>([]);
  readonly #stores: Stores;
  readonly #examples: Record<string, string>;
  readonly #stored = new WeakMap<MazeDocument, Stored>();
  readonly #keeper: Keeper = {
    edited: (document) => this.#keepEdit(document),
    chose: (document) => this.#saveIndex(document),
    played: (document, games) => this.#saveGames(document, games),
  };
  #lastMade = 0;
  #generated: MazeDocument | undefined;

  /** `examples` are texts by name, and one of them is `statement`. */
  constructor(stores: Stores, examples: Record<string, string>) {
    this.#stores = stores;
    this.#examples = { ...examples, blank: "" };
    this.refresh();
  }

  find(id: string): MazeDocument | undefined {
    const example = Object.entries(this.#examples).find(([name]) => id === `example:${name}`);
    return example ? this.borrow(id, example[1]) : this.own.peek().find((document) => document.id.peek() === id);
  }

  /** What is shown when nothing else is asked for. */
  first(): MazeDocument {
    return this.own.peek()[0] ?? this.borrow(SAMPLE, this.#examples.statement ?? "");
  }

  /** An example or a link. It becomes the visitor's own, as a new document, at the first edit. */
  borrow(id: string, text: string): MazeDocument {
    return this.#open(id, text, "", id === SAMPLE ? SAMPLE_INDEX : 0);
  }

  add(text: string, answer = ""): MazeDocument {
    const document = this.#open("new:", text, answer, 0);
    this.#keepAsNew(document);
    return document;
  }

  /** The last generated maze gives way, if it is still `shown` and untouched. */
  addGenerated(text: string, shown: MazeDocument): MazeDocument {
    if (shown === this.#generated && !shown.game && !this.#isChangedElsewhere(shown)) this.#drop(shown);
    this.#generated = this.add(text);
    return this.#generated;
  }

  remove(document: MazeDocument): void {
    this.#drop(document);
    this.deleted.value = [document, ...this.deleted.peek()];
  }

  restore(document: MazeDocument): void {
    if (this.deleted.peek().includes(document)) this.#keepAsNew(document);
  }

  #drop(document: MazeDocument): void {
    const { lasting, session } = this.#stores;
    // Another tab's version is not what the visitor asked to delete.
    for (const field of this.#isChangedElsewhere(document) ? [] : FIELDS) {
      lasting.remove(keyOf(field, document.id.peek()));
      session.remove(keyOf(field, document.id.peek()));
    }
    this.own.value = this.own.peek().filter((other) => other !== document);
    this.refresh();
    for (const unsaved of this.own.peek().filter(({ isUnsaved }) => isUnsaved.peek())) this.#save(unsaved);
  }

  /** Takes in what other tabs have stored. Their change to a document that is in use here makes two of it. */
  refresh(shown?: MazeDocument): void {
    const changed = this.own.peek().filter((document) => this.#isChangedElsewhere(document));
    const isWorthKeeping = (document: MazeDocument): boolean =>
      document.isUnsaved.peek() || Boolean(this.#stored.get(document)?.isEditedHere && !this.#isDeleted(document));
    for (const document of changed.filter(isWorthKeeping)) this.#rename(document);
    const held = this.own.peek().filter((document) => document === shown || !this.#isChangedElsewhere(document));
    const unknown = this.#storedIds().filter((id) => !held.some((document) => document.id.peek() === id));
    this.#list([...held, ...unknown.map((id) => this.#load(id))]);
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

  #load(id: string): MazeDocument {
    const stored = this.#read(id);
    // The first release could store an answer to the sample, and no text.
    const document = this.#open(id, stored.text ?? this.#examples.statement ?? "", stored.answer ?? "", 0);
    this.#stored.set(document, stored);
    return document;
  }

  #open(id: string, text: string, answer: string, usualIndex: number): MazeDocument {
    const index = Math.max(0, Math.trunc(Number(this.#stores.recall(keyOf("index", id)) ?? usualIndex))) || 0;
    const { lasting, session } = this.#stores;
    const games = { ...gamesIn(lasting, id), ...gamesIn(session, id) };
    return new MazeDocument(id, { text, answer, index, games }, this.#keeper);
  }

  #keepEdit(document: MazeDocument): void {
    if (document === this.#generated) this.#generated = undefined;
    if (this.own.peek().includes(document) && !this.#isChangedElsewhere(document)) this.#save(document);
    else this.#keepAsNew(document);
    Object.assign(this.#stored.get(document) ?? {}, { isEditedHere: true });
  }

  #keepAsNew(document: MazeDocument): void {
    this.#rename(document);
    this.refresh(document);
  }

  #rename(document: MazeDocument): void {
    this.deleted.value = this.deleted.peek().filter((other) => other !== document);
    // Ids sort by age, and two tabs never draw the same.
    this.#lastMade = Math.max(Date.now(), this.#lastMade + 1);
    document.id.value = this.#lastMade.toString(36) + Math.random().toString(36).slice(2, 6);
    this.#stored.set(document, { text: null, answer: null });
    this.#list([document, ...this.own.peek().filter((other) => other !== document)]);
    this.#save(document);
    this.#saveIndex(document);
    this.#saveGames(document, document.contents.games);
  }

  #list(documents: MazeDocument[]): void {
    this.own.value = documents.sort((a, b) => (a.id.peek() < b.id.peek() ? 1 : -1));
  }

  #isChangedElsewhere(document: MazeDocument): boolean {
    const before = this.#stored.get(document);
    const now = this.#read(document.id.peek());
    return before?.text !== now.text || before.answer !== now.answer;
  }

  #isDeleted(document: MazeDocument): boolean {
    return this.#read(document.id.peek()).text === null;
  }

  #save(document: MazeDocument): void {
    const { contents } = document;
    const stored = this.#stored.get(document) as Stored;
    // An answer is never stored without the text that it answers.
    document.isUnsaved.value = !(["text", "answer"] as const).every((field) => {
      const isKept =
        stored[field] === contents[field] ||
        this.#stores.lasting.set(keyOf(field, document.id.peek()), contents[field]);
      if (isKept) stored[field] = contents[field];
      return isKept;
    });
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

function gamesIn(store: Store, id: string): Contents["games"] {
  try {
    return { ...JSON.parse(store.get(keyOf("games", id)) ?? "{}") };
  } catch {
    return {};
  }
}
