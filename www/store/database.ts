// The visitor's documents in IndexedDB. Calls run one after another, each as one transaction. It has no signals and no DOM.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Contents } from "./contents";
import {
  type Fullest,
  hasSameTexts,
  sizeOf,
  surplus,
  VERSION_INTERVAL,
  type VersionKey,
  versionsToKeep,
} from "./versions";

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

/** A blob in memory. A file's or a database's blob is only a handle, which fails once its source is gone. */
export async function copyOf(blob: Blob): Promise<Blob> {
  return new Blob([await blob.arrayBuffer()], { type: blob.type });
}

/** The keys that begin with a document's id. An array sorts after every number and string. */
const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

type Transaction = IDBPTransaction<Schema, ["documents", "versions", "pictures"], "readwrite">;

/** Returns the requests that add these versions, and that thin the older ones. */
function addVersions(transaction: Transaction, id: string, keys: VersionKey[], added: Contents[]): Promise<unknown>[] {
  const versions = transaction.objectStore("versions");
  const first = Math.max(Date.now(), (keys.at(-1)?.[1] ?? 0) + 1);
  const newKeys = added.map((contents, place): VersionKey => [id, first + place, sizeOf(contents)]);
  return [
    ...added.map((contents, place) => versions.add({ time: first + place, contents }, newKeys[place])),
    ...(added.length ? surplus([...keys, ...newKeys]) : []).map((old) => versions.delete(old)),
  ];
}

export class Database {
  /** Fires `close` when the browser clears the site's storage. The next call opens an empty database. */
  readonly events = new EventTarget();
  /** Distinguishes this browser tab's writes from another's. */
  readonly #writer = randomId();
  readonly #fullest = new Map<string, Fullest | undefined>();
  #opened: Promise<IDBPDatabase<Schema>> | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  get(id: string): Promise<Stored | undefined> {
    return this.#call((database) => database.get("documents", id));
  }

  all(): Promise<Stored[]> {
    return this.#call((database) => database.getAll("documents"));
  }

  /** The newest document of each kind that is not deleted. */
  newest(): Promise<(Stored | undefined)[]> {
    return this.#call((database) => {
      const index = database.transaction("documents").store.index("age");
      const newestOf = async (kind: Stored["kind"]): Promise<Stored | undefined> =>
        (await index.openCursor(IDBKeyRange.bound([kind, 0], [kind, 0, []]), "prev"))?.value;
      return Promise.all([newestOf("mazes"), newestOf("post")]);
    });
  }

  /** Oldest first. */
  versions(id: string): Promise<Version[]> {
    return this.#call((database) => database.getAll("versions", keysOf(id)));
  }

  /** The bytes are copied, because a stored blob becomes unreadable when the storage is cleared. */
  async pictures(id: string): Promise<Map<string, Blob>> {
    const all = await this.#call((database) => database.getAll("pictures", keysOf(id)));
    return new Map(await Promise.all(all.map(async ({ name, picture }) => [name, await copyOf(picture)] as const)));
  }

  /** Writes a document. Its previous contents become a version if one is due, or with `keepsVersion`. */
  save(stored: Stored, keepsVersion = false): Promise<void> {
    const { id, contents } = stored;
    return this.#write(async (transaction) => {
      const documents = transaction.objectStore("documents");
      const [before, keys] = await Promise.all([
        documents.get(id),
        transaction.objectStore("versions").getAllKeys(keysOf(id)),
      ]);
      const isOwn = before?.writer === this.#writer;
      let plan = { kept: [] as Contents[], fullest: isOwn ? this.#fullest.get(id) : undefined };
      if (before && !hasSameTexts(before.contents, contents)) {
        const isDue = keepsVersion || !isOwn || Date.now() - (keys.at(-1)?.[1] ?? before.made) > VERSION_INTERVAL;
        plan = versionsToKeep(before.contents, contents, isDue, plan.fullest);
      }
      const requests = [
        documents.put({ ...stored, writer: this.#writer }),
        ...addVersions(transaction, id, keys, plan.kept),
      ];
      // Commits now, so that the transaction needs nothing more from a page that may be closing.
      transaction.commit();
      await Promise.all([...requests, transaction.done]);
      this.#fullest.set(id, plan.fullest);
    });
  }

  /** Keeps contents that are older than the document's, without replacing those. */
  saveAsVersion(id: string, contents: Contents): Promise<void> {
    return this.#write(async (transaction) => {
      const keys = await transaction.objectStore("versions").getAllKeys(keysOf(id));
      await Promise.all(addVersions(transaction, id, keys, [contents]));
    });
  }

  /** Writes the pictures that are `changed`, and any that the database has lost. */
  savePictures(id: string, pictures: ReadonlyMap<string, Blob>, changed: string[]): Promise<void> {
    return this.#write(async (transaction) => {
      const store = transaction.objectStore("pictures");
      const stored = (await store.getAllKeys(keysOf(id))).map(([, name]) => name);
      const missing = [...pictures].filter(([name]) => changed.includes(name) || !stored.includes(name));
      await Promise.all(missing.map(([name, picture]) => store.put({ name, picture }, [id, name])));
    });
  }

  /**
   * Erases a document with its versions and pictures, unless another tab has put it back since it was `deleted`. The
   * record itself may not say that it is deleted, since a full storage refuses that write too.
   */
  erase(id: string, deleted: number): Promise<void> {
    return this.#write(async (transaction) => {
      const stored = await transaction.objectStore("documents").get(id);
      if (stored?.deleted === 0 && stored.writer !== this.#writer && stored.changed >= deleted) return;
      await transaction.objectStore("documents").delete(id);
      for (const name of ["versions", "pictures"] as const) await transaction.objectStore(name).delete(keysOf(id));
    });
  }

  #write(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.#call(async (database) => {
      const transaction: Transaction = database.transaction(["documents", "versions", "pictures"], "readwrite");
      await Promise.all([work(transaction), transaction.done]);
    });
  }

  /** A call that fails is tried once more on a new connection, because iOS cuts connections in background tabs. */
  #call<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => work(await this.#open());
    const retry = (error: Error): Promise<Result> => {
      if (error.name === "QuotaExceededError") throw error;
      this.#close();
      return attempt();
    };
    const call = this.#lastCall.then(attempt).catch(retry);
    this.#lastCall = call.catch(() => {});
    return call;
  }

  #close(): void {
    this.#opened?.then(
      (database) => database.close(),
      () => {},
    );
    this.#opened = undefined;
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.#close();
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
