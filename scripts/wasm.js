// Builds the WebAssembly twice, because no bundler removes the exports that a player does not need.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { ask, run } from "./shell.js";

const BUILDS = [
  {
    feature: "player",
    profile: "small",
    optimize: ["-Oz", "--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "--converge"],
  },
  { feature: "tools", profile: "release", optimize: ["-O3"] },
];

export async function buildWasm() {
  run("cargo", ["fetch", "--locked"]);
  const { target_directory: target, packages } = JSON.parse(ask("cargo", ["metadata", "--format-version=1"]));
  // Panic messages would otherwise carry the builder's folders.
  const folders = new Set(
    packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path))),
  );
  const remap = [...folders]
    .sort()
    .map((folder) => `--remap-path-prefix=${folder}=`)
    .join("\x1f");
  for (const { feature, profile, optimize } of BUILDS) {
    const what = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${feature}`];
    run("cargo", ["rustc", "--locked", ...what, `--profile=${profile}`, `--target=${WASM_TARGET}`], {
      CARGO_ENCODED_RUSTFLAGS: remap,
    });
    const [compiled, folder] = [join(target, WASM_TARGET, profile, "dice_maze.wasm"), join("build", feature)];
    const optimized = join(folder, "engine.wasm");
    const packed = `${optimized}.gz`;
    if (existsSync(packed) && statSync(packed).mtimeMs > statSync(compiled).mtimeMs) continue;
    run("cargo", ["run", "--locked", "--package=bindings", "--", compiled, folder]);
    run("wasm-opt", [
      ...optimize,
      "--strip-debug",
      "--strip-producers",
      "--strip-target-features",
      join(folder, "engine_bg.wasm"),
      "-o",
      optimized,
    ]);
    const { gzipAsync } = (await import("@gfx/zopfli")).default;
    writeFileSync(packed, await gzipAsync(readFileSync(optimized), { numiterations: 50 }));
  }
}
