// Builds the command line for Windows, and runs its tests under Wine.

import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run } from "./commands.js";
import { WINDOWS_TARGET } from "./setup.js";

const FOLDER = join(root, "build", "wine");

/** Rust's library asks this DLL for random bytes, and Wine 8 lacks it. */
async function buildRandomLibrary() {
  const exports = join(FOLDER, "bcryptprimitives.def");
  writeFileSync(exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  await run("x86_64-w64-mingw32-gcc", ["-shared", exports, "-o", join(FOLDER, "bcryptprimitives.dll")]);
}

mkdirSync(FOLDER, { recursive: true });
await buildRandomLibrary();
const cargo = ["--locked", `--target=${WINDOWS_TARGET}`];
await run("cargo", ["build", ...cargo, "--example=solver"]);
// The tests of source files need compilers for Windows, which Wine does not have.
await run("cargo", ["test", ...cargo, "--test=rust", "--", "--include-ignored", "cli::", "run::", "release_"], {
  CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: "wine",
  // Wine's folder has a symbolic link to the root folder, which a tool that walks the project would follow.
  WINEPREFIX: join(homedir(), ".wine-dice-maze"),
  WINEPATH: FOLDER,
  WINEDEBUG: "-all",
});
