// The checker on the test pack's output from real programs, whose slips it does not know.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checked, scoreSlips } from "../slips.js";

// One stop gives no lead, and a fault of layout is quoted. The benchmark scores those too, with `run`.
for (const set of ["first", "second", "third", "fourth"]) {
  test(`no slip of the ${set} set gets a false cause, and each gets a true lead unless it is marked as short`, () => {
    const scores = scoreSlips(set, checked);
    assert.deepEqual(
      scores.filter(({ falseCauses }) => falseCauses.length),
      [],
    );
    const wrong = scores.filter(({ hasStopped, lead }) => !hasStopped && lead !== "layout");
    const misled = wrong.filter(({ lead, isTrue }) => lead && !isTrue);
    assert.ok(misled.length <= scores.length / 5, JSON.stringify(misled));
    assert.ok(wrong.length >= scores.length / 2, `only ${wrong.length} run to their end`);
    // A slip may do better than its mark says, but not worse. To give no lead is better than to mislead.
    const isWorse = ({ lead, isTrue, short }) => !isTrue && short !== "other-lead" && (lead || short !== "no-lead");
    assert.deepEqual(wrong.filter(isWorse), []);
  });
}
