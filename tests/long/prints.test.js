// Debug prints in many styles. Those of `unseen.js` are only measured, by the benchmark.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "dice-maze";
import collected from "../cases/prints/first.js";
import { randomStyle, tryStyle } from "../prints.js";

const combined = Array.from({ length: 150 }, (_, seed) => randomStyle(7919 * (seed + 1)));

for (const [name, styles, rounds] of [
  ["combined traits", combined, 3],
  ["students' styles", collected, 10],
]) {
  test(`${name}: no right search is accused or loses its cause, and 9 in 10 faulty ones get their first wrong line`, () => {
    const results = styles.map((style, seed) => tryStyle(style, rounds, 104729 * (seed + 1), check));
    assert.deepEqual(results.flatMap(({ accused }) => accused).slice(0, 3), []);
    const faulty = results.reduce((sum, { faulty }) => sum + faulty, 0);
    const missed = results.flatMap(({ missed }) => missed).length;
    assert.ok(faulty > 300 && missed <= faulty / 10, `${missed} of ${faulty}`);
  });
}
