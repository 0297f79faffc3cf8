// How truly programs are diagnosed, on slips that were written after the checker.

import { check } from "../lib/api.js";
import unseenStyles from "../tests/cases/prints/unseen.js";
import { tryStyle } from "../tests/prints.js";
import { checked, ran, scoreSlips } from "../tests/slips.js";

function counted(scores) {
  const count = (test) => scores.filter(test).length;
  const leads = `${count(({ isTrue }) => isTrue)} of ${scores.length} true first leads`;
  const others = `${count(({ lead, isTrue }) => lead && !isTrue)} that point elsewhere`;
  return `${leads}, ${others}, ${count(({ falseCauses }) => falseCauses.length)} false causes`;
}

export function prints() {
  const results = unseenStyles.map((style, seed) => tryStyle(style, 20, 104729 * (seed + 1), check));
  const sum = (count) => results.reduce((total, result) => total + count(result), 0);
  const [right, faulty] = [sum(({ right }) => right), sum(({ faulty }) => faulty)];
  return [
    [
      "Right searches accused, in unseen print styles",
      `${sum(({ accused }) => accused.length)} of ${right}`,
      "None",
      "",
    ],
    [
      "Faulty ones that get their first wrong line",
      `${faulty - sum(({ missed }) => missed.length)} of ${faulty}`,
      "9 in 10",
      "",
    ],
  ];
}

export function checker(binary) {
  const run = scoreSlips("unseen", (file) => ran(binary, file));
  return [
    ["`run` on unseen slips", counted(run), "8 in 10, none false", ""],
    ["`check()` on their output for the pack", counted(scoreSlips("unseen", checked)), "None false", ""],
  ];
}
