// Installs what is missing, or says in one line what to install.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, changed, fail, PYTHON, run } from "./commands.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const WINDOWS_TARGET = "x86_64-pc-windows-gnu";

const LEAST_NODE = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");

const USUAL_CHROMES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  join(process.env.PROGRAMFILES ?? "/", "Google/Chrome/Application/chrome.exe"),
];

export async function setUpRust() {
  const isOld = process.versions.node.localeCompare(LEAST_NODE, "en", { numeric: true }) < 0;
  if (isOld) fail(`Install Node ${LEAST_NODE} or later: https://nodejs.org`);
  if (!ask("cargo", ["--version"])) fail("Install Rust with rustup: https://rustup.rs");
  await setUpTarget(WASM_TARGET);
}

export async function setUpTarget(target) {
  if (!existsSync(ask("rustc", ["--print", "target-libdir", "--target", target]) ?? "")) await rustup("target", target);
}

export async function setUpPackages() {
  const isInstalling = process.env.npm_lifecycle_event === "prepare";
  const isStale = !isInstalling && changed("package-lock.json") > changed("node_modules/.package-lock.json");
  if (isStale || !existsSync("node_modules/webpack")) {
    await install("the packages of package-lock.json", "npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
}

export async function setUpLinters() {
  if (!ask("cargo", ["fmt", "--version"])) await rustup("component", "rustfmt");
  if (!ask("cargo", ["clippy", "--version"])) await rustup("component", "clippy");
}

/** Sets CHROME_BIN. The headless shell is preferred, as it opens a page in half the time. */
export async function setUpChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome") ??
    [...USUAL_CHROMES, chromium.executablePath()].find(existsSync);
  if (process.env.CHROME_BIN) return;
  if (!find() && canApt()) await apt("chromium-headless-shell", "fonts-noto-cjk");
  else if (!find()) await install("Playwright's Chromium", "playwright", ["install", "chromium"]);
  process.env.CHROME_BIN = find();
}

export async function setUpOtherBrowsers() {
  await need({ WebKitWebDriver: "webkit2gtk-driver", "xvfb-run": "xvfb", xauth: "xauth" });
  if (!onPath("firefox")) await need({ "firefox-esr": "firefox-esr" });
  process.env.FIREFOX_BIN ??= onPath("firefox-esr", "firefox");
}

/** The tests of `dice-maze run` build and start real programs. */
export async function setUpCompilers() {
  await need({ "g++": "g++", [PYTHON]: "python3" });
}

/** Returns false if there is no JDK and we may not install one. In CI that is an error. */
export async function setUpJava() {
  // macOS has a `javac` that only says that there is no JDK.
  if (ask("javac", ["-version"]) !== null) return true;
  if (!process.env.CI && !canApt()) return false;
  await need({ javac: "default-jdk-headless" });
  return true;
}

export async function setUpWine() {
  await need({ "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-posix", wine: "wine" });
  await setUpTarget(WINDOWS_TARGET);
}

/** `packages` has the Debian package of each program. */
async function need(packages) {
  const missing = Object.keys(packages).filter((program) => !onPath(program, `${program}.exe`));
  if (!missing.length) return;
  const names = missing.map((program) => packages[program]);
  if (!canApt()) fail(`Install ${missing.join(", ")}. On Debian: apt-get install ${names.join(" ")}`);
  await apt(...names);
}

function install(what, command, args) {
  console.error(`Installing ${what}.`);
  return run(command, args);
}

function rustup(kind, name) {
  if (!ask("rustup", ["--version"])) fail(`Install Rust's ${name} ${kind}, or rustup: https://rustup.rs`);
  return install(`Rust's ${name} ${kind}`, "rustup", [kind, "add", name]);
}

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function canApt() {
  return process.getuid?.() === 0 && onPath("apt-get");
}

async function apt(...packages) {
  await install(`the Debian packages ${packages.join(" ")}`, "apt-get", ["update", "-qq"]);
  await run("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}
