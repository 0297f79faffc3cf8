// The documents' database, its versions, and the migration into it.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { MOST_VERSIONS, removesMuch, surplus, VERSION_INTERVAL } from "../../www/store/versions.ts";
import { MAZE1, MAZE2, MAZE3, picker, readCase, STATEMENT } from "../support.js";
import { disk, linkTo, openBrowser } from "./tab.js";

const ROUNDS = 900;

/**
 * Two tabs act at random while the disk fills and empties. Each edit enters a sentence with a mark of its own. A mark that
 * was once stored must stay in its document, or in a version until half the limit of newer ones have followed. Any other
 * mark must be in a document that says it is unsaved. Gives the first mark that is lost, and the most versions seen.
 */
async function firstLoss(seed, tamper = () => {}) {
  const pick = picker(seed);
  let now = 1e12;
  mock.method(Date, "now", () => now);
  const tabs = [await openBrowser()];
  tabs.push(await tabs[0].another());
  /** For each stored mark: its document, and the times of that document's versions since it left the document. */
  const stored = new Map();
  let [marks, mostVersions] = [0, 0];
  const sentence = () =>
    `<${++marks}> is the sentence with number ${marks} ${"ab"[marks % 2].repeat(marks % 7)}${marks}. `;
  const append = (tab, draft) => tab.library.edit(draft, draft.text.value + sentence());
  const replace = (tab, draft) => tab.library.edit(draft, sentence());
  const actions = [
    ...Array(8).fill(append),
    ...Array(12).fill(replace),
    (tab) =>
      tab.library.own.value.length < 3 &&
      tab.route.go({ document: tab.library.add(pick(["mazes", "post"]), { text: sentence() }) }),
    (tab) => tab.shown.isOwn.value && tab.library.remove(tab.shown),
    (tab) => tab.route.go({ document: pick([tab.shown, ...tab.library.own.value, ...tab.library.deleted.value]) }),
    (tab, _, place) => tab.tell(tabs[1 - place]),
    (tab, _, place) => tab.tell(tabs[1 - place]),
    (tab) => tab.library.retry(),
    async (tab, _, place) => {
      tabs[place] = await tab.reload();
    },
  ];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const place = pick([0, 0, 0, 1]);
      const tab = tabs[place];
      now += pick([10, 1000, 5000, VERSION_INTERVAL / 4]);
      disk.isFull = pick([disk.isFull, disk.isFull, false, round % 20 === 0]);
      tamper(tab.library.database);
      await pick(actions)(tab, pick(tab.shown.drafts), place);
      await tab.settled();
      const { database } = tabs[place].library;
      const records = await database.all();
      const marksIn = (value) => JSON.stringify(value).match(/<\d+>/g) ?? [];
      for (const { id, contents } of records) {
        const versions = await database.versions(id);
        const [present, kept] = [marksIn(contents), new Set(marksIn(versions))];
        mostVersions = Math.max(mostVersions, versions.length);
        for (const mark of present) stored.set(mark, { id, since: new Set(), left: versions.at(-1)?.time ?? 0 });
        for (const [mark, { since, left }] of [...stored].filter(
          ([mark, it]) => it.id === id && !present.includes(mark),
        )) {
          if (versions.at(-1)?.time > left) since.add(versions.at(-1).time);
          if (since.size >= MOST_VERSIONS / 2) stored.delete(mark);
          else if (!kept.has(mark)) return { lost: mark };
        }
      }
      for (const [mark, { id }] of stored) if (!records.some((record) => record.id === id)) return { lost: mark };
      const { shown } = tabs[place];
      const newest = marksIn(shown.contents.value).find((mark) => mark === `<${marks}>`);
      if (newest && !stored.has(newest) && !shown.isUnsaved.value) return { lost: newest };
    }
    return { mostVersions };
  } finally {
    mock.restoreAll();
  }
}

test("whatever two tabs do with a disk that fills up, nothing is lost but by thinning", async () => {
  for (const seed of [7919, 15838])
    assert.deepEqual(await firstLoss(seed), { mostVersions: MOST_VERSIONS }, `seed ${seed}`);
});

