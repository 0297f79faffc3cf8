// The page's documents and its route, in browser tabs made of maps and arrays.

import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Library, SAMPLE } from "../../www/page/state/library.ts";
import { classify, holdsWholeMaze, placeMazes } from "../../www/page/state/paste.ts";
import { Route } from "../../www/page/state/route.ts";
import { Store, Stores } from "../../www/page/state/storage.ts";
import { MAZE1, MAZE2, MAZE3, readCase, STATEMENT } from "../support.js";

function storage(entries = {}) {
  const map = new Map(Object.entries(entries).map(([key, value]) => [`dice-maze:${key}`, value]));
  return {
    isFull: false,
    get length() {
      return map.size;
    },
    key: (place) => [...map.keys()][place],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new Error("full");
      map.set(key, value);
    },
  };
}

function openTab(local = storage(), hash = "", session = storage(), entries = [{ state: null, hash }]) {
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
  const library = new Library(
    stores,
    (name) => ({ statement: STATEMENT, long: readCase("long.in"), new_post: "# New" })[name],
  );
  const route = new Route(library, stores, browser);
  const tab = {
    local,
    library,
    route,
    get shown() {
      return route.document.value;
    },
    get text() {
      return tab.shown.mazes.text.value;
    },
    get texts() {
      return library.own.value.map(({ mazes }) => mazes.text.value);
    },
    type: (text) => tab.shown.write(tab.shown.mazes, text),
    play: (game) => tab.shown.play(tab.shown.maze.value, game),
    hearOthers: () => library.refresh(),
    reload: () => openTab(local, "", session, entries),
    back() {
      entries.pop();
      route.arrive();
    },
  };
  return tab;
}

const linkTo = (options) => `#${new URLSearchParams(options)}`;

test("a first visit shows the sample's second maze, and owns nothing", () => {
  const tab = openTab();
  assert.deepEqual([tab.shown.maze.value, tab.texts], [MAZE2, []]);
});

test("an example becomes a new document at its first edit, and stays as it was", () => {
  const tab = openTab();
  tab.type(MAZE1);
  tab.route.go({ document: tab.library.find(SAMPLE) });
  assert.equal(tab.text, STATEMENT);
  tab.type(MAZE3);
  assert.deepEqual(tab.reload().texts, [MAZE3, MAZE1]);
  assert.deepEqual(
    tab.library.own.value.map(({ title }) => title.value),
    ["DICEMAZE3", "DICEMAZE1"],
  );
});

test("an answer to an example is kept with that example's text", () => {
  const tab = openTab();
  tab.route.go({ document: tab.library.find("example:long") });
  tab.shown.write(tab.shown.answer, "mine");
  const { text, answer } = tab.reload().shown.contents;
  assert.deepEqual([text, answer], [readCase("long.in"), "mine"]);
});

test("a reload returns to the document, the tab, the maze and the game", () => {
  for (const hash of ["", linkTo({ maze: STATEMENT })]) {
    const tab = openTab(storage(), hash);
    tab.route.go({ tab: "play", index: 2 });
    tab.play({ path: "(1,1),(1,2)", step: "1" });
    tab.route.go({ index: 0 });
    assert.equal(tab.shown.game, undefined);
    tab.route.go({ index: 2 });
    const again = tab.reload();
    assert.deepEqual([again.route.tab.value, again.shown.maze.value, again.shown.game.step], ["play", MAZE3, "1"]);
  }
});

test("where two tabs change one document both versions survive, whether or not they hear of each other", () => {
  for (const hears of [true, false]) {
    const first = openTab(storage({ text: STATEMENT }));
    const second = openTab(first.local);
    first.type(MAZE1);
    if (hears) second.hearOthers();
    assert.equal(second.text, hears ? MAZE1 : STATEMENT);
    second.type(MAZE2);
    if (hears) first.hearOthers();
    assert.deepEqual(openTab(first.local).texts, hears ? [MAZE1, MAZE2] : [MAZE2, MAZE1]);
    assert.deepEqual([first.reload().text, second.reload().text], [MAZE1, MAZE2]);
  }
});

test("games that two tabs play in one document are both kept", () => {
  const first = openTab(storage({ text: STATEMENT }));
  const second = openTab(first.local);
  first.play({ path: "(1,2),(2,2)", step: "1" });
  second.route.go({ index: 1 });
  second.play({ path: "(2,6),(2,5)", step: "1" });
  assert.equal(Object.keys(openTab(first.local).shown.contents.games).length, 2);
});

