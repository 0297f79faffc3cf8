// Where a text goes, and what the page shows after a link, a reload or a change of tab.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { judge } from "dice-maze";
import { asSaved, asTyped } from "../../www/store/text.ts";
import { MAZE1, MAZE2, MAZE3, readCase, root, STATEMENT } from "../support.js";
import { linkTo, openBrowser, storage, tabNamed } from "./tab.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;

test("a maze goes to the player as the judge would print it, however it was pasted", async () => {
  const tab = await openBrowser();
  await tab.paste(readCase("pastes/read/commas.txt"));
  const mazes = [0, 1, 2].map((index) => tab.route.go({ index }) ?? tab.shown.maze.value);
  assert.deepEqual([mazes, judge(mazes.join(""))], [[MAZE1, MAZE2, MAZE3], readCase("statement.out")]);
});

test("the place decides what a text is, and its content does not", async () => {
  for (const text of [MAZE1, "see you at six", "int main() {\n}\n", "DICEMAZE1", readCase("posts/sample-only.md")]) {
    const tab = await openBrowser({ text: MAZE3 });
    await tab.paste(text, "output");
    assert.deepEqual([tab.text, tab.shown.answer.text.value], [MAZE3, text]);
    for (const kind of ["mazes", "post"]) {
      await tab.paste(text, kind);
      assert.deepEqual([tab.shown.kind, tab.text], [kind, text]);
    }
  }
});

test("the same text again goes to its document, and a text without a maze leaves none", async () => {
  const tab = await openBrowser();
  for (const text of [MAZE1, MAZE3, "milk\neggs", MAZE1]) await tab.paste(text);
  assert.deepEqual([tab.text, (await tab.reload()).texts], [MAZE1, [MAZE3, MAZE1]]);
});

test("several files open one after another", async () => {
  const tab = await openBrowser();
  await tab.open(["a.md", "# A"], ["b.md", "# B"]);
  assert.deepEqual(tab.texts, ["# B", "# A"]);
});

test("an example that loads late is there after a reload", async () => {
  const tab = await openBrowser({ document: "example:long" });
  assert.equal(tab.shown.title.value, "LONG46");
});

test("our own fence or link is a figure, and a fence among words is a post", async () => {
  const tab = await openBrowser();
  for (const text of [
    fence(`mode: search\nstep: 7\n${MAZE1}`),
    `https://a.example/${linkTo({ mode: "search", step: 7, maze: MAZE1 })}`,
  ]) {
    await tab.paste(text, "output");
    assert.deepEqual(
      [tab.route.tab.value.name, tab.route.options.value.step, tab.shown.maze.value],
      ["search", "7", MAZE1],
    );
  }
  await tab.paste(`Look:\n\n${fence(MAZE1)}`);
  assert.equal(tab.route.tab.value.name, "write");
  await tab.paste(`Write \` \`\`\`dice-maze \` for a figure.\n${MAZE1}`);
  assert.equal(tab.route.tab.value.name, "watch");
});

test("a text past its limit is refused in bytes, and changes nothing", async () => {
  const tab = await openBrowser({ text: MAZE1, answer: "mine", "text:a": MAZE2, "deleted:a": "1" });
  const before = await tab.library.database.all();
  for (const [refused, says] of [
    [() => tab.paste("x".repeat(6 << 20)), /5 MB/],
    [() => tab.paste("中".repeat(400_000), "post"), /1 MB/],
    [() => tab.paste(`${fence(MAZE1)}\n${"中".repeat(400_000)}`), /1 MB/],
    [() => tab.open(["big.md", "中".repeat(400_000)]), /1 MB/],
    [() => tab.open(["gbk.md", Buffer.from([0xd6, 0xd0])]), /gbk.md is not in UTF-8/],
  ]) {
    await refused();
    assert.match(tab.toast.value.text(), says);
  }
  assert.deepEqual(await tab.library.database.all(), before);
});

test("each real post opens as a post under its own name, and is stored byte for byte", async () => {
  for (const name of readdirSync(`${root}tests/cases/posts`)) {
    const bytes = readFileSync(`${root}tests/cases/posts/${name}`);
    const tab = await openBrowser();
    await tab.open([name, bytes]);
    const { kind, contents } = (await tab.reload()).shown;
    assert.deepEqual([kind, contents.value.name, Buffer.from(contents.value.text)], ["post", name, bytes]);
  }
});

test("an edit changes only its lines, whatever their ends", () => {
  const saved = "\ufeffa\r\nb\nc\r\nd\ne";
  for (const [from, to, expected] of [
    ["a", "a", saved],
    ["c", "C", saved.replace("c", "C")],
    ["c\n", "", "\ufeffa\r\nb\nd\ne"],
    ["c\n", "x\ny\nc\n", "\ufeffa\r\nb\nx\r\ny\r\nc\r\nd\ne"],
    ["e", "e\n", `${saved}\r\n`],
  ]) {
    assert.equal(asSaved(asTyped(saved).replace(from, to), saved), expected);
  }
});

test("a reload returns to the document, the tab, the maze and the game", async () => {
  for (const hash of ["", linkTo({ maze: STATEMENT })]) {
    const tab = await openBrowser({}, hash);
    tab.route.go({ tab: tabNamed("play"), index: 2 });
    tab.play("(1,1),(1,2)", 1);
    tab.route.go({ index: 0 });
    assert.deepEqual(tab.game, {});
    tab.route.go({ index: 2 });
    const again = await tab.reload();
    assert.deepEqual([again.route.tab.value.name, again.shown.maze.value, again.game.step], ["play", MAZE3, "1"]);
  }
});

