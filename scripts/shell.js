import { spawn, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

process.chdir(root);
process.env.PATH = join(root, "node_modules", ".bin") + delimiter + process.env.PATH;

/** npm's commands are batch files on Windows, which only a shell can start. */
const needsShell = (command) => process.platform === "win32" && !/^(cargo|rust|node)/.test(command);

/** Commands run side by side, and one that fails ends the others. */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** When a file last changed; 0 if there is none. */
export const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in view, and ends the script if it fails. */
export function run(command, args, env = {}) {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env }, shell: needsShell(command) });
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
  const { status, stdout } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    shell: needsShell(command),
  });
  return status === 0 ? stdout.trim() : null;
}