test("with a rule broken on purpose, the same sequence loses a text", async () => {
  const breaking = (change) => (database) => {
    database.save = (...values) =>
      change(() => Object.getPrototypeOf(database).save.apply(database, values), database, values[0]);
  };
  for (const tamper of [
    breaking((save) => save().catch(() => {})),
    breaking((save, database, { id, deleted }) => save().then(() => deleted && database.erase(id, deleted))),
    breaking(async (save, database, stored) => {
      // Without the record before it, a write keeps no version.
      await Object.getPrototypeOf(database).save.call(database, { ...stored, deleted: 1 });
      await database.erase(stored.id, 1);
      return save();
    }),
  ]) {
    assert.ok((await firstLoss(7919, tamper)).lost, String(tamper));
  }
});

test("a version is due when more than a few words go, on one line too and in Chinese", () => {
  for (const [before, after, isDue] of [
    ["One long paragraph on a single line.\nMore.", "x\nMore.", true],
    ["这是一段很长的话。\n下一段", "x\n下一段", true],
    ["mine", "", true],
    ["One long paragraph.", "One short paragraph.", false],
    ["One", "One and many more words", false],
  ]) {
    assert.equal(removesMuch(before, after), isDue, before);
  }
});

test("thinning keeps the oldest version and the newer half, and bounds the size", () => {
  const keys = Array.from({ length: 130 }, (_, time) => ["id", time * time, 10]);
  const gone = surplus(keys).map((key) => keys.indexOf(key));
  assert.deepEqual([gone.length, gone.includes(0), Math.max(...gone) < 80], [30, false, true]);
  assert.equal(surplus(Array.from({ length: 30 }, (_, time) => ["id", time, 5e6])).length, 20);
});

test("typing keeps one version for every few minutes", async (context) => {
  const clock = context.mock.method(Date, "now", () => 1e12);
  const tab = await openBrowser();
  for (const text of ["a", "ab", "abc"]) tab.type(text);
  await tab.settled();
  clock.mock.mockImplementation(() => 1e12 + VERSION_INTERVAL + 1);
  for (const text of ["abcd", "abcde"]) tab.type(text);
  assert.deepEqual(await tab.versions(), ["abc"]);
});

test("an example becomes a new document at its first edit, with its answer, and stays as it was", async () => {
  const tab = await openBrowser();
  assert.deepEqual([tab.shown.maze.value, tab.texts], [MAZE2, []]);
  const { id } = tab.shown;
  tab.type(MAZE1);
  assert.equal(tab.shown.id, id);
  tab.route.go({ document: tab.examples.sample() });
  await tab.paste("mine", "output");
  const again = await tab.reload();
  assert.deepEqual([again.texts, again.shown.answer.text.value], [[STATEMENT, MAZE1], "mine"]);
});

test("with two tabs the last write wins, the other is a version, and no document is split", async () => {
  const first = await openBrowser({ text: MAZE1 });
  const second = await first.another();
  first.type(`A${MAZE1}`);
  await first.settled();
  second.type(`AB${MAZE1}`);
  first.shown.mazes.editor = "history";
  await second.tell(first);
  assert.deepEqual([first.texts, await first.versions()], [[`AB${MAZE1}`], [MAZE1, `A${MAZE1}`]]);
  assert.equal(first.shown.mazes.editor, undefined);
});

test("a deleted document stays until it is erased, and is not erased once another tab has put it back", async () => {
  const tab = await openBrowser({ "text:a": MAZE1, "text:b": MAZE2, "text:c": MAZE3 });
  for (const document of tab.library.own.value.slice(0, 2)) tab.library.remove(document);
  for (let cut = 0; cut < 120; cut++)
    tab.library.edit(tab.library.own.value[0].mazes, `${cut} ${"word ".repeat(cut % 2 ? 9 : 0)}`);
  const other = await tab.another();
  assert.deepEqual(other.deleted.sort(), [MAZE2, MAZE3]);
  other.library.change(other.library.find("b"), {});
  await other.settled();
  await tab.library.erase(tab.library.deleted.value);
  const later = await tab.another();
  assert.deepEqual([later.texts[0], later.deleted], [MAZE2, []]);
});

