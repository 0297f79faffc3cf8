import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "dice-maze";
import { readFence } from "../../www/figure/fence.ts";
import { fenceAround, fenceText, withOptions } from "../../www/figure/figure.ts";
import { fromFragment } from "../../www/figure/link.ts";
import { optionsOf } from "../../www/figure/options.ts";
import { planFrames, readingTime, withTimeToRead } from "../../www/pictures/frames.ts";
import { folderOf, iframe, isLocal, link } from "../../www/share/snippets.ts";
import { PostReader } from "../../www/tabs/write/post/read.ts";
import { MAZE1, seededFigures } from "../support.js";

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

test("a fence, a link and a frame each give back the figure that they were made from", () => {
  for (const figure of seededFigures(300)) {
    const meant = optionsOf(figure.options);
    const fenced = new PostReader().read(`${fenceAround(fenceText(figure))}\n`).figures[0];
    const linked = fromFragment(new URL(link(figure, "https://blog.example/")).hash);
    const framed = fromFragment(/src=".*?(#.*?)"/.exec(iframe(figure, "/", 400))[1].replaceAll("&#38;", "&"));
    for (const { maze, options } of [readFence(fenced.text), linked, framed]) {
      assert.deepEqual(optionsOf(options), meant);
      assert.deepEqual(solve(maze), solve(figure.maze));
    }
    // The page plays a link at once unless it has a step.
    assert.ok(meant.autoplay || meant.mode === "play" || linked.options.step);
  }
});

test("a control changes its own lines of a fence, and no others", () => {
  const fence = `Step：3\nmdoe: die\ncode: |\n    a\n\n    b\nloop: yes\n${MAZE1}`;
  for (const [changed, from, to] of [
    [{ step: "4" }, "Step：3\n", "step: 4\n"],
    [{ step: "" }, "Step：3\n", ""],
    [{ loop: "false" }, "loop: yes\n", ""],
    [{ code: "c\n  d" }, "    a\n\n    b\n", "  c\n    d\n"],
    [{ trail: "past" }, "loop: yes\n", "loop: yes\ntrail: past\n"],
  ]) {
    assert.equal(withOptions(fence, changed), fence.replace(from, to));
  }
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

test("a GIF stands on each step for as long as its sentence takes to read, and rolls at its own speed", () => {
  const frames = planFrames({ from: 0, to: 3 }, 760, 299, 0.62);
  const waiting = withTimeToRead(frames, () => readingTime("x".repeat(80)));
  assert.deepEqual(
    waiting,
    frames.map(({ time, delay }) => ({ time, delay: time % 1 ? delay : 2800 })),
  );
  assert.equal(readingTime("骰子"), readingTime("abcdef"));
});
