// The page's state in a browser made of maps and arrays, with an IndexedDB in memory.

import "./engine.js";
import "fake-indexeddb/auto";
import { signal } from "@preact/signals-core";
import { openFiles, openText } from "../../www/shell/paste/open.ts";
import { Route } from "../../www/shell/route.ts";
import { Database } from "../../www/store/database.ts";
import { newDocument } from "../../www/store/document.ts";
import { Examples } from "../../www/store/examples/index.ts";
import { loadFirst } from "../../www/store/first-load.ts";
import { Games } from "../../www/store/games.ts";
import { leaveLastWrites } from "../../www/store/last-writes.ts";
import { Library } from "../../www/store/library.ts";
import { Settings } from "../../www/store/settings.ts";
import { TABS } from "../../www/tabs/index.ts";
import { toast } from "../../www/ui/toast.ts";
import { readCase, STATEMENT } from "../support.js";

export function storage(entries = {}) {
  const map = new Map(Object.entries(entries).map(([key, value]) => [`dice-maze:${key}`, value]));
  return {
    map,
    get length() {
      return map.size;
    },
    key: (place) => [...map.keys()][place],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem: (key, value) => void map.set(key, value),
  };
}

/** While it `isFull`, no record can be written. While it `isCut`, every connection fails. */
export const disk = { isFull: false, isCut: false };
for (const [prototype, name] of [
  [IDBFactory.prototype, "open"],
  [IDBDatabase.prototype, "transaction"],
]) {
  const usual = prototype[name];
  prototype[name] = function (...values) {
    if (disk.isCut) throw new DOMException("Connection lost", "UnknownError");
    return usual.apply(this, values);
  };
}
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
  if (disk.isFull) throw new DOMException("Full", "QuotaExceededError");
  return put.apply(this, values);
};

/** A new browser, with these keys in its local storage. It gives the first tab. */
export function openBrowser(local = {}, hash = "", session = {}, state = null) {
  globalThis.indexedDB = new IDBFactory();
  Object.assign(disk, { isFull: false, isCut: false });
  return openTab(storage(local), storage(session), [{ state, hash }]);
}

const exampleAt = (address) =>
  address === "example:long" ? newDocument("mazes", { text: readCase("long.in") }, address) : undefined;

async function openTab(local, session, entries) {
  const location = {
    pathname: "/",
    search: "",
    get hash() {
      return entries.at(-1).hash;
    },
  };
  const history = {
    get state() {
      return entries.at(-1).state;
    },
    pushState: (state) => entries.push({ state, hash: "" }),
    replaceState: (state) => Object.assign(entries.at(-1), { state }),
  };
  const settings = new Settings(
    () => local,
    () => session,
  );
  const told = [];
  const library = new Library(new Database(), (news) => told.push(news));
  const games = new Games(settings.local);
  const examples = new Examples(STATEMENT, async () => ({ exampleAt }));
  const environment = { library, games, settings, examples, history, location };
  await loadFirst(environment, Promise.resolve());
  const route = new Route(environment, TABS, signal(settings.get("language") ?? "en"));
  await route.start();
  await library.loadAll();
  const textsOf = (documents) => documents.value.map(({ contents }) => contents.value.text);
  const tab = {
    ...environment,
    local,
    route,
    toast,
    pastes: signal(0),
    viewer: { focus() {} },
    get shown() {
      return route.document.value;
    },
    get text() {
      return tab.shown.drafts[0].text.value;
    },
    get texts() {
      return textsOf(library.own);
    },
    get deleted() {
      return textsOf(library.deleted);
    },
    get game() {
      return games.of(tab.shown.board.value);
    },
    /** A read waits for the writes before it. */
    settled: () =>
      library.database
        .get("")
        .catch(() => {})
        .then(() => new Promise(setImmediate)),
    versions: async (document = tab.shown) =>
      (await library.database.versions(document.id)).map(({ contents }) => contents.text),
    type: (text) => library.edit(tab.shown.drafts[0], text),
    paste: (text, place = "mazes") => openText(tab, text, place),
    open: (...files) =>
      openFiles(
        tab,
        files.map(([name, bytes]) => new File([bytes], name)),
      ),
    play: (path, step) => games.change(tab.shown.board.value, { path, step: `${step}` }),
    async tell(other) {
      await tab.settled();
      for (const news of told.splice(0)) await other.library.refresh(news);
    },
    async reload() {
      await tab.settled();
      leaveLastWrites(library, settings.local);
      return openTab(local, session, entries);
    },
    another: (hash = "", own = storage()) => tab.settled().then(() => openTab(local, own, [{ state: null, hash }])),
    back() {
      entries.pop();
      return route.followLocation();
    },
  };
  return tab;
}

export const tabNamed = (name) => TABS.find((tab) => tab.name === name);

export const linkTo = (options) => `#${new URLSearchParams(options)}`;