test("a write that crosses another tab's is saved again, apart", () => {
  const tab = openTab(storage({ text: STATEMENT }));
  tab.type(MAZE1);
  tab.local.setItem("dice-maze:text", MAZE2);
  tab.hearOthers();
  assert.deepEqual(openTab(tab.local).texts, [MAZE1, MAZE2]);
});

test("a deleted document can be put back, and another tab's newer version is not deleted", () => {
  const tab = openTab(storage({ text: MAZE1, answer: "mine" }));
  tab.library.remove(tab.shown);
  assert.deepEqual(openTab(tab.local).texts, []);
  tab.library.restore(tab.library.deleted.value[0]);
  tab.route.go({});
  const other = openTab(tab.local);
  assert.equal(other.shown.contents.answer, "mine");
  other.type(MAZE2);
  tab.library.remove(tab.shown);
  assert.deepEqual(tab.texts, [MAZE2]);
});

test("only an untouched generated maze gives way", () => {
  const tab = openTab(storage({ text: STATEMENT }));
  const generate = (text) => tab.route.go({ document: tab.library.addGenerated(text, tab.shown) });
  generate(MAZE1);
  generate(MAZE2);
  tab.play({ path: "(2,6),(2,5)", step: "1" });
  generate(MAZE3);
  tab.type(`${MAZE3}END`);
  generate(MAZE1);
  assert.deepEqual(tab.reload().texts, [MAZE1, `${MAZE3}END`, MAZE2, STATEMENT]);
});

test("what cannot be stored is said to be so, stays in the menu, and is stored once there is room", () => {
  const tab = openTab(storage({ text: STATEMENT }));
  const old = tab.shown;
  tab.local.isFull = true;
  const pasted = tab.library.add(MAZE1);
  tab.hearOthers();
  assert.deepEqual([pasted.isUnsaved.value, tab.texts], [true, [MAZE1, STATEMENT]]);
  tab.local.isFull = false;
  tab.library.remove(old);
  assert.deepEqual([pasted.isUnsaved.value, openTab(tab.local).texts], [false, [MAZE1]]);
});

test("damaged storage opens what it can", () => {
  const tab = openTab(storage({ text: MAZE1, index: "x", games: "{", document: "gone" }));
  assert.deepEqual([tab.shown.maze.value, tab.shown.game], [MAZE1, undefined]);
});

test("a link has its options until the visitor moves on, and Back returns to it after an edit", () => {
  const tab = openTab(storage({ text: MAZE3 }), linkTo({ mode: "search", step: 4, index: 2, maze: STATEMENT }));
  const options = { mode: "search", autoplay: "false", step: "4" };
  assert.deepEqual([tab.route.tab.value, tab.route.options.value, tab.shown.maze.value], ["search", options, MAZE2]);
  tab.route.go({ tab: "watch" });
  assert.deepEqual(tab.reload().route.options.value, { autoplay: "true" });
  tab.type(MAZE1);
  tab.back();
  assert.deepEqual([tab.text, tab.texts], [STATEMENT, [MAZE1, MAZE3]]);
});

test("a link's language holds in its tab alone", () => {
  const tab = openTab(storage(), "#lang=zh");
  assert.deepEqual([tab.reload().route.language.value, openTab(tab.local).route.language.value], ["zh", "en"]);
});

test("a sentence is no maze, but a faulty maze is one", () => {
  for (const sentence of ["see you at six", "6 30 at the usual place", "call 555 123 4567", ""]) {
    assert.equal(classify(sentence), "no-maze", sentence);
  }
  assert.equal(classify("GIF89a\0\0"), "not-text");
  assert.equal(classify(MAZE1.replace("5 5 6", "5 S 6")), "mazes");
  assert.equal(classify("-1 2 4\n5 5 6\n6 -1 -1"), "mazes");
});

test("a tab without edits of its own follows another's", () => {
  const first = openTab(storage({ text: MAZE1 }));
  const second = openTab(first.local);
  for (const name of ["ONE", "TWO"]) {
    first.type(MAZE1.replace("DICEMAZE1", name));
    second.hearOthers();
    assert.deepEqual([second.shown.title.value, second.texts.length], [name, 1]);
  }
});

test("a deleted document outlasts a reload, until twenty more follow it", () => {
  const tab = openTab(storage({ text: MAZE1 }));
  tab.library.remove(tab.shown);
  const deleted = () => openTab(tab.local).library.deleted.value.map(({ mazes }) => mazes.text.value);
  assert.deepEqual(deleted(), [MAZE1]);
  for (let more = 0; more < 20; more++) tab.library.remove(tab.library.add(MAZE2));
  assert.deepEqual(deleted(), Array(20).fill(MAZE2));
});

