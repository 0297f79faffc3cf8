// The npm scripts. Each does all its own set-up.

import { build } from "./build.js";
import { run } from "./commands.js";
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
import { nodeArguments, runTests, testFiles } from "./tests.js";
import { buildWasm } from "./wasm.js";

const [task, ...filters] = process.argv.slice(2);

const tasks = {
  build,
  async start() {
    await Promise.all([setUpPackages(), buildWasm("quick")]);
    await import("./serve.js");
  },
  test: () => runTests({ isLong: false, filters }),
  long: () => runTests({ isLong: true, filters }),
  async watch() {
    await build({ isQuick: true });
    await run("node", ["--watch", ...nodeArguments(testFiles("node", filters))]);
  },
  async engines() {
    await setUpOtherBrowsers();
    await build();
    await run("xvfb-run", ["--auto-servernum", "node", ...nodeArguments(testFiles("engines"))]);
  },
  async recipes() {
    await build();
    await setUpChromium();
    await run("node", nodeArguments(testFiles("recipes")));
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
    await buildWasm("quick");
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
    await build();
    await setUpCompilers();
    await setUpChromium();
    await run("cargo", ["build", "--locked", "--release"]);
    await import("../bench/main.js");
  },
};

await setUpRust();
listLanguages();
await tasks[task]();
