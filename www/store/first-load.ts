import { yieldToBrowser } from "../common/dom";
import { finishLastWrites } from "./last-writes";
import { migrateIfNeeded } from "./migration";
import type { Environment } from "./stores";

/** In milliseconds: the page starts without its documents if the database takes longer. */
const LONGEST_WAIT = 1500;

/** Loads only the documents that the first paint may show. It never waits long for the database, and never fails. */
export async function loadFirst(environment: Environment, engine: Promise<unknown>): Promise<void> {
  const { library, settings } = environment;
  const read = async (): Promise<true> => {
    const failed = await finishLastWrites(library, settings.local);
    await library.load(library.database.newest());
    library.resume(failed);
    return true;
  };
  const reading = read();
  const migration = Promise.all([reading, engine]).then(() => migrateIfNeeded(environment));
  if (await Promise.race([reading, yieldToBrowser(LONGEST_WAIT)])) await migration;
  else library.isUnread.value = true;
  await engine;
}
