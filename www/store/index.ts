// Opens everything that the page stores, and keeps it in step with other browser tabs.

import { Database } from "./database";
import { Examples } from "./examples";
import statement from "./examples/statement.in";
import { loadFirst } from "./first-load";
import { Games } from "./games";
import { type Change, Library } from "./library";
import { Settings } from "./settings";
import type { Stores } from "./stores";

/** With cookies blocked, Firefox refuses a channel. There is then no shared storage to tell other tabs of. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("dice-maze");
  } catch {
    return undefined;
  }
}

/** The database opens while `engine` compiles. */
export async function openStore(engine: Promise<unknown>): Promise<Stores> {
  const settings = new Settings(
    () => localStorage,
    () => sessionStorage,
  );
  const otherTabs = openChannel();
  const library = new Library(new Database(), (change) => otherTabs?.postMessage(change));
  otherTabs?.addEventListener("message", ({ data }: MessageEvent<Change>) => library.refresh(data));
  const examples = new Examples(statement, () => import(/* webpackChunkName: "examples" */ "./examples/texts"));
  const stores = { library, settings, examples, games: new Games(settings.local) };
  addEventListener("storage", () => stores.games.changes.value++);
  await loadFirst({ ...stores, history, location }, engine);
  return stores;
}
