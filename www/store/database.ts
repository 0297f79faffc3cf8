// The visitor's documents in IndexedDB. Every write is one transaction. It has no signals and no DOM.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { WrittenOptions } from "../figure/options";
import { removesMuch, surplus, VERSION_INTERVAL, type VersionKey } from "./versions";

export interface Contents {
  text: string;
  /** A program's output for the mazes. */
  answer: string;
  /** A post's file name, and its figures' language. */
  name: string;
  lang: string;
  /** The options that came with one of the mazes, from a fence, a link or Share. `index` says which maze. */
  figure?: WrittenOptions | undefined;
}

export interface Stored {
  id: string;
  kind: "mazes" | "post";
  contents: Contents;
  /** In milliseconds. `deleted` is 0 for a document that is not. */
  made: number;
  changed: number;
  deleted: number;
}

/** A document's contents before they were replaced at `time`. */
export interface Version {
  time: number;
  contents: Contents;
}

interface Schema extends DBSchema {
  documents: { key: string; value: Stored & { writer: string }; indexes: { age: [Stored["kind"], number, number] } };
  versions: { key: VersionKey; value: Version };
  pictures: { key: [id: string, name: string]; value: { name: string; picture: Blob } };
}

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The keys that begin with a document's id. An array sorts after every number and string. */
const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export class Database {
  /** Fires `close` when the browser clears the site's storage. The next call opens an empty database. */
  readonly events = new EventTarget();
  /** Distinguishes this browser tab's writes from another's. */
  readonly #writer = randomId();
  #opened: Promise<IDBPDatabase<Schema>> | undefined;

  async get(id: string): Promise<Stored | undefined> {
    return (await this.#open()).get("documents", id);
  }

  async all(): Promise<Stored[]> {
    return (await this.#open()).getAll("documents");
  }

  /** Of those that are not deleted. */
  async newest(kind: Stored["kind"]): Promise<Stored | undefined> {
    const index = (await this.#open()).transaction("documents").store.index("age");
    return (await index.openCursor(IDBKeyRange.bound([kind, 0], [kind, 0, []]), "prev"))?.value;
  }

  /** Oldest first. */
  async versions(id: string): Promise<Version[]> {
    return (await this.#open()).getAll("versions", keysOf(id));
  }

  async pictures(id: string): Promise<Map<string, Blob>> {
    const all = await (await this.#open()).getAll("pictures", keysOf(id));
    return new Map(all.map(({ name, picture }) => [name, picture]));
  }

  /** Writes a document. Its previous contents become a version if one is due, or with `keepsVersion`. */
  async save(stored: Stored, keepsVersion = false): Promise<void> {
    const { id, contents } = stored;
    const transaction = (await this.#open()).transaction(["documents", "versions"], "readwrite");
    const [documents, versions] = [transaction.objectStore("documents"), transaction.objectStore("versions")];
    const write = async (): Promise<void> => {
      const [before, keys] = await Promise.all([documents.get(id), versions.getAllKeys(keysOf(id))]);
      const changed = (["text", "answer"] as const).filter((field) => before?.contents[field] !== contents[field]);
      const requests: Promise<unknown>[] = [documents.put({ ...stored, writer: this.#writer })];
      if (before && changed.length) {
        const last = keys.at(-1)?.[1] ?? before.made;
        const time = Math.max(Date.now(), last + 1);
        const isDue = keepsVersion || before.writer !== this.#writer || time - last > VERSION_INTERVAL;
        if (isDue || changed.some((field) => removesMuch(before.contents[field], contents[field]))) {
          const key: VersionKey = [id, time, before.contents.text.length + before.contents.answer.length];
          requests.push(versions.add({ time, contents: before.contents }, key));
          requests.push(...surplus([...keys, key]).map((old) => versions.delete(old)));
        }
      }
      // Commits now, so that the transaction needs nothing more from a page that may be closing.
      transaction.commit();
      await Promise.all(requests);
    };
    await Promise.all([write(), transaction.done]);
  }

  async savePicture(id: string, name: string, picture: Blob): Promise<void> {
    await (await this.#open()).put("pictures", { name, picture }, [id, name]);
  }

  /** With its versions and pictures, unless another tab has put it back. */
  async erase(id: string): Promise<void> {
    const transaction = (await this.#open()).transaction(["documents", "versions", "pictures"], "readwrite");
    const remove = async (): Promise<void> => {
      if ((await transaction.objectStore("documents").get(id))?.deleted === 0) return;
      await transaction.objectStore("documents").delete(id);
      for (const name of ["versions", "pictures"] as const) await transaction.objectStore(name).delete(keysOf(id));
    };
    await Promise.all([remove(), transaction.done]);
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      void this.#opened?.then((database) => database.close());
      this.#opened = undefined;
      this.events.dispatchEvent(new Event("close"));
    };
    this.#opened ??= openDB<Schema>("dice-maze", 1, {
      upgrade(database) {
        database.createObjectStore("documents", { keyPath: "id" }).createIndex("age", ["kind", "deleted", "made"]);
        database.createObjectStore("versions");
        database.createObjectStore("pictures");
      },
      blocking: lose,
      terminated: lose,
    });
    return this.#opened;
  }
}
