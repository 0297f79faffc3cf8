// What the first release offered to JavaScript programs. These tests stay for good.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, generate, judge, solve } from "dice-maze";
import { root } from "../support.js";

const HOP = "HOP\n1 2 1 1 5 1\n-1 5\nEND";

test("the four functions give what they gave", () => {
  const path = [
    [1, 1],
    [1, 2],
    [1, 1],
  ];
  assert.deepEqual(solve(HOP), [{ name: "HOP", path, unique: true }]);
  assert.deepEqual(solve("A 1 1 1 1 5 1 0", { search: undefined }), [{ name: "A", path: null, unique: false }]);
  assert.equal(judge(HOP, { search: "dfs", order: "drul" }), "HOP\n  (1,1),(1,2),(1,1)\n");
  assert.deepEqual(check(HOP, "HOP\n  (0,0),(0,1),(0,0)"), {
    mazes: [{ name: "HOP", verdict: "illegal", roll: 0 }],
    causes: ["zero-based"],
    patterns: [],
  });
  assert.match(generate({ rows: 3, columns: 4, level: "easy", seed: 1 }), /^EASY_1\n3 4 [-\d \n]+\n$/);
});

test("errors keep their kinds and fields", () => {
  assert.throws(() => solve("1 2 1 1 5 1\n-1 9"), { name: "Error", code: "bad-square", line: 2, column: 4 });
  assert.throws(() => solve(HOP, { order: "uu" }), RangeError);
  assert.throws(() => generate({ rows: 2, columns: 2 }), RangeError);
  assert.throws(() => solve(5), TypeError);
});

test("the element's module does nothing on a server", async () => {
  await import("dice-maze/element");
  assert.equal(globalThis.customElements, undefined);
});

test("the files that posts link to are built", () => {
  for (const name of ["index.html", "embed.html", "dice-maze.js", "tutorial.en.html", "tutorial.zh.html"]) {
    assert.ok(existsSync(join(root, "dist", name)), name);
  }
});
