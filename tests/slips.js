// Real programs with small slips, and how a diagnosis of one is scored.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check } from "../lib/api.js";
import { PYTHON } from "../scripts/commands.js";
import { readCase } from "./support.js";

export const PACK = readCase("../../src/check/pack.txt");

/** These say that a program stops, which is true but points to no part of it. */
const BARE_CAUSES = ["stopped-early", "no-output"];

/** What `check` makes of all that a program prints for the test pack. */
export function checked(file, timeout = 3000) {
  if (file.endsWith(".c")) execFileSync("gcc", ["-w", file, "-o", `${file}.exe`]);
  const [command, ...args] = file.endsWith(".c") ? [`${file}.exe`] : [PYTHON, file];
  const { stdout, stderr } = spawnSync(command, args, { input: PACK, encoding: "utf8", timeout });
  const report = check(PACK, stdout + stderr);
  const faults = report.mazes.map(({ verdict }) => verdict).filter((verdict) => verdict !== "accepted");
  const isLayout = faults.length > 0 && faults.every((verdict) => verdict === "format");
  return { ...report, isLayout, hasStopped: faults.at(-1) === "missing" };
}

/** What `dice-maze run` makes of a program. */
export function ran(binary, file) {
  const result = JSON.parse(spawnSync(binary, ["run", "--json", "--seed=1", file]).stdout);
  const { input, got, outcome } = result.smallest ?? {};
  const isRight = ({ verdict }) => verdict === "format" || verdict === "accepted";
  return { ...result, isLayout: outcome === "wrong" && check(input, got).mazes.every(isRight) };
}

/** Gives what `diagnose` makes of each slip's source file, scored. */
export function scoreSlips(set, diagnose) {
  const folder = mkdtempSync(join(tmpdir(), "dice-maze-slips-"));
  const scores = JSON.parse(readCase(`slips/${set}.json`)).map((slip, number) => {
    const parts = readCase(`slips/${slip.program}`).split(slip.find);
    if (parts.length !== 2) throw new Error(`No one place for: ${slip.slip}`);
    const file = join(folder, `${number}-${slip.program}`);
    writeFileSync(file, parts.join(slip.replace));
    return score(slip, parts.join(slip.replace).split("\n"), diagnose(file));
  });
  rmSync(folder, { recursive: true });
  return scores;
}

function score({ slip, causes: trueCauses, leads, lines = [], short }, source, diagnosis) {
  const { causes, patterns, at, isLayout, hasStopped } = diagnosis;
  const named = causes.filter((cause) => !BARE_CAUSES.includes(cause));
  const falseCauses = named.filter((cause) => !trueCauses.includes(cause));
  // A pattern's sentence names a direction and its opposite together.
  const ways = (way) => (["up", "down"].includes(way) ? ["up", "down"] : ["left", "right"]);
  const names = ({ feature, value }) =>
    feature === "direction" ? ways(value).map((way) => `direction:${way}`) : [feature];
  // In the order in which they are printed, each with whether it is true.
  const said = [
    ...(at ? [[`line ${at.line}`, lines.some((code) => source[at.line - 1].includes(code))]] : []),
    ...(isLayout ? [["layout", leads.includes("layout")]] : []),
    ...named.map((cause) => [cause, falseCauses.length === 0]),
    ...patterns.map((pattern) => [pattern.feature, names(pattern).some((name) => leads.includes(name))]),
  ];
  const [lead, isTrue = false] = said[0] ?? [];
  return { slip, lead, isTrue, falseCauses, hasStopped, short };
}
