import assert from "node:assert/strict";
import { test } from "node:test";
import { planFrames } from "../../www/page/pictures/frames.ts";
import { imageFor, readPost, rewrite } from "../../www/page/pictures/markdown.ts";
import { folderOf, isLocal } from "../../www/page/state/snippets.ts";

test("an address becomes a folder, and a path stays a path", () => {
  for (const [typed, folder, local = false] of [
    ["./dice", "./dice/"],
    ["../dice/index.html", "../dice/"],
    ["/dice/", "/dice/"],
    ["dice", "dice/"],
    ["/", "/"],
    ["//blog.example/dice", "//blog.example/dice/"],
    [" blog.example/dice/index.html#step=1", "https://blog.example/dice/"],
    ["https://blog.example", "https://blog.example/"],
    ["https://three.js", "https://three.js/"],
    ["localhost:8080", "http://localhost:8080/", true],
    ["file:///dist/dice-maze.js", "file:///dist/", true],
  ]) {
    assert.deepEqual([folderOf(typed), isLocal(folderOf(typed))], [folder, local]);
  }
});

test("only a post's fences and its links to them change", () => {
  const post = (first, second, links, definition) =>
    [
      "\ufeff# 标题 🎲  ",
      first,
      "",
      `${links} \`[code](#dice-maze:step=1)\` [other](#top)`,
      "",
      `> - ${second}`,
      "",
      "````markdown",
      "```dice-maze",
      "```",
      "````",
      "",
      definition,
      "no final newline",
    ].join("\r\n");
  const source = post(
    "```dice-maze\r\nA\r\n```",
    "~~~dice-maze title\r\n>   B\r\n>   ~~~",
    "[*roll* 4](#dice-maze:step=4&highlight=(2,2)), [ten][t]",
    "[t]: #dice-maze:step=10",
  );
  const { fences, unlinkings } = readPost(source);
  assert.deepEqual(
    fences.map(({ line, text }) => `${line} ${text}`),
    ["2 A", "8 B"],
  );
  const images = fences.map((fence) => imageFor(fence, `<${fence.text}]`, "a.png"));
  assert.equal(
    rewrite(source, [...unlinkings, ...images]),
    post("\r\n![\\<A\\]](a.png)", "![\\<B\\]](a.png)", "*roll* 4, ten", ""),
  );
});

test("a picture stays a block of its own beside prose and above a rule", () => {
  const source = "> Text\n> ```dice-maze\n> ```\n> ---\n";
  const edits = readPost(source).fences.map((fence) => imageFor(fence, "A", "a.png"));
  assert.equal(rewrite(source, edits), "> Text\n> \n> ![A](a.png)\n> \n> ---\n");
});

test("a GIF's frames keep to their range, their budget and their speed", () => {
  for (const [from, to] of [
    [0, 1],
    [3, 22],
    [0, 149],
    [0, 298],
    [0, 302],
    [7, 100_000],
  ]) {
    for (const stepTime of [3040, 760, 47.5, 11.875]) {
      const frames = planFrames({ from, to }, stepTime, 299, 0.62);
      const what = `${from} to ${to} at ${stepTime}`;
      assert.deepEqual([frames[0].time, frames.at(-1).time], [from, to], what);
      assert.ok(frames.length <= 299 && frames.every(({ delay }) => delay >= 20 && delay % 10 === 0), what);
      const moving = frames.slice(1, -1).reduce((sum, { delay }) => sum + delay, 0);
      const stride = Math.max(1, frames[1].time - from);
      assert.ok(Math.abs(moving - (to - from) * stepTime) <= stride * stepTime + 10, `${what}: ${moving}`);
    }
  }
});
