// The files that a release offers for download. They are written to build/downloads/.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ask, run } from "./commands.js";
import { NOTICES, notices } from "./notices.js";
import { setUpTarget } from "./setup.js";

const FOLDER = "build/downloads";
const COMMAND = process.platform === "win32" ? "dice-maze.exe" : "dice-maze";
const SYSTEMS = { win32: "windows", darwin: "macos", linux: "linux" };
/** Only an entry that says it was made on Unix keeps its permissions. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

mkdirSync(FOLDER, { recursive: true });

function writeZip(name, entries) {
  writeFileSync(join(FOLDER, name), zipSync({ ...entries, LICENSE: readFileSync("LICENSE") }, { level: 9 }));
}

/** The site, the player's script and the npm package, from a finished build. */
export async function packWeb() {
  const files = readdirSync("dist").map((name) => [name, readFileSync(join("dist", name))]);
  writeZip("dice-maze-site.zip", Object.fromEntries(files));
  for (const name of ["dice-maze.js", NOTICES]) copyFileSync(join("dist", name), join(FOLDER, name));
  await run("npm", ["pack", "--ignore-scripts", "--loglevel=warn", `--pack-destination=${FOLDER}`]);
}

/** Returns the path of the program. */
async function buildCommand(target) {
  // With the C library inside, it needs no Visual C++ runtime on Windows, and no recent glibc on Linux.
  await run("cargo", ["build", "--locked", "--release", `--target=${target}`], {
    RUSTFLAGS: "-C target-feature=+crt-static -C strip=symbols",
  });
  return join("target", target, "release", COMMAND);
}

/** One program for both kinds of Mac. */
async function buildUniversalCommand() {
  const programs = [];
  for (const target of ["aarch64-apple-darwin", "x86_64-apple-darwin"]) {
    await setUpTarget(target);
    programs.push(await buildCommand(target));
  }
  const universal = join("build", COMMAND);
  await run("lipo", ["-create", ...programs, "-output", universal]);
  return universal;
}

/** The command line, for the system that this runs on. */
export async function packCommand() {
  const isMac = process.platform === "darwin";
  const program = await (isMac ? buildUniversalCommand() : buildCommand(ask("rustc", ["--print", "host-tuple"])));
  const name = `dice-maze-${SYSTEMS[process.platform]}-${isMac ? "universal" : process.arch}.zip`;
  writeZip(name, { [COMMAND]: [readFileSync(program), EXECUTABLE], [NOTICES]: Buffer.from(notices()) });
}