test("a game belongs to its maze, whatever its name, document or tab", async () => {
  const older = await openBrowser({ text: MAZE1 });
  older.play("(1,2),(2,2)", 1);
  (await older.another()).play("(1,2),(2,2),(2,3)", 2);
  const tab = await older.reload();
  tab.type(MAZE1.replace("DICEMAZE1", "RENAMED"));
  assert.equal(tab.game.step, "2");
  await tab.paste(STATEMENT);
  assert.equal(tab.game.step, "2");
  await tab.paste(MAZE1.replace("5 1", "5 3"));
  assert.deepEqual(tab.game, {});
});

test("an unfinished game changes no tab", async () => {
  const tab = await openBrowser();
  tab.play("(2,6),(2,5)", 1);
  await tab.paste(MAZE2);
  assert.deepEqual([tab.route.tab.value.name, (await tab.another()).route.tab.value.name], ["watch", "watch"]);
});

test("a shared game opens with its sender's rolls, and a reload returns to the visitor's own", async () => {
  const tab = await openBrowser({}, linkTo({ mode: "play", path: "(1,2),(2,2)", step: 1, maze: `${MAZE1}END` }));
  assert.equal((await tab.reload()).route.options.value.path, "(1,2),(2,2)");
  tab.play("(1,2),(2,2),(2,3)", 2);
  assert.equal((await tab.reload()).route.options.value.path, undefined);
});

test("a figure keeps its options over a change of tab or maze and a reload, until they are dropped", async () => {
  for (const isPasted of [true, false]) {
    const first = await openBrowser({}, isPasted ? "" : linkTo({ caption: "Mine", index: 2, maze: STATEMENT }));
    if (isPasted) await first.paste(fence(`caption: Mine\nindex: 2\n${STATEMENT}`));
    first.route.go({ tab: tabNamed("search") });
    const { route } = await first.reload();
    const captions = [{}, { tab: tabNamed("watch") }, { index: 0 }, { index: 1 }].map(
      (to) => route.go(to) ?? route.options.value.caption,
    );
    route.setFigure(undefined);
    assert.deepEqual([captions, route.options.value], [[undefined, "Mine", undefined, "Mine"], { autoplay: "true" }]);
  }
});

test("the first edit of a linked figure keeps its options", async () => {
  const tab = await openBrowser({}, linkTo({ caption: "Mine", maze: MAZE1 }));
  tab.route.choose({ speed: "4" });
  assert.deepEqual(tab.texts, []);
  tab.type(`MY_${MAZE1}`);
  const { caption, speed } = (await tab.another()).route.options.value;
  assert.deepEqual([caption, speed], ["Mine", "4"]);
});

test("a link opens with its options, and Back returns to it after an edit", async () => {
  const tab = await openBrowser({ text: MAZE3 }, linkTo({ mode: "search", step: 4, index: 2, maze: STATEMENT }));
  const options = { mode: "search", autoplay: "false", step: "4" };
  assert.deepEqual(
    [tab.route.tab.value.name, tab.route.options.value, tab.shown.maze.value],
    ["search", options, MAZE2],
  );
  tab.route.go({ tab: tabNamed("watch") });
  assert.deepEqual((await tab.reload()).route.options.value, { autoplay: "true" });
  tab.type(MAZE1);
  await tab.back();
  assert.deepEqual([tab.text, tab.texts], [STATEMENT, [MAZE1, MAZE3]]);
});

test("a link's language holds in its tab alone", async () => {
  const tab = await openBrowser({}, "#lang=zh");
  assert.deepEqual(
    [(await tab.reload()).route.language.value, (await tab.another()).route.language.value],
    ["zh", "en"],
  );
});

test("a tab's choices outlast a reload and another tab, and do not change a link", async () => {
  const session = storage();
  const tab = await (await openBrowser()).another("", session);
  tab.route.go({ tab: tabNamed("search") });
  tab.route.choose({ visited: "square", view: "flat" });
  const again = await tab.reload();
  assert.equal(again.route.options.value.visited, "square");
  again.route.go({ tab: tabNamed("watch") });
  assert.deepEqual(again.route.options.value, { view: "flat", autoplay: "true" });
  again.route.go({ tab: tabNamed("search") });
  assert.equal(again.route.options.value.visited, "square");
  const linked = await tab.another(linkTo({ mode: "search", maze: MAZE1 }), session);
  assert.deepEqual(linked.route.options.value, { mode: "search", autoplay: "true" });
});

test("a post is saved like any document, and the tabs lead between it and the mazes", async () => {
  const tab = await openBrowser({ text: MAZE1 });
  tab.route.go({ tab: tabNamed("write") });
  tab.type("---\n# a comment\ntitle: Mine\n---\n1 2 3");
  const again = await tab.another();
  assert.deepEqual([again.route.tab.value.name, again.shown.title.value], ["write", "Mine"]);
  again.route.go({ tab: tabNamed("search") });
  assert.equal(again.text, MAZE1);
  again.route.go({ document: again.library.own.value[0] });
  assert.equal(again.route.tab.value.name, "write");
  assert.equal((await tab.another("#mode=play")).text, MAZE1);
});
