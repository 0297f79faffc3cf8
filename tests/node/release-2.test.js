// What the second release offered to JavaScript programs. These tests stay for good.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solve } from "dice-maze";
import { namesOf, readCase } from "../support.js";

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
