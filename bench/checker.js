// How quickly and how truly programs are diagnosed.

import { spawnSync } from "node:child_process";
import { check } from "../lib/api.js";
import { outputOf, PACK, SETS, scoreSlips } from "../tests/slips.js";

const scoreAll = (diagnose) => SETS.flatMap((set) => scoreSlips(set, diagnose));

function counted(scores) {
  const count = (test) => scores.filter(test).length;
  const leads = count(({ hasLead }) => hasLead);
  return `${leads} of ${scores.length} true leads, ${count(({ falseCauses }) => falseCauses.length)} false causes`;
}

export function checker(binary) {
  const times = [];
  const checked = scoreAll((file) => {
    const output = outputOf(file);
    const start = performance.now();
    const report = check(PACK, output);
    times.push(performance.now() - start);
    return report;
  });
  const run = scoreAll((file) => JSON.parse(spawnSync(binary, ["run", "--json", "--seed=1", file]).stdout));
  return [
    ["`run` on slips that it does not know", counted(run), "7 in 10, none false", "9 in 10"],
    ["`check()` on their output for the pack", counted(checked), "None false", ""],
    ["The slowest of those checks, in wasm", `${Math.max(...times).toFixed(0)} ms`, "1 s", ""],
  ];
}
