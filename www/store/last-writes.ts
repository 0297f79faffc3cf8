// A page that closes right after a key press cannot finish its transaction. It leaves that record in local storage,
// which is synchronous, and the next page to start writes it to the database.

import type { Stored } from "./database";
import type { Library } from "./library";
import type { Store } from "./settings";

const PREFIX = "unfinished:";

/** Returns false if local storage had no room for all of them. */
export function leaveLastWrites(library: Library, store: Store): boolean {
  return library.unfinished.map((stored) => store.set(PREFIX + stored.id, JSON.stringify(stored))).every(Boolean);
}

export async function finishLastWrites({ database }: Library, store: Store): Promise<void> {
  for (const key of store.keys().filter((key) => key.startsWith(PREFIX))) {
    const left = store.getObject<Stored>(key) as Stored;
    const finish = async (): Promise<void> => {
      if (left.changed > ((await database.get(left.id))?.changed ?? 0)) await database.save(left);
      store.remove(key);
    };
    // If the write fails, the record stays for the next start.
    await finish().catch(() => {});
  }
}
