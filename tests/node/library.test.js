// Nothing is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_DELETED, SAMPLE } from "../../www/page/state/library.ts";
import { MAZE1, MAZE2, MAZE3, picker, readCase, STATEMENT } from "../support.js";
import { openTab, storage } from "./tab.js";

/**
 * Two tabs act at random on a storage that fills up. Each text that is entered holds a word of its own, and typing only
 * adds. So a word that was once stored must stay stored, and any other must be in a tab that says it is unsaved.
 * Gives the first word that is lost. `tamper` may change a tab's library.
 */
function firstLoss(seed, tamper = () => {}) {
  const pick = picker(seed);
  const local = Object.assign(storage(), { quota: pick([500, 1200, 3000, Infinity]) });
  const tabs = [openTab(local), openTab(local)];
  const [stored, unstored] = [new Set(), new Map()];
  let words = 0;
  const wordFor = (place) => {
    const word = `<${++words}>`;
    unstored.set(word, place);
    return word + " ".repeat(pick([0, 0, 40, 400]));
  };
  const actions = [
    (tab, place) => tab.route.go({ document: tab.library.add(pick(["mazes", "post"]), { text: wordFor(place) }) }),
    (tab, place, draft) => tab.library.edit(draft, draft.text.value + wordFor(place)),
    (tab, place, draft) => tab.library.edit(draft, draft.text.value + wordFor(place)),
    (tab, place, draft) => tab.library.replace(draft, wordFor(place)),
    (tab, _, draft) => tab.library.replace(draft, ""),
    (tab) => tab.library.remove(tab.shown) && tab.route.go({ document: tab.library.first("mazes") }),
    (tab) => tab.route.go({ document: pick([...tab.library.own.value, tab.library.find(SAMPLE)]) }),
    (tab) => tab.library.deleted.value.length && tab.library.restore(pick(tab.library.deleted.value)),
    (tab) => tab.hearOthers(),
    (tab, place) => {
      for (const [word, holder] of unstored) if (holder === place) unstored.delete(word);
      tabs[place] = tab.reload();
    },
  ];
  for (let round = 0; round < 45; round++) {
    const place = pick([0, 1]);
    tamper(tabs[place].library);
    pick(actions)(tabs[place], place, pick(tabs[place].shown.drafts));
    const { library } = openTab({ ...local, length: local.length, setItem() {} });
    const textOf = (documents) => JSON.stringify(documents.map(({ contents }) => contents.value));
    const inStorage = textOf([...library.own.value, ...library.deleted.value]);
    for (const word of unstored.keys()) if (inStorage.includes(word) && unstored.delete(word)) stored.add(word);
    for (const word of stored) if (!inStorage.includes(word)) return word;
    for (const [word, holder] of unstored) {
      const { own, deleted } = tabs[holder].library;
      if (!textOf([...own.value, ...deleted.value].filter(({ isUnsaved }) => isUnsaved.value)).includes(word))
        return word;
    }
  }
}

const SEEDS = Array.from({ length: 150 }, (_, place) => 7919 * (place + 1));

test("whatever two tabs do with a storage that fills up, no text is lost", () => {
  for (const seed of SEEDS) assert.equal(firstLoss(seed), undefined, `seed ${seed}`);
});

test("without the rule, the same sequences lose a text", () => {
  const overwrites = (library) => Object.assign(library, { replace: library.edit });
  const erases = (library) => Object.assign(library, { remove: (document) => library.erase([document]) ?? true });
  for (const tamper of [overwrites, erases]) assert.ok(SEEDS.slice(0, 10).some((seed) => firstLoss(seed, tamper)));
});

test("an example becomes a new document at its first edit, and stays as it was", () => {
  const tab = openTab();
  assert.deepEqual([tab.shown.maze.value, tab.texts], [MAZE2, []]);
  tab.type(MAZE1);
  tab.route.go({ document: tab.library.find(SAMPLE) });
  assert.equal(tab.text, STATEMENT);
  tab.type(MAZE3);
  assert.deepEqual(tab.reload().texts, [MAZE3, MAZE1]);
  assert.equal(tab.shown.title.value, "DICEMAZE3");
});

