// The visitor's documents as this tab knows them. A change shows at once, and is then written to the database.
// With two tabs the last write wins, and the database keeps the other as a version.

import { batch, computed, signal } from "@preact/signals-core";
import type { Contents } from "./contents";
import type { Database, Stored } from "./database";
import { type Document, type DocumentOf, type Draft, documentOf, newDocument } from "./document";
import { asSaved } from "./text";

/** In milliseconds: a write that takes longer is reported as unsaved until it ends. */
const SLOW_WRITE = 5000;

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
  readonly unsaved = computed(() => this.#all.value.filter(({ isUnsaved }) => isUnsaved.value));
  /** True if the database failed or did not answer, so that documents may be missing here. */
  readonly isUnread = signal(false);
  readonly database: Database;
  readonly #broadcast: (change: Change) => void;
  /** The latest record of each document, until the database has it. */
  readonly #writes = new Map<Document, Stored>();

  constructor(database: Database, broadcast: (change: Change) => void) {
    this.database = database;
    this.#broadcast = broadcast;
    database.events.addEventListener("close", () =>
      batch(() => {
        for (const { isUnsaved } of this.#all.peek()) isUnsaved.value = true;
      }),
    );
  }

  /** The records that the database does not have yet. */
  get unfinished(): Stored[] {
    return [...this.#writes.values()];
  }

  get hasUnstoredPictures(): boolean {
    return this.#all.peek().some(({ changedPictures }) => changedPictures.size > 0);
  }

  find(id: string): Document | undefined {
    return this.#all.peek().find((document) => document.id === id);
  }

  newest<Kind extends Document["kind"]>(kind: Kind): DocumentOf<Kind> | undefined {
    return this.own.peek().find((document) => document.kind === kind) as DocumentOf<Kind> | undefined;
  }

  /** Applies records from the database, except to documents that have an unsaved change here. */
  async load(reading: Promise<(Stored | undefined)[]>): Promise<void> {
    const records = await reading.catch(() => undefined);
    const known = new Map(this.#all.peek().map((document) => [document.id, document]));
    batch(() => {
      if (!records) this.isUnread.value = true;
      for (const stored of records?.flatMap((stored) => stored ?? []) ?? []) {
        const document = known.get(stored.id);
        if (!document) known.set(stored.id, documentOf(stored));
        else if (!this.#writes.has(document) && !document.isUnsaved.peek()) applyStored(document, stored);
      }
      if (known.size > this.#all.peek().length) this.#all.value = [...known.values()];
    });
  }

  /** Shows records that an earlier page could not store, and goes on trying to store them. */
  resume(records: Stored[]): void {
    for (const stored of records) {
      const document = this.find(stored.id) ?? documentOf(stored);
      applyStored(document, stored);
      void this.#save(document);
    }
  }

  loadAll(): Promise<void> {
    const reading = this.database.all().then((records) => {
      this.isUnread.value = false;
      return records;
    });
    return this.load(reading);
  }

  /** Reloads a document that another browser tab has written. */
  async refresh({ id, hasPictures }: Change): Promise<void> {
    const stored = await this.database.get(id).catch(() => undefined);
    const document = this.find(id);
    if (stored) await this.load(Promise.resolve([stored]));
    else if (document?.deleted.peek() && !this.#writes.has(document)) this.#forget([document]);
    if (document && hasPictures) await this.loadPictures(document);
  }

  async loadPictures({ id, pictures, changedPictures }: Document): Promise<void> {
    const stored = await this.database.pictures(id).catch(() => []);
    pictures.value = new Map([...pictures.peek(), ...stored, ...changedPictures]);
  }

  add<Kind extends Document["kind"]>(kind: Kind, contents: Partial<Contents>): DocumentOf<Kind> {
    const document = newDocument(kind, contents, "new");
    void this.#save(document);
    return document;
  }

  /** With `replacesAll`, a text that was there is kept as a version, however like the new one it is. */
  edit({ document, field }: Draft, text: string, replacesAll = false): void {
    const before = document.contents.peek()[field];
    const saved = asSaved(text, before);
    if (saved !== before) this.change(document, { [field]: saved }, replacesAll && /\S/.test(before));
  }

  /** Also restores a deleted document. */
  change(document: Document, changes: Partial<Contents>, keepsVersion = false): void {
    batch(() => {
      document.contents.value = { ...document.contents.peek(), ...changes };
      document.deleted.value = 0;
      void this.#save(document, keepsVersion);
    });
  }

  remove(document: Document): void {
    document.deleted.value = Date.now();
    void this.#save(document);
  }

  /** Adds or replaces pictures. Resolves to whether they were stored. */
  addPictures(document: Document, added: ReadonlyMap<string, Blob>): Promise<boolean> {
    for (const [name, picture] of added) document.changedPictures.set(name, picture);
    document.pictures.value = new Map([...document.pictures.peek(), ...added]);
    return this.#save(document);
  }

  /** Tries again whatever the browser did not store or read. */
  async retry(): Promise<void> {
    await Promise.all([...this.unsaved.peek().map((document) => this.#save(document)), this.loadAll()]);
  }

  /** Deletes permanently, and then retries unsaved writes, since there may be room now. */
  async erase(documents: Document[]): Promise<void> {
    this.#forget(documents);
    const erase = ({ id, deleted }: Document): Promise<void> =>
      this.database.erase(id, deleted.peek()).then(() => this.#broadcast({ id }));
    await Promise.allSettled(documents.map(erase));
    await this.retry();
  }

  #forget(documents: Document[]): void {
    for (const document of documents) this.#writes.delete(document);
    this.#all.value = this.#all.peek().filter((document) => !documents.includes(document));
  }

  /** The one way to write a document and its pictures. An example or a link thereby becomes the visitor's own. */
  async #save(document: Document, keepsVersion = false): Promise<boolean> {
    batch(() => {
      document.made ||= Math.max(Date.now(), ...this.#all.peek().map(({ made }) => made + 1));
      document.origin.value = undefined;
      if (!this.find(document.id)) this.#all.value = [...this.#all.peek(), document];
    });
    const { id, kind, made, contents, deleted, isUnsaved } = document;
    const stored: Stored = { id, kind, made, changed: Date.now(), contents: contents.peek(), deleted: deleted.peek() };
    const hasPictures = document.changedPictures.size > 0;
    this.#writes.set(document, stored);
    const timer = setTimeout(() => {
      isUnsaved.value = true;
    }, SLOW_WRITE);
    // Two transactions, so that a picture that does not fit cannot hold back the text.
    const [text, pictures] = await Promise.allSettled([
      this.database.save(stored, keepsVersion),
      this.#savePictures(document),
    ]);
    clearTimeout(timer);
    const isStored = text.status === "fulfilled" && pictures.status === "fulfilled";
    isUnsaved.value = !isStored;
    if (text.status === "fulfilled") {
      if (this.#writes.get(document) === stored) this.#writes.delete(document);
      this.#broadcast({ id, hasPictures });
    }
    return isStored;
  }

  async #savePictures({ id, pictures, changedPictures }: Document): Promise<void> {
    const written = pictures.peek();
    if (written.size) await this.database.savePictures(id, written, [...changedPictures.keys()]);
    for (const [name, picture] of written) if (changedPictures.get(name) === picture) changedPictures.delete(name);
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
