// Reads and writes a document's keys in storage.

import { type Document, MazeDocument, PostDocument } from "./document";
import { CONTENT_FIELDS, type Contents, FIELDS, keyOf, type Store, type Stores } from "./storage";

/** In storage, the id of a post ends in this. */
const POST_ENDING = "_post";

export const EMPTY: Contents = { text: "", answer: "", name: "", lang: "" };

export function isSame(one: Contents | undefined, other: Contents | undefined): boolean {
  return CONTENT_FIELDS.every((field) => one?.[field] === other?.[field]);
}

export class DocumentStore {
  readonly #stores: Stores;
  readonly #sample: string;
  #lastMade = 0;

  constructor(stores: Stores, sample: string) {
    this.#stores = stores;
    this.#sample = sample;
  }

  ids(): string[] {
    const { lasting } = this.#stores;
    const ids = lasting.keys().flatMap((key) => /^text:(\w+)$/.exec(key)?.[1] ?? []);
    return lasting.get("text") || lasting.get("answer") ? [...ids, ""] : ids;
  }

  /** Ids sort by age, and two tabs never draw the same. */
  newId(kind: Document["kind"]): string {
    this.#lastMade = Math.max(Date.now(), this.#lastMade + 1);
    return this.#lastMade.toString(36) + Math.random().toString(36).slice(2, 6) + (kind === "post" ? POST_ENDING : "");
  }

  /** A document of the kind that its id says, on the maze that was chosen last. */
  open(id: string, contents: Contents, firstIndex = 0): Document {
    if (id.endsWith(POST_ENDING)) return new PostDocument(id, contents);
    const document = new MazeDocument(id, contents);
    document.wanted.value = Math.max(0, Math.trunc(Number(this.#stores.recall(keyOf("index", id)) ?? firstIndex))) || 0;
    return document;
  }

  read(id: string): Contents | undefined {
    const [text, answer, name, lang] = CONTENT_FIELDS.map((field) => this.#stores.lasting.get(keyOf(field, id)));
    // The first release could store an answer to the sample, and no text.
    if (typeof text !== "string" && !(answer && !id)) return;
    return { text: text ?? this.#sample, answer: answer ?? "", name: name ?? "", lang: lang ?? "" };
  }

  /** Writes what differs from `before`, and stops at the first field that does not fit. Says whether all did. */
  write(id: string, contents: Contents, before: Contents | undefined): boolean {
    return CONTENT_FIELDS.every(
      (field) =>
        contents[field] === (before ?? { ...EMPTY, text: undefined })[field] ||
        this.#stores.lasting.set(keyOf(field, id), contents[field]),
    );
  }

  /** When it was deleted, in milliseconds; 0 if it is not. */
  deletedAt(id: string): number {
    return Number(this.#stores.lasting.get(keyOf("deleted", id)));
  }

  /** Says whether there was room for the mark. */
  markDeleted(id: string, time: number): boolean {
    return this.#stores.lasting.set(keyOf("deleted", id), `${time}`);
  }

  unmark(id: string): void {
    this.#stores.lasting.remove(keyOf("deleted", id));
  }

  erase(id: string): void {
    for (const field of FIELDS) {
      this.#stores.lasting.remove(keyOf(field, id));
      this.#stores.session.remove(keyOf(field, id));
    }
  }

  saveIndex({ id, wanted }: MazeDocument): void {
    const { lasting, session } = this.#stores;
    // A link's id means nothing to another tab.
    const stores: Store[] = id.peek().startsWith("link:") ? [session] : [session, lasting];
    for (const store of stores) store.set(keyOf("index", id.peek()), `${wanted.peek()}`);
  }
}