test("an answer to an example is kept with that example's text", () => {
  const tab = openTab();
  tab.route.go({ document: tab.library.find("example:long") });
  tab.library.replace(tab.shown.answer, "mine");
  const { text, answer } = tab.reload().shown.contents.value;
  assert.deepEqual([text, answer, tab.deleted], [readCase("long.in"), "mine", []]);
});

test("a replaced text can be put back after a reload, and is kept once however often it goes", () => {
  const tab = openTab(storage({ text: MAZE1 }));
  for (const text of [MAZE2, MAZE1, MAZE2]) tab.library.replace(tab.shown.mazes, text);
  const again = tab.reload();
  assert.deepEqual([again.texts, again.deleted.sort()], [[MAZE2], [MAZE1, MAZE2]]);
});

test("two tabs that take turns at one post leave the newer text, with the older to put back", () => {
  const first = openTab(storage({ "text:a_post": "# One", document: "a_post" }));
  const second = openTab(first.local);
  first.type("# One two");
  second.hearOthers();
  second.type("# One three");
  first.hearOthers();
  const later = openTab(first.local);
  assert.deepEqual(
    [first.text, later.text, later.texts, later.deleted],
    ["# One three", "# One three", ["# One three"], ["# One two"]],
  );
});

test("a tab that has not heard of another's change keeps both versions, and says so", () => {
  const first = openTab(storage({ text: STATEMENT }));
  const second = openTab(first.local);
  first.type(MAZE1);
  second.type(MAZE2);
  assert.deepEqual([openTab(first.local).texts, second.library.split.value], [[MAZE2, MAZE1], second.shown]);
  assert.deepEqual([first.reload().text, second.reload().text], [MAZE1, MAZE2]);
});

test("a tab without edits of its own follows another's, and forgets its undo history", () => {
  const first = openTab(storage({ text: MAZE1 }));
  const second = openTab(first.local);
  second.shown.mazes.editor = "history";
  first.type(MAZE2);
  second.hearOthers();
  assert.deepEqual([second.texts, second.deleted, second.shown.mazes.editor], [[MAZE2], [], undefined]);
});

test("in a full storage nothing is deleted that could not be put back, and nothing is erased to make room", () => {
  const tab = openTab(storage({ text: STATEMENT, "text:a": MAZE1, "deleted:a": "1" }));
  tab.local.quota = tab.local.used;
  assert.equal(tab.library.remove(tab.shown), false);
  const pasted = tab.library.add("mazes", { text: MAZE3 });
  assert.deepEqual([pasted.isUnsaved.value, tab.texts, tab.reload().deleted], [true, [MAZE3, STATEMENT], [MAZE1]]);
  tab.library.erase(tab.library.deleted.value);
  assert.deepEqual([pasted.isUnsaved.value, openTab(tab.local).texts], [false, [MAZE3, STATEMENT]]);
});

test("a deleted document outlasts a reload, until too many follow it", () => {
  const tab = openTab(storage({ text: MAZE1, answer: "mine" }));
  tab.library.remove(tab.shown);
  const again = tab.reload();
  again.library.restore(again.library.deleted.value[0]);
  assert.equal(openTab(tab.local).library.first("mazes").answer.text.value, "mine");
  again.library.remove(again.library.first("mazes"));
  tab.local.setItem("dice-maze:deleted", "1");
  for (let more = 0; more < MOST_DELETED; more++) again.library.remove(again.library.add("mazes", { text: MAZE2 }));
  assert.deepEqual(openTab(tab.local).deleted, Array(MOST_DELETED).fill(MAZE2));
});

test("damaged storage opens what it can", () => {
  const tab = openTab(storage({ text: MAZE1, index: "x", games: "{", figure: "[", document: "gone" }));
  assert.deepEqual([tab.shown.maze.value, tab.game], [MAZE1, undefined]);
});
