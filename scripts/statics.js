// The files of dist/ that are not scripts.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import markdownIt from "markdown-it";
import { root } from "./commands.js";
import minify from "./css.js";
import { aboutLanguage, LANGUAGES } from "./languages.js";

/** A plain post, as any author could write it: Markdown fences and the one public script. */
function post(markdown, language) {
  const { tag, title } = aboutLanguage(language);
  const others = LANGUAGES.filter((other) => other !== language).map((other) => {
    const about = aboutLanguage(other);
    return `<a href="tutorial.${other}.html" lang="${about.tag}">${about.name}</a>`;
  });
  return `<!doctype html>
<html lang="${tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.match(/^# (.*)/)[1]}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
<link rel="stylesheet" href="post.css">
<script src="dice-maze.js" defer></script>
<nav><a href="index.html#lang=${language}">${title}</a>${others.join("")}</nav>
<main class="prose">
${markdownIt().render(markdown).replaceAll("<pre>", '<pre tabindex="0">')}</main>
</html>
`;
}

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

export function statics() {
  const file = (sources, name, make = (text) => text) => {
    const paths = [sources].flat().map((source) => join(root, source));
    return { name, paths, content: make(paths.map((path) => readFileSync(path, "utf8")).join("\n")) };
  };
  const copied = readdirSync(join(root, "www/static")).map((name) => `www/static/${name}`);
  return [
    file("index.html", "index.html", page),
    file(pageStyles(), "page.css", minify),
    ...copied.map((path) => file(path, basename(path), path.endsWith(".css") ? minify : undefined)),
    ...LANGUAGES.map((language) =>
      file(`www/locales/${language}/tutorial.md`, `tutorial.${language}.html`, (markdown) => post(markdown, language)),
    ),
  ];
}
