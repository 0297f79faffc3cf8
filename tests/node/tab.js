// The page's state in a browser tab made of maps and arrays.

import "./engine.js";
import { signal } from "@preact/signals-core";
import FRAME_WORDS from "../../www/locales/all/frame.ts";
import { openFile, openText } from "../../www/page/intake.ts";
import { Games } from "../../www/page/state/games.ts";
import { Library } from "../../www/page/state/library.ts";
import { Route } from "../../www/page/state/route.ts";
import { Store, Stores } from "../../www/page/state/storage.ts";
import { readCase, STATEMENT } from "../support.js";

/** `quota` is in characters, keys included, as browsers count. */
export function storage(entries = {}) {
  const map = new Map(Object.entries(entries).map(([key, value]) => [`dice-maze:${key}`, value]));
  const sizeOf = (pairs) => [...pairs].flat().join("").length;
  return {
    map,
    quota: Infinity,
    get used() {
      return sizeOf(map);
    },
    get length() {
      return map.size;
    },
    key: (place) => [...map.keys()][place],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, value) {
      const size = this.quota < Infinity ? sizeOf(new Map(map).set(key, value)) : 0;
      if (size > this.quota && size > this.used) throw new Error("full");
      map.set(key, value);
    },
  };
}

export function openTab(local = storage(), hash = "", session = storage(), entries = [{ state: null, hash }]) {
  const browser = {
    navigator: { language: "en" },
    location: {
      pathname: "/",
      search: "",
      get hash() {
        return entries.at(-1).hash;
      },
    },
    history: {
      get state() {
        return entries.at(-1).state;
      },
      pushState: (state) => entries.push({ state, hash: "" }),
      replaceState: (state) => Object.assign(entries.at(-1), { state }),
    },
  };
  const stores = new Stores(new Store(() => local), new Store(() => session));
  const library = new Library(stores, STATEMENT);
  library.example = (name) => ({
    text: { statement: STATEMENT, long: readCase("long.in"), new_post: "# New" }[name] ?? "",
  });
  const games = new Games(stores);
  const route = new Route(library, games, stores, browser);
  const textsOf = (documents) => documents.value.map(({ contents }) => contents.value.text);
  const tab = {
    local,
    library,
    games,
    route,
    toast: signal(),
    words: signal(FRAME_WORDS.en),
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
      return games.of(tab.shown);
    },
    type: (text) => library.edit(tab.shown.drafts[0], text),
    paste: (text, place = "mazes") => openText(tab, text, place),
    open: (name, bytes) => openFile(tab, new File([bytes], name)),
    play: (path, step) => games.save(tab.shown.board.value, { path, step: `${step}` }),
    hearOthers: () => library.refresh(),
    reload: () => openTab(local, "", session, entries),
    follow(link) {
      entries.push({ state: null, hash: link });
      route.arrive();
    },
    back() {
      entries.pop();
      route.arrive();
    },
  };
  return tab;
}

export const linkTo = (options) => `#${new URLSearchParams(options)}`;
