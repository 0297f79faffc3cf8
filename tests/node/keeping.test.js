// Nothing of the visitor's is lost: by single keys, in pictures and games, or when the database fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { MAZE1, MAZE2, picker } from "../support.js";
import { disk, openBrowser } from "./tab.js";

const picture = (name, bytes) => new Map([[name, new Blob([bytes], { type: "image/png" })]]);

async function storedPictures({ library }, { id }) {
  const all = [...(await library.database.pictures(id))];
  return Object.fromEntries(await Promise.all(all.map(async ([name, blob]) => [name, await blob.text()])));
}

function rubOut(tab, keys = Infinity) {
  for (let left = keys; left > 0 && tab.text; left--) tab.type(tab.text.slice(0, -1));
}

/**
 * Two tabs type, rub out, add pictures and play, while the disk fills and connections fail. What a tab held without
 * saying that it was unsaved must be found at the end, and so must each tab's last text after a reload.
 */
async function losses(seed) {
  const pick = picker(seed);
  const tabs = [await openBrowser()];
  const { id } = tabs[0].library.add("post", { text: "A post. " });
  tabs.push(await tabs[0].another());
  const board = tabs[0].shown.board.value;
  const promised = { texts: [], pictures: {}, games: [] };
  let count = 0;
  const post = (tab) => tab.library.find(id);
  const actions = [
    async (tab) => {
      const sentence = `<${++count}> has well over three words in it. `;
      for (const key of sentence.match(/.{1,6}/g)) tab.type(tab.text + key);
      await tab.settled();
      if (!post(tab).isUnsaved.value) promised.texts.push(sentence.trim());
    },
    (tab) => rubOut(tab, pick([40, Infinity])),
    async (tab) => {
      const name = `${++count}.png`;
      if (await tab.library.addPictures(post(tab), picture(name, name))) promised.pictures[name] = name;
    },
    (tab) => {
      const path = `(2,6),(${++count},1),(1,1)`;
      tab.games.change(board, { path, step: "2" });
      tab.games.change(board, { path: "(2,6)", step: "0" });
      promised.games = [...promised.games, path];
    },
    (tab, place) => tab.tell(tabs[1 - place]),
    (tab) => tab.library.retry(),
    async (tab, place) => {
      await tab.settled();
      // The page leaves this text in local storage, whatever the database does.
      if (post(tab).isUnsaved.value && tab.library.unfinished.length)
        promised.texts.push(...(tab.text.match(/<\d+>[^<]*\./g) ?? []));
      tabs[place] = await tab.reload();
      disk.isCut = false;
      await tabs[place].library.retry();
    },
  ];
  for (let round = 0; round < 70; round++) {
    const place = pick([0, 0, 1]);
    const tab = tabs[place];
    Object.assign(
      disk,
      pick([
        {},
        {},
        { isFull: false, isCut: false },
        { isFull: false, isCut: false },
        { isFull: true },
        { isCut: true },
      ]),
    );
    tab.route.go({ document: post(tab) });
    await pick(actions)(tab, place);
    await tab.settled();
  }
  Object.assign(disk, { isFull: false, isCut: false });
  for (const tab of tabs) await tab.library.retry();
  const last = await tabs[0].another();
  const texts = [...last.texts, ...(await last.versions(post(last)))].join();
  const pictures = await storedPictures(last, post(last));
  assert.ok(promised.texts.length > 0 && promised.games.length > 0);
  return [
    ...promised.texts.filter((text) => !texts.includes(text)),
    ...Object.keys(promised.pictures).filter((name) => pictures[name] !== name),
    ...promised.games.filter((path) => !last.games.of(board).earlier.includes(path)),
  ];
}

test("whatever two tabs do key by key, with pictures, games and a failing database, nothing is lost", async () => {
  for (let seed = 1; seed <= 12; seed++) assert.deepEqual(await losses(seed * 7919), [], `seed ${seed}`);
});

test("a text that is rubbed out key by key is kept whole, as one version", async () => {
  const tab = await openBrowser();
  await tab.paste(MAZE2);
  rubOut(tab);
  assert.deepEqual(await tab.versions(), [MAZE2]);
});

