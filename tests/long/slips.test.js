// The checker on the test pack's output from real programs, whose slips it does not know.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checked, scoreSlips } from "../slips.js";

// One stop gives no lead, and a fault of layout is quoted. The benchmark scores those too, with `run`.
for (const set of ["first", "second", "third", "fourth"]) {
  test(`no slip of the ${set} set gets a false cause, and at most a fifth get a pattern that points elsewhere`, () => {
    const scores = scoreSlips(set, (file) => checked(file, 1000));
    assert.deepEqual(
      scores.filter(({ falseCauses }) => falseCauses.length),
      [],
    );
    const wrong = scores.filter(({ hasStopped, lead }) => !hasStopped && lead !== "layout");
    const misled = wrong.filter(({ lead, isTrue }) => lead && !isTrue);
    assert.ok(misled.length <= scores.length / 5, JSON.stringify(misled));
    assert.ok(wrong.filter(({ isTrue }) => isTrue).length >= 0.6 * wrong.length, JSON.stringify(wrong));
  });
}
