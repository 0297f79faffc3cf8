// How truly programs are diagnosed, on slips that were written after the checker.

import { checked, ran, scoreSlips } from "../tests/slips.js";

function counted(scores) {
  const count = (test) => scores.filter(test).length;
  const leads = `${count(({ isTrue }) => isTrue)} of ${scores.length} true first leads`;
  const others = `${count(({ lead, isTrue }) => lead && !isTrue)} that point elsewhere`;
  return `${leads}, ${others}, ${count(({ falseCauses }) => falseCauses.length)} false causes`;
}

export function checker(binary) {
  const run = scoreSlips("unseen", (file) => ran(binary, file));
  return [
    ["`run` on unseen slips", counted(run), "8 in 10, none false", ""],
    ["`check()` on their output for the pack", counted(scoreSlips("unseen", checked)), "None false", ""],
  ];
}
