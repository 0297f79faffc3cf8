// The waits of the JavaScript API and of the command line. Each returns its milliseconds.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { check, generate, judge, solve } from "dice-maze";
import { svg } from "dice-maze/picture";
import { LONG302, MAZE2, STATEMENT } from "../../tests/support.js";
import { timed } from "../timing.js";
import { BINARY, MANY_MAZES, wrongAnswer } from "./inputs.js";

const waitFor = (work) => (binary) => timed(() => work(binary)).milliseconds;

const INPUTS = [
  ["the sample", STATEMENT],
  ["10,000 mazes", MANY_MAZES],
];
const SIZES = [
  ["medium, 4 × 7", { rows: 4, columns: 7, level: "medium", seed: 4471 }],
  ["hard, 10 × 10", { rows: 10, columns: 10, level: "hard", seed: 4471 }],
];
/** `prepare` takes an input, and returns the work to time. */
const onEach = (inputs, prepare) => inputs.map(([name, input]) => [name, waitFor(prepare(input))]);

export const API_WAITS = [
  ["`solve`", ...onEach(INPUTS, (text) => () => solve(text))],
  ["`judge`", ...onEach(INPUTS, (text) => () => judge(text))],
  ["`check`", ...onEach(INPUTS, (text) => check.bind(null, text, wrongAnswer(text)))],
  ["`generate`", ...onEach(SIZES, (options) => () => generate(options))],
  [
    "`svg`, moving",
    ...onEach(Object.entries({ DICEMAZE2: MAZE2, LONG302 }), (maze) => () => svg(`autoplay: true\n${maze}`)),
  ],
];

/** The work of running a command. It fails if the command does not print `expected`. */
function command(expected, ...args) {
  return (binary = BINARY) => {
    const { stdout } = spawnSync(binary, ["--lang=en", ...args], { encoding: "utf8", maxBuffer: Infinity });
    if (!expected.test(stdout)) throw new Error(`dice-maze ${args.join(" ")} printed:\n${stdout}`);
  };
}

function fileOf(text) {
  const path = `build/wait-${text.length}.txt`;
  writeFileSync(path, text);
  return path;
}

const run = (expected, name) => waitFor(command(expected, "run", "--seed=1", `tests/cases/programs/${name}`));
const flagsOf = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

export const COMMAND_WAITS = [
  ["`solve`", ...onEach(INPUTS, (text) => command(/\(/, "solve", fileOf(text)))],
  ["`check`", ...onEach(INPUTS, (text) => command(/illegal/, "check", fileOf(text), fileOf(wrongAnswer(text))))],
  ["`generate`", ...onEach(SIZES, (options) => command(/_4471/, "generate", ...flagsOf(options)))],
  [
    "`tests`",
    ["the pack", waitFor(command(/END/, "tests"))],
    ["10,000 mazes", waitFor(command(/END/, "tests", "--seed=1", "--count=10000"))],
  ],
  [
    "`run`",
    ["a right C++ source", run(/^Accepted/, "contest.cpp")],
    ["one with an overrun and a hang", run(/path-overflow.*marks-erased/s, "two-faults.cpp")],
  ],
];
