// Installs what is missing, or says in one line what to install.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, changed, fail, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export async function setUpRust() {
  if (Number.parseInt(process.versions.node, 10) < 20) fail("Install Node 20 or later: https://nodejs.org");
  if (!ask("cargo", ["--version"])) fail("Install Rust with rustup: https://rustup.rs");
  if (!existsSync(ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    await rustup("target", WASM_TARGET);
  }
}

export async function setUpPackages() {
  const isInstalling = process.env.npm_lifecycle_event === "prepare";
  const isStale = !isInstalling && changed("package-lock.json") > changed("node_modules/.package-lock.json");
  if (isStale || !existsSync("node_modules/webpack")) {
    await run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
}

export async function setUpLinters() {
  if (!ask("cargo", ["fmt", "--version"])) await rustup("component", "rustfmt");
  if (!ask("cargo", ["clippy", "--version"])) await rustup("component", "clippy");
}

/** Leaves the browser's path in CHROME_BIN, unless it is Playwright's own. */
export async function setUpChromium() {
  const find = () => onPath("chromium", "chromium-browser", "google-chrome", "chrome");
  if (process.env.CHROME_BIN) return;
  if (!find() && canApt()) await apt("chromium", "fonts-noto-cjk");
  if (find()) process.env.CHROME_BIN = find();
  else await run("playwright", ["install", "chromium"]);
}

export async function setUpOtherBrowsers() {
  const find = () => onPath("firefox-esr", "firefox");
  if (!find() || !onPath("WebKitWebDriver") || !onPath("xvfb-run") || !onPath("xauth")) {
    const packages = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
    if (!canApt()) fail(`Install Firefox and WebKitGTK; on Debian: apt-get install ${packages.join(" ")}`);
    await apt(...packages);
  }
  process.env.FIREFOX_BIN ??= find();
}

function rustup(kind, name) {
  if (!ask("rustup", ["--version"])) fail(`Install Rust's ${name} ${kind}, or rustup: https://rustup.rs`);
  return run("rustup", [kind, "add", name]);
}

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function canApt() {
  return process.getuid?.() === 0 && onPath("apt-get");
}

async function apt(...packages) {
  await run("apt-get", ["update", "-qq"]);
  await run("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}
