// The WebAssembly is built twice, because no bundler removes the exports that a player does not need.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ask, changed, lastChange, run } from "./commands.js";
import { WASM_TARGET } from "./setup.js";

const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

const BUILDS = {
  player: {
    folder: "build/player",
    feature: "player",
    profile: "small",
    // The lowest kilobyte of memory is the far end of a 1 MB stack, so no address there is ever used.
    // The other passes rebuild the control flow and analyse the whole program, and -Oz cleans up after each.
    optimize: ["--low-memory-unused", "-Oz", "--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "--converge"],
    pack: async (bytes) => (await import("@gfx/zopfli")).default.gzipAsync(bytes, { numiterations: 50 }),
  },
  tools: { folder: "build/tools", feature: "tools", profile: "release", optimize: ["-O3"], pack: gzipSync },
  // It takes the place of `tools`, so that the tests and the type checker find either one.
  quick: { folder: "build/tools", feature: "tools", profile: "quick", pack: gzipSync },
};

/** Makes the named builds side by side. */
export async function buildWasm(...names) {
  await run("cargo", ["fetch", "--locked"]);
  const { target_directory: target, packages } = JSON.parse(ask("cargo", ["metadata", "--format-version=1"]));
  // Panic messages would otherwise carry the builder's folders.
  const folders = new Set(
    packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path))),
  );
  const remap = [...folders].sort().map((folder) => `--remap-path-prefix=${folder}=`);
  const bindings = run("cargo", ["build", "--locked", "--profile=tool", "--package=bindings"]);

  const build = async (name) => {
    const { folder, feature, profile, optimize, pack } = BUILDS[name];
    const what = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${feature}`];
    await run("cargo", ["rustc", "--locked", ...what, `--profile=${profile}`, `--target=${WASM_TARGET}`], {
      CARGO_ENCODED_RUSTFLAGS: remap.join("\x1f"),
    });
    await bindings;
    const compiled = join(target, WASM_TARGET, profile, "dice_maze.wasm");
    const bound = join(folder, "engine_bg.wasm");
    const finished = join(folder, "engine.wasm");
    // Cargo tracks its own inputs. The other steps depend on this file, and on wasm-opt's version in the lock file.
    const stamp = join(folder, `${name}.stamp`);
    if (changed(stamp) > lastChange([compiled, "scripts/wasm.js", "package-lock.json"])) return;
    rmSync(folder, { recursive: true, force: true });
    await run("cargo", ["run", "--quiet", "--locked", "--profile=tool", "--package=bindings", "--", compiled, folder]);
    if (optimize) await run("wasm-opt", [...optimize, ...STRIP, bound, "-o", finished]);
    else copyFileSync(bound, finished);
    writeFileSync(`${finished}.gz`, await pack(readFileSync(finished)));
    writeFileSync(stamp, "");
  };
  await Promise.all(names.map(build));
}
