// Real programs with slips that are not in the checker's catalogue, and how a diagnosis of one is scored.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCase } from "./support.js";

export const SETS = ["first", "second", "third"];
export const PACK = readCase("../../src/check/pack.txt");

/** All that a program prints for the test pack, as a student would copy it. */
export function outputOf(file) {
  if (file.endsWith(".c")) execFileSync("gcc", ["-w", file, "-o", `${file}.exe`]);
  const [command, ...args] = file.endsWith(".c") ? [`${file}.exe`] : ["python3", file];
  const { stdout, stderr } = spawnSync(command, args, { input: PACK, encoding: "utf8", timeout: 3000 });
  return stdout + stderr;
}

/** Gives what `diagnose` makes of each slip's source file, scored. */
export function scoreSlips(set, diagnose) {
  const folder = mkdtempSync(join(tmpdir(), "dice-maze-slips-"));
  const scores = [];
  for (const [number, slip] of JSON.parse(readCase(`slips/${set}.json`)).entries()) {
    const parts = readCase(`slips/${slip.program}`).split(slip.find);
    if (parts.length !== 2) throw new Error(`No one place for: ${slip.slip}`);
    const file = join(folder, `${number}-${slip.program}`);
    writeFileSync(file, parts.join(slip.replace));
    scores.push(score(slip, diagnose(file)));
  }
  rmSync(folder, { recursive: true });
  return scores;
}

/** That a program stops is true, but leads nowhere. */
export const BARE_CAUSES = ["stopped-early", "no-output"];

function score({ slip, causes: trueCauses, leads }, { causes, patterns, at }) {
  const named = causes.filter((cause) => !BARE_CAUSES.includes(cause));
  const features = patterns.map(({ feature, value }) => (feature === "direction" ? `${feature}:${value}` : feature));
  return {
    slip,
    said: [...causes, ...features],
    falseCauses: named.filter((cause) => !trueCauses.includes(cause)),
    hasLead: named.some((cause) => trueCauses.includes(cause)) || features.some((feature) => leads.includes(feature)),
    hasLine: Boolean(at),
  };
}
