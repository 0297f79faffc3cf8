// What each release offered to JavaScript programs. These tests stay for good.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, generate, judge, solve } from "dice-maze";
import { namesOf, readCase, root } from "../support.js";

// Release 1, 9bfb179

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

// Release 2, 66e0c27

const CAUSES = `mirrored-die die-table match-after-roll match-bottom wild-ignored start-marked start-unchecked
  start-not-shifted home-orientation swapped-bounds state-left-over visited-square visited-square-direction
  visited-square-top visited-square-die-direction parent-per-square path-reversed path-end-missing zero-based
  swapped-coordinates marks-erased queue-overflow path-overflow line-wrap stopped-early no-output`.split(/\s+/);

test("every cause keeps its id", () => {
  const known = namesOf("Cause");
  assert.deepEqual(
    CAUSES.filter((cause) => !known.includes(cause)),
    [],
  );
});

test("a wrong entry of the table comes as `rolls`", () => {
  const { causes, rolls } = check(readCase("answers/table-typo.in"), readCase("answers/table-typo.answer"));
  assert.deepEqual([causes, rolls], [["die-table"], [{ top: 5, front: 1 }]]);
});

test("options may be null, and the reader's new codes hold", () => {
  assert.equal(solve('"1","2","1","1","5","1"\n-1,5.0', null)[0].unique, true);
  assert.throws(() => solve("A\n1 3 1 1 5 1\n0 0 0\n5 x 6"), { code: "stray-row" });
  assert.throws(() => solve(readCase("pastes/read-or-explained/whole-source.txt")), { code: "source-code" });
  assert.throws(() => solve(readCase("pastes/read-or-explained/two-columns.txt")), { code: "output-beside" });
});

// Release 5, 5675ca5

test("debug lines come as `trace`", () => {
  const { mazes } = check(readCase("traces/mirrored.in"), readCase("traces/mirrored.answer"));
  const state = { row: 2, column: 2, top: 2, front: 6 };
  assert.deepEqual(mazes[0].trace, { states: 8, finding: "wrong-die", line: 5, state });
});
