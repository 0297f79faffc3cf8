// Moves what releases 1 to 4 stored into the database.

import { read } from "../../engine";
import { textOf } from "../../engine/grid";
import { fromFragment } from "../../figure/link";
import type { WrittenOptions } from "../../figure/options";
import type { Contents } from "../contents";
import type { Stored } from "../database";
import { EMPTY } from "../document";
import { SAMPLE } from "../examples";
import { fingerprint, type Game } from "../games";
import type { Environment } from "../stores";
import { FIRST, oldEntries } from "./old-keys";

const FIELDS = ["text", "answer", "name", "lang"] as const;
/** Old games are looked for only among this many mazes of a text. */
const MOST_MAZES = 1000;

/** An old key is removed only after its record is committed, and only if no old tab has changed it meanwhile. */
export async function migrate(environment: Environment): Promise<void> {
  const keys = oldEntries(environment.settings);
  // Examples come first, since they cannot keep a game that differs from another document's.
  const ids = [...new Set(keys.map(({ id }) => id))].sort((a, b) => Number(b.includes(":")) - Number(a.includes(":")));
  for (const id of ids) {
    if (!(await migrateOne(environment, id))) continue;
    for (const { store, key, value } of keys.filter((key) => key.id === id))
      if (store.get(key) === value) store.remove(key);
  }
}

/** Returns false if the record could not be written. The document then opens from memory. */
async function migrateOne(environment: Environment, oldId: string): Promise<boolean> {
  const { library, settings, history } = environment;
  const id = oldId.replace(":", "-") || FIRST;
  const old = (field: string): string => (oldId ? `${field}:${oldId}` : field);
  const before = await library.database.get(id).catch(() => undefined);
  // An old tab that is still open writes only the fields that have changed.
  const written = FIELDS.flatMap((field) => {
    const value = settings.local.get(old(field));
    return value === null ? [] : [[field, value]];
  });
  const migratedFrom = fingerprint(JSON.stringify(written));
  const contents: Contents = {
    ...EMPTY,
    text: await textAt(environment, oldId),
    ...before?.contents,
    ...Object.fromEntries(written),
  };
  // The second release kept the options of the shown document in the history.
  const { document: shown, tab, pinned = {} } = history.state ?? {};
  const isShown = shown === oldId || oldId === `draft:${history.state}`;
  const index = settings.get(old("index")) ?? "0";
  const figures: WrittenOptions[] = [
    ...[settings.local, settings.session].map((store) => store.getObject<WrittenOptions>(old("figure"))),
    isShown && Object.keys(pinned).length ? { mode: tab, ...pinned, index: `${Number(index) + 1}` } : {},
    ...migrateGames(environment, old("games"), contents.text),
  ];
  contents.figure = figures.find(({ index }) => index) ?? contents.figure;

  const isDraft = oldId.startsWith("draft:");
  const hasWork = oldId.includes(":")
    ? isDraft || contents.figure
    : (before ?? written.some(([field, value]) => field === "text" || value));
  if (!hasWork || (oldId.includes(":") && !contents.text && !contents.figure?.mode)) return true;
  // An id began with the time at which it was made, in eight digits of base 36.
  const made = before?.made ?? (oldId.includes(":") ? Date.now() : Number.parseInt(oldId.slice(0, 8), 36) || 1);
  const deleted = Number(settings.local.get(old("deleted"))) || 0;
  const stored: Stored = {
    id,
    kind: oldId.endsWith("_post") ? "post" : "mazes",
    contents,
    made,
    changed: Date.now(),
    deleted,
  };
  if (id !== oldId) settings.set(`index:${id}`, index);
  if (isShown && id !== oldId) history.replaceState({ document: id, tab: tab ?? "watch" }, "");
  // After a migration that failed, the visitor may have gone on with this text, and their work is the newer.
  const isSuperseded = before?.contents.migratedFrom === migratedFrom;
  const write = isSuperseded ? library.database.saveAsVersion(id, contents) : library.database.save(stored, true);
  const isSaved = await write.then(
    () => true,
    () => false,
  );
  const shownRecord = isSaved ? stored : { ...stored, contents: { ...contents, migratedFrom } };
  await library.load(Promise.resolve([isSuperseded ? before : shownRecord]));
  return isSaved;
}

/** The text that was not stored under `text:ID`. The first release could store an answer to the sample alone. */
async function textAt({ settings, examples, history, location }: Environment, id: string): Promise<string> {
  if (id.startsWith("draft:")) return settings.session.get(id) ?? "";
  if (id.startsWith("link:")) return (history.state?.document === id && fromFragment(location.hash).maze) || "";
  return (await examples.find(id || SAMPLE, "en"))?.contents.peek().text ?? "";
}

/** A maze has one game now. Where a document had another, that becomes its figure, and shows until it is played on. */
function migrateGames({ settings, games }: Environment, key: string, text: string): WrittenOptions[] {
  const old = {
    ...settings.local.getObject<Record<string, Game>>(key),
    ...settings.session.getObject<Record<string, Game>>(key),
  };
  const count = Object.keys(old).length && Math.min(read(text).count, MOST_MAZES);
  return Array.from({ length: count }, (_, index) => read(text, index).board).flatMap((board, index) => {
    const game = board && old[fingerprint(textOf(board))];
    if (!board || !game) return [];
    const { path = game.path, step = game.step } = games.of(board);
    games.change(board, { path, step });
    const view = settings.get("look") ?? "tilted";
    return path === game.path ? [] : { mode: "play", path: game.path, step: game.step, view, index: `${index + 1}` };
  });
}
