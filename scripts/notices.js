// THIRD-PARTY-NOTICES.txt: the licences of the libraries that we ship, from the lock files and the libraries' own files.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import satisfies from "spdx-satisfies";
import { ask } from "./commands.js";
import { WASM_TARGET } from "./setup.js";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";
/** Each asks for no more than its notice. */
const ALLOWED = [
  "MIT",
  "Apache-2.0",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "ISC",
  "PSF-2.0",
  "Unicode-3.0",
  "Unlicense",
  "Zlib",
];
const TARGETS = [WASM_TARGET, "x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const PREFACE = `Dice Maze is under the MIT licence. Its page, scripts and command contain the libraries below, and
parts of Rust's standard library (MIT or Apache-2.0, Copyright The Rust Project Contributors).`;

/** The packages that `www/` imports, and all that those depend on. */
function npmPackages() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const sources = readdirSync("www", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const text = sources.map((name) => readFileSync(join("www", name), "utf8")).join("\n");
  const imported = [...text.matchAll(/(?:from |import[ (])"((?:@[\w-]+\/)?\w[\w.-]*)/g)];
  const folders = new Set(imported.map(([, name]) => `node_modules/${name}`).filter((folder) => folder in packages));
  for (const folder of folders) {
    for (const name of Object.keys(packages[folder].dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      folders.add(nested in packages ? nested : `node_modules/${name}`);
    }
  }
  return [...folders].map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** The crates that are linked into the WebAssembly or the command. */
function crates() {
  const options = ["--locked", "--all-features", "--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = ask("cargo", ["tree", ...options, ...TARGETS.map((target) => `--target=${target}`)]);
  const { packages } = JSON.parse(ask("cargo", ["metadata", "--locked", "--all-features", "--format-version=1"]));
  return packages
    .filter(({ source, name, version }) => source && `\n${linked}`.includes(`\n${name} v${version}`))
    .map((crate) => ({
      ...crate,
      license: crate.license?.replaceAll("/", " OR "),
      folder: dirname(crate.manifest_path),
    }));
}

/** Libraries with the same text share it. Throws for a licence that is not allowed. */
export function noticesOf(libraries) {
  const librariesByText = new Map();
  for (const { name, version, license, folder } of libraries) {
    if (!license || !satisfies(license, ALLOWED)) throw new Error(`The licence of ${name} is not allowed: ${license}`);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file));
    const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
    if (!texts.length) texts.push("These libraries state their licence, and come without a file of it.");
    for (const text of texts)
      librariesByText.set(text, [...(librariesByText.get(text) ?? []), `${name} ${version}: ${license}`]);
  }
  const sections = [...librariesByText].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
  return `${[PREFACE, ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

export const notices = () => noticesOf([...npmPackages(), ...crates()]);
