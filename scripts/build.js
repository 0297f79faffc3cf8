// Writes dist/ and lib/, unless they are up to date.

import { existsSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { changed, lastChange, run } from "./commands.js";
import { setUpPackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

const INPUTS = [
  ...["index.html", "www", "src", "scripts", "docs/recipes.md"],
  ...["Cargo.toml", "Cargo.lock", "build.rs", "package-lock.json", "tsconfig.json", "webpack.config.js"],
];
const OUTPUTS = ["dist", "lib"];
/** A finished build writes one of these empty files. It is dated to the build's start, so an edit during the build counts. */
const STAMPS = { release: "build/built", quick: "build/built-quickly" };

/** A quick build is not optimised. It never replaces a release build that is up to date. */
export async function build({ isQuick = false } = {}) {
  await setUpPackages();
  const start = new Date();
  const builtAt = Math.max(changed(STAMPS.release), isQuick ? changed(STAMPS.quick) : 0);
  const isUpToDate = builtAt > lastChange(INPUTS) && OUTPUTS.every((folder) => existsSync(folder));
  // Even if dist/ is up to date, the linter may have put the quick wasm into build/tools.
  if (!isQuick) await buildWasm("player", "tools");
  if (isUpToDate) return;
  if (isQuick) await buildWasm("quick");
  for (const path of [...OUTPUTS, ...Object.values(STAMPS)]) rmSync(path, { recursive: true, force: true });
  const bundled = run("webpack", isQuick ? ["--env=quick"] : []);
  if (!isQuick) (await import("./types.js")).writeTypes();
  await bundled;
  const stamp = isQuick ? STAMPS.quick : STAMPS.release;
  writeFileSync(stamp, "");
  utimesSync(stamp, start, start);
}
