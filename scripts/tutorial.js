// The tutorial, as a plain post that any author could publish: linked pictures and the one public script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import markdownIt from "markdown-it";
import { register } from "tsx/esm/api";
import { root } from "./commands.js";
import { aboutLanguage, LANGUAGES } from "./languages.js";

const typeScript = register({ namespace: "tutorial" });
const load = (path) => typeScript.import(path, import.meta.url);

async function loadPictures() {
  (await load("../build/tools/engine.js")).initSync({ module: readFileSync(join(root, "build/tools/engine.wasm")) });
  return load("../www/pictures/linked.ts");
}

/** Its files, by name. */
export async function tutorialFiles(markdown, language) {
  const { metaTags, escapeHtml } = await load("../www/common/html.ts");
  const pictures = await loadPictures();
  const files = {};
  const parser = markdownIt();
  const renderCode = parser.renderer.rules.fence;
  parser.renderer.rules.fence = (tokens, place, ...rest) => {
    if (tokens[place].info !== "dice-maze") return renderCode(tokens, place, ...rest);
    const { svg, href, description } = pictures.linkedPicture(tokens[place].content, language);
    const number = Object.keys(files).length + 1;
    const name = `tutorial.${language}.${number}.svg`;
    files[name] = svg;
    const size = /width="\d+" height="\d+"/.exec(svg)[0];
    const image = `<img src="${name}" alt="${escapeHtml(description)}" ${size} loading="${number > 1 ? "lazy" : "eager"}">`;
    return `<p class="figure"><a href="${escapeHtml(href)}">${image}</a></p>\n`;
  };
  const body = parser.render(markdown).replaceAll("<pre>", '<pre tabindex="0">');
  const [, title] = /^# (.*)/.exec(markdown);
  const lead = parser.utils.unescapeAll(/<p>(.*?)<\/p>/s.exec(body)[1].replace(/<.*?>/g, ""));
  const others = LANGUAGES.filter((other) => other !== language).map((other) => {
    const about = aboutLanguage(other);
    return `<a href="tutorial.${other}.html" lang="${about.tag}">${about.name}</a>`;
  });
  const page = `<!doctype html>
<html lang="${aboutLanguage(language).tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${metaTags(title, lead)}
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
<link rel="stylesheet" href="post.css">
<script src="dice-maze.js" defer></script>
<nav><a href="index.html#lang=${language}">${aboutLanguage(language).title}</a>${others.join("")}</nav>
<main class="prose">
${body}</main>
</html>
`;
  return { ...files, [`tutorial.${language}.html`]: page };
}
