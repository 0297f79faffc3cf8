// Opens everything that the page stores, and keeps it in step with other browser tabs.

import { Database } from "./database";
import { Examples } from "./examples";
import statement from "./examples/statement.in";
import { Games } from "./games";
import { finishLastWrites } from "./last-writes";
import { type Change, Library } from "./library";
import { migrateIfNeeded } from "./migration";
import { Settings } from "./settings";
import type { Stores } from "./stores";

/** Loads only the documents that the first frame may show. The database opens while `engine` compiles. */
export async function openStore(engine: Promise<unknown>): Promise<Stores> {
  const settings = new Settings(
    () => localStorage,
    () => sessionStorage,
  );
  const otherTabs = new BroadcastChannel("dice-maze");
  const library = new Library(new Database(), (change) => otherTabs.postMessage(change));
  otherTabs.onmessage = ({ data }: MessageEvent<Change>) => library.refresh(data);
  const examples = new Examples(statement, () => import(/* webpackChunkName: "examples" */ "./examples/texts"));
  const stores = { library, settings, examples, games: new Games(settings.local) };
  addEventListener("storage", () => stores.games.changes.value++);
  await Promise.all([engine, finishLastWrites(library, settings.local).then(() => library.loadNewest())]);
  await migrateIfNeeded({ ...stores, history, location });
  return stores;
}
