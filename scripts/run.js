// The npm scripts. Each does all its own set-up.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { setUpBuild, setUpChromium, setUpLinters, setUpOtherBrowsers, WASM_TARGET } from "./setup.js";
import { run } from "./shell.js";
import { buildWasm } from "./wasm.js";

async function build() {
  await buildWasm();
  for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
  run("webpack", []);
  run("tsc", ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", "build/types"]);
  for (const path of ["api.d.ts", "engine/types.d.ts", "engine/error.d.ts", "player/types.d.ts"]) cpSync(`build/types/${path}`, `lib/${path}`, { recursive: true });
}

function nodeTests(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  return ["--test", "--test-reporter=spec", ...files.map((name) => `${folder}/${name}`)];
}

const tasks = {
  build,
  async start() {
    await buildWasm();
    await import("./serve.js");
  },
  async test() {
    setUpChromium();
    await build();
    run("cargo", ["test", "--locked"]);
    run("node", nodeTests("tests/node"));
    run("playwright", ["test", "--config=tests/browser"]);
  },
  async engines() {
    setUpOtherBrowsers();
    await build();
    run("xvfb-run", ["--auto-servernum", "node", ...nodeTests("tests/engines")]);
  },
  async lint() {
    setUpLinters();
    await buildWasm();
    const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "--deny=warnings"]);
    for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
      run("cargo", ["fmt", "--all", "--check", `--manifest-path=${manifest}`]);
      clippy("--workspace", "--all-targets", `--manifest-path=${manifest}`);
    }
    clippy("--lib", "--no-default-features", "--features=tools", `--target=${WASM_TARGET}`);
    run("biome", ["ci", "--error-on-warnings"]);
    run("tsc", []);
  },
  async bench() {
    setUpChromium();
    await build();
    run("cargo", ["build", "--locked", "--release"]);
    await import("../bench/main.js");
  },
};

setUpBuild();
await tasks[process.argv[2]]();
