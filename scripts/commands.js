import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The name that `dice-maze run` starts it by. */
export const PYTHON = process.platform === "win32" ? "py" : "python3";

const NPM_COMMANDS = join(root, "node_modules", ".bin");

process.chdir(root);
process.env.PATH = NPM_COMMANDS + delimiter + process.env.PATH;

/** The arguments of `spawn`. On Windows npm's commands are batch files, which only a shell can start, from one line. */
function spawnArguments(command, args, options) {
  const isBatch = process.platform === "win32" && (command === "npm" || existsSync(join(NPM_COMMANDS, command)));
  if (!isBatch) return [command, args, options];
  return [[command, ...args.map((word) => `"${word}"`)].join(" "), { ...options, shell: true }];
}

/** Commands run side by side, and one that fails ends the others. */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** When a file last changed; 0 if there is none. */
export const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** When any of these files, or anything in these folders, last changed. */
export function lastChange(paths) {
  const inside = (path) => (statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : []);
  return Math.max(...paths.flatMap((path) => ["", ...inside(path)].map((name) => changed(join(path, name)))));
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in view, and ends the script if it fails. */
export function run(command, args, env = {}) {
  const child = spawn(...spawnArguments(command, args, { stdio: "inherit", env: { ...process.env, ...env } }));
  running.add(child);
  return new Promise((resolve) => {
    child.on("error", (error) => fail(`Cannot run ${command}: ${error.message}`));
    child.on("exit", (status) => {
      running.delete(child);
      if (status === 0) resolve();
      else process.exit(status ?? 1);
    });
  });
}

/** What a command prints, or null if it is missing or fails. */
export function ask(command, args) {
  const { status, stdout } = spawnSync(...spawnArguments(command, args, { encoding: "utf8", maxBuffer: Infinity }));
  return status === 0 ? stdout.trim() : null;
}
