// A language is a folder in www/locales and one in src/words. This lists them for the bundler and the type checker.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./commands.js";

const LOCALES = join(root, "www/locales");
const OUTPUT = join(LOCALES, "all");

/** One list for each file of a language, so that a script carries only the words that it needs. */
const LISTS = {
  about: "../LANGUAGE/about.json",
  player: "../LANGUAGE/player",
  startup: "../LANGUAGE/startup",
  page: "../LANGUAGE/page",
  tutorial: "../LANGUAGE/tutorial.md",
  faults: "../../../src/words/LANGUAGE/faults.json",
  check: "../../../src/words/LANGUAGE/check.json",
};

export const LANGUAGES = readdirSync(LOCALES).filter((name) => existsSync(join(LOCALES, name, "about.json")));

export const aboutLanguage = (language) => JSON.parse(readFileSync(join(LOCALES, language, "about.json"), "utf8"));

/** An unchanged list keeps its date, so that it does not start a new build. */
function write(name, text) {
  const path = join(OUTPUT, `${name}.ts`);
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

export function listLanguages() {
  mkdirSync(OUTPUT, { recursive: true });
  write("codes", `export default ${JSON.stringify(LANGUAGES)} as const;\n`);
  for (const [name, path] of Object.entries(LISTS)) {
    const imports = LANGUAGES.map((language) => `import ${language} from "${path.replace("LANGUAGE", language)}";\n`);
    write(name, `${imports.join("")}export default { ${LANGUAGES} };\n`);
  }
}
