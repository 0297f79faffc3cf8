// A page that closes may have records that the database has not taken. It leaves them in local storage, which is
// synchronous, and the next page to start writes them to the database.

import type { Stored } from "./database";
import { fingerprint } from "./games";
import type { Library } from "./library";
import type { Store } from "./settings";
import { hasSameTexts } from "./versions";

const PREFIX = "unfinished:";

/** Two pages may leave different contents for one document. */
const keyOf = ({ id, contents }: Stored): string => `${PREFIX}${id}:${fingerprint(JSON.stringify(contents))}`;

/** The keys that each library has left. A page may be hidden or asked to close, and then go on. */
const leftBy = new WeakMap<Library, string[]>();

/** Returns false if local storage had no room for all of them. */
export function leaveLastWrites(library: Library, store: Store): boolean {
  const { unfinished } = library;
  for (const key of leftBy.get(library) ?? []) store.remove(key);
  leftBy.set(library, unfinished.map(keyOf));
  return unfinished.map((stored) => store.set(keyOf(stored), JSON.stringify(stored))).every(Boolean);
}

/** Returns the newer records that could not be written, oldest first. Their keys stay for the next start. */
export async function finishLastWrites({ database }: Library, store: Store): Promise<Stored[]> {
  const keys = store.keys().filter((key) => key.startsWith(PREFIX));
  const entries = keys
    .map((key) => ({ key, left: store.getObject<Stored>(key) as Stored }))
    .filter(({ left }) => left.contents);
  const failed: Stored[] = [];
  for (const { key, left } of entries.sort((a, b) => a.left.changed - b.left.changed)) {
    let isNewer = true;
    try {
      const stored = await database.get(left.id);
      isNewer = left.changed >= (stored?.changed ?? 0);
      if (isNewer) await database.save(left, true);
      else if (stored && !hasSameTexts(left.contents, stored.contents))
        await database.saveAsVersion(left.id, left.contents);
      store.remove(key);
    } catch {
      if (isNewer) failed.push(left);
    }
  }
  return failed;
}
