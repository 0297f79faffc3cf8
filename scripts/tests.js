// Chooses the test files, sets up only what they need, and runs them.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { build } from "./build.js";
import { fail, run } from "./commands.js";
import { setUpChromium, setUpCompilers, setUpJava } from "./setup.js";

/** The tests of `run` mostly wait for a time limit, so more of them fit than there are cores. */
const RUST_THREADS = "--test-threads=4";

/** The test files in a folder of tests/. With filters, only those whose path contains one of them. */
export function testFiles(folder, filters = []) {
  return readdirSync(`tests/${folder}`)
    .filter((name) => /\.(test\.js|spec\.js|rs)$/.test(name))
    .map((name) => `tests/${folder}/${name}`)
    .filter((path) => !filters.length || filters.some((filter) => path.includes(filter)));
}

/** By default Node leaves one core unused, which on two cores is half. */
const NODE_TEST = ["--import=tsx", "--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];

export const nodeArguments = (files) => [...NODE_TEST, ...files];

async function runRustTests(files, { isLong, filters }) {
  await setUpCompilers();
  const hasJava = await setUpJava();
  if (!hasJava) process.on("exit", () => console.error("\nThere is no JDK, so tests/rust/java.rs was skipped."));
  const targets = filters.length ? ["--test=rust"] : [];
  const modules = filters.length ? files.map((path) => `${basename(path, ".rs")}::`) : [];
  const flags = [RUST_THREADS, ...(isLong ? ["--ignored"] : []), ...(hasJava ? [] : ["--skip=java::"])];
  await run("cargo", ["test", "--locked", ...targets, "--", ...flags, ...modules]);
}

export async function runTests({ isLong, filters }) {
  const [rust, node, browser] = ["rust", isLong ? "long" : "node", "browser"].map((folder) =>
    testFiles(folder, filters),
  );
  if (!rust.length && !node.length && !browser.length) fail(`No test file has ${filters.join(" or ")} in its path.`);

  if (rust.length) await runRustTests(rust, { isLong, filters });
  if (node.length || browser.length) await build({ isQuick: !isLong });
  if (node.length) await run("node", nodeArguments(node));
  if (browser.length) {
    await setUpChromium();
    const tag = isLong ? "--grep=@long" : "--grep-invert=@long";
    await run("playwright", ["test", "--config=tests/browser", tag, "--pass-with-no-tests", ...browser]);
  }
}