test("a paste over the whole text keeps a version, however small the change", async () => {
  const tab = await openBrowser();
  await tab.paste(MAZE2);
  tab.library.edit(tab.shown.mazes, MAZE2.replace("-1", "3"), true);
  assert.deepEqual(await tab.versions(), [MAZE2]);
});

test("a game outlasts Restart, a roll and a reload, and one that does not fit is reported", async () => {
  const tab = await openBrowser();
  tab.play("(2,6),(2,5),(2,4)", 2);
  tab.play("(2,6),(2,5),(2,4)", 0);
  tab.play("(2,6),(2,5)", 1);
  const again = await tab.reload();
  assert.deepEqual(again.game.earlier, ["(2,6),(2,5),(2,4)"]);
  const { setItem } = again.local;
  again.local.setItem = () => assert.fail("Full");
  again.play("(2,6),(2,5),(2,4),(2,3)", 3);
  assert.equal(again.games.isUnsaved, true);
  again.local.setItem = setItem;
  again.games.retry();
  assert.deepEqual(
    [again.games.isUnsaved, (await again.reload()).game],
    [false, { path: "(2,6),(2,5),(2,4),(2,3)", step: "3" }],
  );
});

test("a post that another tab has erased comes back with its pictures at the next edit", async () => {
  const tab = await openBrowser();
  const post = tab.library.add("post", { text: "![](a.png)" });
  await tab.library.addPictures(post, picture("a.png", "bytes"));
  const other = await tab.another();
  other.library.remove(other.library.find(post.id));
  await other.library.erase(other.library.deleted.value);
  tab.library.edit(post.markdown, "![](a.png) more");
  assert.deepEqual(await storedPictures(tab, post), { "a.png": "bytes" });
});

test("with storage full, Delete and Erase free the document's room", async () => {
  const tab = await openBrowser({ text: MAZE1 });
  disk.isFull = true;
  tab.library.remove(tab.shown);
  await tab.library.erase(tab.library.deleted.value);
  assert.deepEqual([tab.texts, tab.library.unsaved.value, await tab.library.database.all()], [[], [], []]);
});

test("a connection that has failed is opened again", async () => {
  const tab = await openBrowser({ text: MAZE1 });
  disk.isCut = true;
  tab.type(`A${MAZE1}`);
  await tab.settled();
  assert.equal(tab.shown.isUnsaved.value, true);
  disk.isCut = false;
  tab.type(`AB${MAZE1}`);
  assert.deepEqual([(await tab.another()).texts, tab.shown.isUnsaved.value], [[`AB${MAZE1}`], false]);
});

test("a migration that failed once does not put the old text over newer work", async () => {
  const tab = await openBrowser();
  tab.local.setItem("dice-maze:text:a", MAZE1);
  disk.isFull = true;
  const full = await tab.another();
  disk.isFull = false;
  full.library.edit(full.library.find("a").mazes, MAZE2);
  const later = await full.another();
  assert.deepEqual([later.texts, await later.versions(later.library.find("a"))], [[MAZE2], [MAZE1]]);
});

test("a file that was edited elsewhere finds its pictures, and another post of its name does not", async () => {
  const tab = await openBrowser();
  await tab.open(["index.md", "# Mine\n\nOne.\n\n![](a.png)\n"]);
  await tab.library.addPictures(tab.shown, picture("a.png", "bytes"));
  await tab.open(["index.md", "# Mine\n\nOne, and more.\n\n![](a.png)\n"]);
  assert.deepEqual(await storedPictures(tab, tab.shown), { "a.png": "bytes" });
  await tab.open(["index.md", "# Another\n\nTwo.\n\n![](a.png)\n"]);
  assert.deepEqual(await storedPictures(tab, tab.shown), {});
});

test("a zip without a post is refused by name", async () => {
  const tab = await openBrowser();
  for (const bytes of ["no zip", zipSync({ "a.txt": strToU8(MAZE1) })]) {
    await tab.open(["a.zip", bytes]);
    assert.deepEqual(
      [tab.toast.value.text(), tab.texts],
      ["No Markdown file could be read from a.zip. Nothing has changed.", []],
    );
  }
});
