// Finds what releases 1 to 4 stored. The code that converts it loads only if there is any.

import type { Environment } from "../stores";
import { FIRST, oldEntries } from "./old-keys";

export async function migrateIfNeeded(environment: Environment): Promise<void> {
  const { settings, history } = environment;
  for (const store of [settings.local, settings.session])
    if (store.get("document") === "") store.set("document", FIRST);
  if (history.state?.document === "") history.replaceState({ ...history.state, document: FIRST }, "");
  if (oldEntries(settings).length)
    await (await import(/* webpackChunkName: "migration" */ "./migrate")).migrate(environment);
}