test("a deleted document gives up its room only where that is needed", () => {
  const local = storage({ text: STATEMENT });
  const { setItem } = local;
  const tab = openTab(local);
  tab.library.remove(tab.shown);
  local.setItem = (key, value) =>
    setItem.call({ isFull: value === MAZE2 && local.getItem("dice-maze:text") }, key, value);
  tab.library.add(MAZE1);
  assert.equal(tab.library.deleted.value.length, 1);
  tab.library.add(MAZE2);
  assert.deepEqual([openTab(local).texts, tab.library.deleted.value], [[MAZE2, MAZE1], []]);
});

test("a new visit returns to a game that is not over", () => {
  for (const [path, step, opened] of [
    ["(2,6)", "0", "play"],
    ["(2,6),(2,5)", "1", "play"],
    ["(2,6),(2,5),(2,6)", "1", "play"],
    ["(2,6),(2,5),(2,6)", "2", "watch"],
  ]) {
    const tab = openTab();
    tab.play({ path, step });
    for (const hash of ["", "#lang=zh"]) assert.equal(openTab(tab.local, hash).route.tab.value, opened, path);
  }
});

test("a tab's choices outlast a reload and another tab, and do not change a link", () => {
  const session = storage();
  const tab = openTab(storage(), "", session);
  tab.route.go({ tab: "search" });
  tab.route.choose({ visited: "square", view: "flat" });
  const again = tab.reload();
  assert.equal(again.route.options.value.visited, "square");
  again.route.go({ tab: "watch" });
  assert.deepEqual(again.route.options.value, { view: "flat", autoplay: "true" });
  again.route.go({ tab: "search" });
  assert.equal(again.route.options.value.visited, "square");
  const linked = openTab(tab.local, linkTo({ mode: "search", maze: MAZE1 }), session);
  assert.deepEqual(linked.route.options.value, { mode: "search", autoplay: "true" });
});

test("a number, a row or a header is no whole maze, but a maze with a typo is", () => {
  for (const piece of ["-1", "6 4 6 0 2 6 4", "4 7 2 6 3 6", "-1 2 4\n5 5 6\n6 -1 -1\n", "NAME", "a\nb\nc"]) {
    assert.equal(holdsWholeMaze(piece), false, piece);
  }
  for (const maze of [MAZE1, "1 2 1 1 5 1 -1 5", MAZE1.replace("5 5 6", "5 S")]) assert.ok(holdsWholeMaze(maze), maze);
});

test("wherever a maze is pasted it stands whole, and takes away only mazes that were selected whole", () => {
  const text = `${MAZE1}${MAZE3}END`;
  const pasted = MAZE2.trimEnd();
  for (let from = 0; from <= text.length; from++) {
    for (let to = from; to <= text.length; to += 3) {
      const placed = placeMazes(text, { from, to }, pasted);
      assert.ok(placed.text.startsWith(pasted, placed.at), `${from} to ${to}`);
      for (const maze of [MAZE1.trimEnd(), MAZE3.trimEnd()]) {
        const isSelected = from <= text.indexOf(maze) && text.indexOf(maze) + maze.length <= to;
        assert.equal(placed.text.includes(maze), !isSelected, `${from} to ${to}`);
      }
    }
  }
});

test("a maze is not placed behind a fault, where it could not be read", () => {
  const text = MAZE1.replace("5 5 6", "5 S 6");
  assert.equal(placeMazes(text, { from: text.length, to: text.length }, MAZE2), undefined);
  assert.equal(placeMazes(text, { from: 0, to: 0 }, MAZE2).text, MAZE2 + text);
});

test("a post is saved like any document, and the tabs lead between it and the mazes", () => {
  const tab = openTab(storage({ text: MAZE1 }));
  tab.route.go({ tab: "write" });
  tab.type("# Mine\n\n1 2 3");
  assert.deepEqual([tab.shown.title.value, tab.shown.fault.value], ["Mine", undefined]);
  const again = openTab(tab.local);
  assert.deepEqual([again.route.tab.value, again.text], ["write", "# Mine\n\n1 2 3"]);
  again.route.go({ tab: "search" });
  assert.equal(again.text, MAZE1);
  again.route.go({ document: again.library.own.value[0] });
  assert.equal(again.route.tab.value, "write");
  assert.equal(openTab(tab.local, "#mode=play").text, MAZE1);
});