test("on a full disk a deleted post is unsaved too, and all is stored once there is room", async () => {
  const tab = await openBrowser();
  disk.isFull = true;
  const post = tab.library.add("post", { text: "# Mine" });
  tab.library.addPictures(post, new Map([["a.png", new Blob(["png"])]]));
  tab.library.remove(post);
  await tab.settled();
  assert.deepEqual([tab.library.unsaved.value, tab.library.hasUnstoredPictures], [[post], true]);
  disk.isFull = false;
  tab.library.retry();
  assert.deepEqual([(await tab.another()).deleted, tab.library.unsaved.value], [["# Mine"], []]);
  assert.deepEqual([...(await tab.library.database.pictures(post.id)).keys()], ["a.png"]);
});

test("when the storage is cleared, the documents stay in memory and say that they are unsaved", async () => {
  const tab = await openBrowser({ text: MAZE1 });
  await new Promise((resolve) => indexedDB.deleteDatabase("dice-maze").addEventListener("success", resolve));
  assert.deepEqual([tab.text, tab.library.unsaved.value], [MAZE1, [tab.shown]]);
  tab.library.retry();
  assert.deepEqual((await tab.reload()).texts, [MAZE1]);
});

const oldKeys = ({ local }) =>
  [...local.map.keys()].filter((key) => /:(text|answer|name|lang|deleted|figure|games)/.test(key));

test("each field of the fourth release is migrated, and its key then goes", async () => {
  const { local, session, state } = JSON.parse(readCase("stored-by-927bdcd.json"));
  const tab = await (await openBrowser(local, "", session, state)).reload();
  const documents = [...tab.library.own.value, ...tab.library.deleted.value];
  assert.deepEqual(
    documents.map(({ kind, deleted }) => [kind, deleted.value > 0]),
    [
      ["mazes", false],
      ["post", false],
      ["mazes", true],
    ],
  );
  for (const { id, contents } of documents) {
    const { figure, ...texts } = contents.value;
    for (const [field, text] of Object.entries(texts)) assert.equal(text, local[`${field}:${id}`] ?? "");
    assert.equal(JSON.stringify(figure), local[`figure:${id}`]);
  }
  assert.deepEqual([oldKeys(tab), tab.shown.id, tab.game.path], [[], state.document, "(1,2),(1,1)"]);
});

test("a migration that cannot write keeps the old keys, opens their documents, and is made good later", async () => {
  const tab = await openBrowser();
  tab.local.setItem("dice-maze:text:a", MAZE1);
  disk.isFull = true;
  const full = await tab.another();
  assert.deepEqual([full.texts, oldKeys(full)], [[MAZE1], ["dice-maze:text:a"]]);
  disk.isFull = false;
  full.library.edit(full.library.own.value[0].mazes, MAZE2);
  const later = await full.another();
  const everything = [...later.texts, ...(await later.versions(later.library.find("a")))];
  assert.deepEqual([everything.sort(), oldKeys(later)], [[MAZE1, MAZE2], []]);
});

test("what an old tab writes after the migration joins its document, and loses nothing of it", async () => {
  const tab = await openBrowser({ "text:a": MAZE1, document: "a" });
  tab.local.setItem("dice-maze:answer:a", "mine");
  const again = await tab.reload();
  assert.deepEqual([again.text, again.shown.answer.text.value], [MAZE1, "mine"]);
  tab.local.setItem("dice-maze:text:a", MAZE2);
  const later = await tab.reload();
  assert.deepEqual([later.texts, (await later.versions()).includes(MAZE1)], [[MAZE2], true]);
});

test("an old game outlasts a new name, and a linked figure of an open tab its options", async () => {
  const tab = await openBrowser({ text: MAZE2, games: '{"1kpi859":{"path":"(2,6),(2,5)","step":"1"}}' });
  tab.type(MAZE2.replace("DICEMAZE2", "RENAMED"));
  assert.deepEqual([tab.game, oldKeys(tab)], [{ path: "(2,6),(2,5)", step: "1" }, []]);
  const session = { "figure:link:x": '{"caption":"Edited","index":"1"}' };
  const linked = await openBrowser({}, linkTo({ maze: MAZE1 }), session, { document: "link:x", tab: "watch" });
  assert.deepEqual([linked.text, linked.route.options.value], [MAZE1, { caption: "Edited" }]);
});

test("damaged storage opens what it can", async () => {
  const tab = await openBrowser({ text: MAZE1, index: "x", games: "{", figure: "[", document: "gone" });
  assert.deepEqual([tab.shown.maze.value, tab.game], [MAZE1, {}]);
});
