// The checker on the test pack's output from real programs, whose slips it does not know.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../lib/api.js";
import { BARE_CAUSES, outputOf, PACK, SETS, scoreSlips } from "../slips.js";

// One stop makes no pattern, so the leads of programs that crash or hang are the benchmark's, which uses `run`.
for (const set of SETS) {
  test(`no slip of the ${set} set gets a false cause, and 7 in 10 of those that answer every maze get a true lead`, () => {
    const scores = scoreSlips(set, (file) => check(PACK, outputOf(file)));
    assert.deepEqual(
      scores.filter(({ falseCauses }) => falseCauses.length),
      [],
    );
    const whole = scores.filter(({ said }) => !said.some((cause) => BARE_CAUSES.includes(cause)));
    const missed = whole.filter(({ hasLead }) => !hasLead);
    assert.ok(whole.length > 12 && missed.length <= 0.3 * whole.length, JSON.stringify(missed));
  });
}
