// The files of dist/ that are not scripts.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./commands.js";
import minify from "./css.js";
import { LANGUAGES } from "./languages.js";
import { NOTICES, notices } from "./notices.js";
import { tutorialFiles } from "./tutorial.js";

/** The root's index.html, without its comments and the note for those who open it unbuilt. */
function page(html) {
  return html.replace(/<article id="unbuilt">.*<\/article>|<!--.*?-->/gs, "");
}

/** Each folder keeps its own styles. Those of a later folder override those of an earlier one. */
function pageStyles() {
  return ["ui", "shell", "share", "tabs"].flatMap((folder) =>
    readdirSync(join(root, "www", folder), { recursive: true })
      .filter((name) => name.endsWith(".css"))
      .sort()
      .map((name) => `www/${folder}/${name}`),
  );
}

export async function statics(isQuick) {
  const file = (sources, name, make = (text) => text) => {
    const paths = [sources].flat().map((source) => join(root, source));
    return { name, paths, content: make(paths.map((path) => readFileSync(path, "utf8")).join("\n")) };
  };
  const copied = readdirSync(join(root, "www/static")).map((name) => `www/static/${name}`);
  const tutorials = LANGUAGES.map(async (language) => {
    const { paths, content } = file(`www/locales/${language}/tutorial.md`);
    return Object.entries(await tutorialFiles(content, language)).map(([name, content]) => ({
      name,
      paths,
      content,
    }));
  });
  return [
    file("index.html", "index.html", page),
    file(pageStyles(), "page.css", minify),
    ...(isQuick ? [] : [file(["package-lock.json", "Cargo.lock"], NOTICES, notices)]),
    ...copied.map((path) => file(path, basename(path), path.endsWith(".css") ? minify : undefined)),
    ...(await Promise.all(tutorials)).flat(),
  ];
}
