// The npm scripts. Each does all its own set-up.

import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { changed, lastChange, run } from "./commands.js";
import { listLanguages } from "./languages.js";
import {
  setUpChromium,
  setUpCompilers,
  setUpLinters,
  setUpOtherBrowsers,
  setUpPackages,
  setUpRust,
  setUpWine,
  WASM_TARGET,
} from "./setup.js";
import { buildWasm } from "./wasm.js";

/** Written after a whole build. While no input is newer, the next build is skipped. */
const BUILT = "build/built";
const BUILD_INPUTS = [
  ...[
    "index.html",
    "www",
    "scripts",
    "src/words",
    "src/check/pack.txt",
    "docs/recipes.md",
    "build/player",
    "build/tools",
  ],
  ...["package-lock.json", "tsconfig.json", "webpack.config.js"],
];
/** The tests of `run` mostly wait for a time limit, so more of them fit than there are cores. */
const RUST_THREADS = "--test-threads=4";

async function build() {
  await setUpPackages();
  await buildWasm("player", "tools");
  if (changed(BUILT) > lastChange(BUILD_INPUTS) && existsSync("dist") && existsSync("lib")) return;
  rmSync(BUILT, { force: true });
  for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
  const bundled = run("webpack", []);
  (await import("./types.js")).writeTypes();
  await bundled;
  writeFileSync(BUILT, "");
}

async function setUpTests() {
  await build();
  await setUpCompilers();
  await setUpChromium();
}

function nodeTests(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  return ["--import=tsx", "--test", "--test-reporter=spec", ...files.map((name) => `${folder}/${name}`)];
}

const tasks = {
  build,
  async start() {
    await Promise.all([setUpPackages(), buildWasm("quick")]);
    await import("./serve.js");
  },
  async test() {
    await setUpTests();
    await run("cargo", ["test", "--locked", "--", RUST_THREADS]);
    await run("node", nodeTests("tests/node"));
    await run("playwright", ["test", "--config=tests/browser", "--grep-invert=@long"]);
  },
  async long() {
    await setUpTests();
    await run("cargo", ["test", "--locked", "--", "--ignored", RUST_THREADS]);
    await run("node", nodeTests("tests/long"));
    await run("playwright", ["test", "--config=tests/browser", "--grep=@long"]);
  },
  async engines() {
    await setUpOtherBrowsers();
    await build();
    await run("xvfb-run", ["--auto-servernum", "node", ...nodeTests("tests/engines")]);
  },
  async recipes() {
    await build();
    await setUpChromium();
    await run("node", nodeTests("tests/recipes"));
  },
  async wine() {
    await setUpWine();
    await import("./wine.js");
  },
  async packWeb() {
    await build();
    await (await import("./release.js")).packWeb();
  },
  async packCommand() {
    await setUpPackages();
    await (await import("./release.js")).packCommand();
  },
  async lint() {
    await setUpPackages();
    await setUpLinters();
    await buildWasm("tools");
    const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "--deny=warnings"]);
    for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
      await run("cargo", ["fmt", "--all", "--check", `--manifest-path=${manifest}`]);
      await clippy("--workspace", "--all-targets", `--manifest-path=${manifest}`);
    }
    await clippy("--lib", "--no-default-features", "--features=tools", `--target=${WASM_TARGET}`);
    await clippy("--lib", "--features=tools");
    await run("biome", ["ci", "--error-on-warnings"]);
    await run("tsc", []);
  },
  async bench() {
    await setUpTests();
    await run("cargo", ["build", "--locked", "--release"]);
    await import("../bench/main.js");
  },
};

await setUpRust();
listLanguages();
await tasks[process.argv[2]]();
