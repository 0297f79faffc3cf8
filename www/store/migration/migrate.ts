// Moves what releases 1 to 4 stored into the database. No other file knows their formats.
//
//   text:ID, answer:ID, name:ID, lang:ID   a document; a post's id ends in "_post", and the first release's keys have no id
//   deleted:ID                             when it was deleted
//   figure:ID                              its figure's options; in session storage for an example or a link
//   games:ID                               releases 1 to 3: its games, by the fingerprint of each maze's name and numbers
//   draft:STATE                            release 1, in session storage: edits to the link of that history entry

import { read } from "../../engine";
import { textOf } from "../../engine/grid";
import { fromFragment } from "../../figure/link";
import type { WrittenOptions } from "../../figure/options";
import type { Surroundings } from "../../shell/route";
import type { Contents, Stored } from "../database";
import { documentOf, EMPTY } from "../document";
import { SAMPLE } from "../examples";
import { fingerprint, type Game } from "../games";

const FIELDS = ["text", "answer", "name", "lang"] as const;
const OLD_KEY = /^(text|answer|name|lang|deleted|figure|games|draft)(?::(.*))?$/;
/** The id of the first release's one document. */
const FIRST = "first";
/** Games are looked for among so many mazes of a text. */
const MOST_MAZES = 1000;

/** An old key goes only once its record is committed, and only if no old tab has written it meanwhile. */
export async function migrate(around: Surroundings): Promise<void> {
  const { settings, history } = around;
  const stores = [settings.lasting, settings.session];
  for (const store of stores) if (store.get("document") === "") store.set("document", FIRST);
  if (history.state?.document === "") history.replaceState({ ...history.state, document: FIRST }, "");

  const keys = stores.flatMap((store) =>
    store.keys().flatMap((key) => {
      const [, field, id = ""] = OLD_KEY.exec(key) ?? [];
      return field ? { store, key, id: field === "draft" ? key : id, value: store.get(key) } : [];
    }),
  );
  // Examples come first, since they cannot keep a game that differs from another document's.
  const ids = [...new Set(keys.map(({ id }) => id))].sort((a, b) => Number(b.includes(":")) - Number(a.includes(":")));
  for (const id of ids) {
    if (!(await migrateOne(around, id))) continue;
    for (const { store, key, value } of keys.filter((key) => key.id === id))
      if (store.get(key) === value) store.remove(key);
  }
}

/** Says whether all of it is now stored. If not, the document opens all the same. */
async function migrateOne(around: Surroundings, oldId: string): Promise<boolean> {
  const { library, settings, history } = around;
  const id = oldId.replace(":", "-") || FIRST;
  const old = (field: string): string => (oldId ? `${field}:${oldId}` : field);
  const before = await library.database.get(id).catch(() => undefined);
  // An old tab that is still open writes only the fields that have changed.
  const written = FIELDS.flatMap((field) => {
    const value = settings.lasting.get(old(field));
    return value === null ? [] : [[field, value]];
  });
  const contents: Contents = {
    ...EMPTY,
    text: await textAt(around, oldId),
    ...before?.contents,
    ...Object.fromEntries(written),
  };
  // The second release kept the options of the shown document in the history.
  const { document: shown, tab, pinned = {} } = history.state ?? {};
  const isShown = shown === oldId || oldId === `draft:${history.state}`;
  const index = settings.recall(old("index")) ?? "0";
  const figures: WrittenOptions[] = [
    ...[settings.lasting, settings.session].map((store) => store.getObject<WrittenOptions>(old("figure"))),
    isShown && Object.keys(pinned).length ? { mode: tab, ...pinned, index: `${Number(index) + 1}` } : {},
    ...migrateGames(around, old("games"), contents.text),
  ];
  contents.figure = figures.find(({ index }) => index) ?? contents.figure;

  const isDraft = oldId.startsWith("draft:");
  const hasWork = oldId.includes(":")
    ? isDraft || contents.figure
    : (before ?? written.some(([field, value]) => field === "text" || value));
  if (!hasWork || (oldId.includes(":") && !contents.text && !contents.figure?.mode)) return true;
  // An id began with the time at which it was made, in eight digits of base 36.
  const made = before?.made ?? (oldId.includes(":") ? Date.now() : Number.parseInt(oldId.slice(0, 8), 36) || 1);
  const deleted = Number(settings.lasting.get(old("deleted"))) || 0;
  const stored: Stored = {
    id,
    kind: oldId.endsWith("_post") ? "post" : "mazes",
    contents,
    made,
    changed: Date.now(),
    deleted,
  };
  if (id !== oldId) settings.remember(`index:${id}`, index);
  if (isShown && id !== oldId) history.replaceState({ document: id, tab: tab ?? "watch" }, "");
  const isSaved = await library.database.save(stored, true).then(
    () => true,
    () => false,
  );
  if (isSaved) await library.load(Promise.resolve([stored]));
  else library.save(documentOf(stored));
  return isSaved;
}

/** The text that was not stored under `text:ID`. The first release could store an answer to the sample alone. */
async function textAt({ settings, examples, history, location }: Surroundings, id: string): Promise<string> {
  if (id.startsWith("draft:")) return settings.session.get(id) ?? "";
  if (id.startsWith("link:")) return (history.state?.document === id && fromFragment(location.hash).maze) || "";
  return (await examples.find(id || SAMPLE, "en"))?.contents.peek().text ?? "";
}

/** A maze has one game now. Where a document had another, that becomes its figure, and shows until it is played on. */
function migrateGames({ settings, games }: Surroundings, key: string, text: string): WrittenOptions[] {
  const old = {
    ...settings.lasting.getObject<Record<string, Game>>(key),
    ...settings.session.getObject<Record<string, Game>>(key),
  };
  const count = Object.keys(old).length && Math.min(read(text).count, MOST_MAZES);
  return Array.from({ length: count }, (_, index) => read(text, index).board).flatMap((board, index) => {
    const game = board && old[fingerprint(textOf(board))];
    if (!board || !game) return [];
    const { path = game.path, step = game.step } = games.of(board);
    games.change(board, { path, step });
    const view = settings.recall("look") ?? "tilted";
    return path === game.path ? [] : { mode: "play", path: game.path, step: game.step, view, index: `${index + 1}` };
  });
}
