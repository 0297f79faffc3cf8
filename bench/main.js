// `npm run bench`. Machines are noisy, so the two sides of each ratio take turns within one run.

import { execFileSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { generate, judge, solve } from "../lib/api.js";
import { ask, fail, PYTHON, run } from "../scripts/commands.js";
import { LONG302, MAZE2, readCase, ringMaze, wildMaze } from "../tests/support.js";
import { checker, prints } from "./checker.js";
import { figuresOf, firstFigures, frameRates, frameTimes, keyTimes, longPost, replayTimes } from "./frames.js";
import { pictureVisits } from "./pictures.js";
import { median, percentile, timed } from "./timing.js";
import { waits, waitsAgainst } from "./waits/index.js";
import { BINARY } from "./waits/inputs.js";

const ROUNDS = 9;
const LAST_RELEASE = "5675ca5";
const RELEASE_FOLDER = `build/release-${LAST_RELEASE}`;

/** The median time of each, after checking that all give the same result. */
function race(...runners) {
  const rounds = Array.from({ length: ROUNDS }, () => runners.map(timed));
  if (new Set(rounds.flat().map(({ result }) => String(result))).size > 1) fail("The outputs differ.");
  return runners.map((_, place) => median(rounds.map((round) => round[place].milliseconds)));
}

function pipe(program, path) {
  const input = openSync(path);
  const output = execFileSync(program, { stdio: [input, "pipe", "inherit"], maxBuffer: Infinity });
  closeSync(input);
  return output;
}

async function againstBaseline() {
  await run("g++", ["-O2", "-w", "bench/baseline.cpp", "-o", "build/baseline"]);
  const path = "build/bench.in";
  const text = `${ask(PYTHON, ["bench/input.py"])}\n`;
  writeFileSync(path, text);
  const [baseline, command, node] = race(
    () => pipe("build/baseline", path),
    () => pipe(BINARY, path),
    () => judge(text),
  );
  const ratio = (time) => `${(baseline / time).toFixed(1)}× (${time.toFixed(0)} ms against ${baseline.toFixed(0)})`;
  return [
    ["Command line against the baseline", ratio(command), "5×", "10×"],
    ["`judge()` in Node against the baseline", ratio(node), "1.5×", "3×"],
  ];
}

async function longWaits() {
  buildLastRelease();
  await run("cargo", ["build", "--locked", "--release", `--manifest-path=${RELEASE_FOLDER}/Cargo.toml`]);
  return waitsAgainst(RELEASE_FOLDER, LAST_RELEASE);
}

function costPerState() {
  // Twelve million states either way.
  writeFileSync("build/small.in", wildMaze(100).repeat(100));
  writeFileSync("build/large.in", wildMaze(1000));
  const [small, large] = race(...["small", "large"].map((size) => () => void pipe(BINARY, `build/${size}.in`)));
  return [["Cost per state, 1000 × 1000 against 100 × 100", `${(large / small).toFixed(2)}×`, "3×", "1×"]];
}

async function frames() {
  const [long, huge] = (await frameTimes([LONG302, ringMaze(1000)])).map((times) => percentile(times, 0.95));
  return [
    ["Script time per frame, 95th percentile, LONG302", `${long.toFixed(2)} ms`, "4 ms", "1 ms"],
    ["The same at 1000 × 1000, against that", `${(huge / long).toFixed(2)}×`, "2×", "1×"],
  ];
}

/** Builds it once into `RELEASE_FOLDER`, and returns its dice-maze.js. */
function buildLastRelease() {
  const script = `${RELEASE_FOLDER}/dist/dice-maze.js`;
  if (!existsSync(script)) {
    mkdirSync(RELEASE_FOLDER, { recursive: true });
    const input = execFileSync("git", ["archive", LAST_RELEASE], { maxBuffer: Infinity });
    execFileSync("tar", ["-x", "-C", RELEASE_FOLDER], { input });
    execFileSync("npm", ["run", "build"], { cwd: RELEASE_FOLDER, stdio: "inherit" });
  }
  return readFileSync(script);
}

async function againstLastRelease() {
  const scripts = [readFileSync("dist/dice-maze.js"), buildLastRelease()];
  const [rate, oldRate] = (await frameRates(scripts, LONG302)).map((rates) => median(rates).toFixed(0));
  const posts = scripts.flatMap((script) => [1, 20].map((count) => ({ script, body: figuresOf(MAZE2, count) })));
  const [one, twenty, oldOne, oldTwenty, page, fullPage] = (await firstFigures(posts)).map(median);
  const ratio = (time, base) => `${(time / base).toFixed(2)}×`;
  return [
    ["Frames a second on a slow phone, LONG302", `${rate} (${LAST_RELEASE}: ${oldRate})`, "56", "60"],
    [
      `A single figure's first frame, against ${LAST_RELEASE}`,
      `${ratio(one, oldOne)} (${one.toFixed(0)} ms)`,
      "1×",
      "",
    ],
    [
      "The first of 20 figures, against a single one",
      `${ratio(twenty, one)} (${LAST_RELEASE}: ${ratio(oldTwenty, oldOne)})`,
      "1.25×",
      "1×",
    ],
    ["The page's first frame, against a single figure", `${ratio(page, one)} (${page.toFixed(0)} ms)`, "1.25×", "1.1×"],
    ["The same with 1,000 documents stored", ratio(fullPage, one), "1.25×", "1.1×"],
  ];
}

async function pictures() {
  const visits = await pictureVisits(readFileSync("dist/dice-maze.js"), buildLastRelease());
  const of = (kind, measure) => median(visits[kind].map((visit) => visit[measure]));
  const ratio = (time, base) => `${(time / base).toFixed(2)}× (${time.toFixed(0)} ms against ${base.toFixed(0)})`;
  const fence = of("fence", "playable");
  const against = `against a fence of ${LAST_RELEASE}`;
  return [
    [`A linked picture in a file shows, ${against}`, ratio(of("file", "shown"), fence), "0.65×", ""],
    ["The same inside the HTML", ratio(of("inline", "shown"), fence), "0.55×", ""],
    [`Its first playable frame, ${against}`, ratio(of("file", "playable"), fence), "1× and its download", ""],
    ["The same inside the HTML", ratio(of("inline", "playable"), fence), "1× and its download", ""],
    [
      "20 pictures block the main thread",
      ratio(of("twentyFiles", "blocked"), of("twentyFences", "blocked")),
      "0.33×",
      "",
    ],
  ];
}

async function writing() {
  const times = await keyTimes(longPost(MAZE2));
  const measured = `${median(times).toFixed(0)} ms; 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;
  return [["A key in a post of 50 figures and 100 kB", measured, "50 ms", ""]];
}

async function replaying() {
  const [name, ...lines] = readCase("traces/no-marks.answer").split(/(?<=\n)/);
  const output = name + Array.from({ length: 100_000 }, (_, place) => lines[place % lines.length]).join("");
  const time = median(await replayTimes(readCase("traces/no-marks.in"), output));
  return [["100,000 debug lines, from the paste to the finding", `${time.toFixed(0)} ms`, "1 s", ""]];
}

function size() {
  const bytes = gzipSync(readFileSync("dist/dice-maze.js")).length;
  return [["`dist/dice-maze.js` after gzip", `${bytes.toLocaleString("en")} bytes`, "72,000", ""]];
}

function generator() {
  const sizes = [
    [4, 7, "48 rolls", ""],
    [7, 7, "105 rolls, 1 s", ""],
    [10, 10, "220 rolls, 3 s", ""],
  ];
  return sizes.map(([rows, columns, bar, goal]) => {
    const made = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) =>
      timed(() => generate({ rows, columns, level: "hard", seed })),
    );
    const rolls = median(made.map(({ result }) => solve(result)[0].path.length - 1));
    const seconds = median(made.map(({ milliseconds }) => milliseconds / 1000));
    return [`Generator, hard, ${rows} × ${columns}, in wasm`, `${rolls} rolls, ${seconds.toFixed(2)} s`, bar, goal];
  });
}

const slips = () => checker(BINARY);

const PARTS = {
  againstBaseline,
  longWaits,
  costPerState,
  frames,
  againstLastRelease,
  pictures,
  writing,
  replaying,
  size,
  generator,
  slips,
  prints,
};

function printTable(headings, rows) {
  if (!rows.length) return;
  console.log();
  for (const row of [headings, headings.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}

// `npm run bench -- writing size` measures only those. The part `waits` has a table of its own.
const ALL = [...Object.keys(PARTS), "waits"];
const chosen = process.argv.length > 3 ? process.argv.slice(3) : ALL;
if (chosen.some((name) => !ALL.includes(name))) fail(`The parts are: ${ALL.join(" ")}`);
const rows = [];
for (const [name, part] of Object.entries(PARTS)) if (chosen.includes(name)) rows.push(...(await part()));
const waitRows = chosen.includes("waits") ? await waits() : [];
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
printTable(["What", "Measured", "Bar", "Goal"], rows);
printTable(["Interface", "Feature", "Small input", "Wait", "Large input", "Wait"], waitRows);
