// The visitor's documents as this tab knows them. A change shows at once, and is then written to the database.
// With two tabs the last write wins, and the database keeps the other as a version.

import { batch, computed, signal } from "@preact/signals-core";
import type { Contents, Database, Stored } from "./database";
import { type Document, type DocumentOf, type Draft, documentOf, newDocument } from "./document";
import { asSaved } from "./text";

/** What a browser tab broadcasts after it has written a document. */
export interface Change {
  id: string;
  hasPictures?: boolean;
}

export class Library {
  readonly #all = signal<Document[]>([]);
  /** Newest first: `own` by creation, and `deleted` by deletion. */
  readonly own = computed(() =>
    this.#all.value.filter(({ deleted }) => !deleted.value).sort((a, b) => b.made - a.made),
  );
  readonly deleted = computed(() =>
    this.#all.value.filter(({ deleted }) => deleted.value).sort((a, b) => b.deleted.value - a.deleted.value),
  );
  readonly unsaved = computed(() => this.#all.value.filter(({ unsaved }) => unsaved.value.length));
  readonly database: Database;
  readonly #broadcast: (change: Change) => void;
  /** The latest write of each document, while it is under way. */
  readonly #writes = new Map<Document, Stored>();

  constructor(database: Database, broadcast: (change: Change) => void) {
    this.database = database;
    this.#broadcast = broadcast;
    database.events.addEventListener("close", () =>
      batch(() => {
        for (const { unsaved, pictures } of this.#all.peek()) unsaved.value = ["", ...pictures.peek().keys()];
      }),
    );
  }

  /** The records that are still being written. */
  get unfinished(): Stored[] {
    return [...this.#writes.values()];
  }

  find(id: string): Document | undefined {
    return this.#all.peek().find((document) => document.id === id);
  }

  newest<Kind extends Document["kind"]>(kind: Kind): DocumentOf<Kind> | undefined {
    return this.own.peek().find((document) => document.kind === kind) as DocumentOf<Kind> | undefined;
  }

  /** Applies records from the database, except to documents that have an unsaved change here. */
  async load(reading: Promise<(Stored | undefined)[]>): Promise<void> {
    const records = (await reading.catch(() => [])).flatMap((stored) => stored ?? []);
    const known = new Map(this.#all.peek().map((document) => [document.id, document]));
    batch(() => {
      for (const stored of records) {
        const document = known.get(stored.id);
        if (!document) known.set(stored.id, documentOf(stored));
        else if (!this.#writes.has(document) && !document.unsaved.peek().includes("")) applyStored(document, stored);
      }
      if (known.size > this.#all.peek().length) this.#all.value = [...known.values()];
    });
  }

  loadNewest(): Promise<void> {
    return this.load(Promise.all([this.database.newest("mazes"), this.database.newest("post")]));
  }

  /** Reloads a document that another browser tab has written. */
  async refresh({ id, hasPictures }: Change): Promise<void> {
    const stored = await this.database.get(id).catch(() => undefined);
    const document = this.find(id);
    if (stored) await this.load(Promise.resolve([stored]));
    else if (document?.deleted.peek() && !this.#writes.has(document)) this.#forget([document]);
    if (document && hasPictures) await this.loadPictures(document);
  }

  async loadPictures({ id, pictures, unsaved }: Document): Promise<void> {
    const stored = await this.database.pictures(id).catch(() => []);
    const unstored = [...pictures.peek()].filter(([name]) => unsaved.peek().includes(name));
    pictures.value = new Map([...pictures.peek(), ...stored, ...unstored]);
  }

  add<Kind extends Document["kind"]>(kind: Kind, contents: Partial<Contents>): DocumentOf<Kind> {
    const document = newDocument(kind, contents, "new");
    this.save(document);
    return document;
  }

  edit({ document, field }: Draft, text: string): void {
    const before = document.contents.peek()[field];
    const saved = asSaved(text, before);
    if (saved !== before) this.change(document, { [field]: saved });
  }

  /** Also restores a deleted document. */
  change(document: Document, changes: Partial<Contents>, keepsVersion = false): void {
    batch(() => {
      document.contents.value = { ...document.contents.peek(), ...changes };
      document.deleted.value = 0;
      this.save(document, keepsVersion);
    });
  }

  remove(document: Document): void {
    document.deleted.value = Date.now();
    this.save(document);
  }

  /** Writes a document to the database. An example or a link thereby becomes the visitor's own. */
  save(document: Document, keepsVersion = false): void {
    batch(() => {
      document.made ||= Math.max(Date.now(), ...this.#all.peek().map(({ made }) => made + 1));
      document.origin.value = undefined;
      if (!this.find(document.id)) this.#all.value = [...this.#all.peek(), document];
    });
    const { id, kind, made, contents, deleted } = document;
    const stored: Stored = { id, kind, made, changed: Date.now(), contents: contents.peek(), deleted: deleted.peek() };
    const write = this.#report(document, "", this.database.save(stored, keepsVersion));
    this.#writes.set(document, stored);
    void write.then(() => this.#writes.get(document) === stored && this.#writes.delete(document));
  }

  addPicture(document: Document, name: string, picture: Blob): void {
    if (!document.isOwn.peek()) this.save(document);
    document.pictures.value = new Map(document.pictures.peek()).set(name, picture);
    void this.#report(document, name, this.database.savePicture(document.id, name, picture));
  }

  /** Tries again whatever the browser did not store. */
  saveAgain(): void {
    for (const document of this.unsaved.peek()) {
      this.save(document);
      for (const [name, picture] of document.pictures.peek())
        if (document.unsaved.peek().includes(name)) this.addPicture(document, name, picture);
    }
  }

  /** Deletes permanently, and then retries unsaved writes, since there may be room now. */
  async erase(documents: Document[]): Promise<void> {
    this.#forget(documents);
    await Promise.allSettled(documents.map(({ id }) => this.database.erase(id).then(() => this.#broadcast({ id }))));
    await this.load(this.database.all());
    this.saveAgain();
  }

  #forget(documents: Document[]): void {
    this.#all.value = this.#all.peek().filter((document) => !documents.includes(document));
  }

  async #report({ id, unsaved }: Document, part: string, write: Promise<void>): Promise<void> {
    const isSaved = await write.then(
      () => true,
      () => false,
    );
    if (isSaved === unsaved.peek().includes(part))
      unsaved.value = isSaved ? unsaved.peek().filter((other) => other !== part) : [...unsaved.peek(), part];
    if (isSaved) this.#broadcast({ id, hasPictures: part !== "" });
  }
}

function applyStored(document: Document, { contents, deleted }: Stored): void {
  const before = document.contents.peek();
  document.deleted.value = deleted;
  if (JSON.stringify(before) === JSON.stringify(contents)) return;
  document.contents.value = contents;
  // Undo in this tab must not take back what was typed in another.
  for (const draft of document.drafts) if (before[draft.field] !== contents[draft.field]) draft.editor = undefined;
}
