// The files that Publish gives for a blog. `npm run test:recipes` builds them with the real tools.

import "./dom.js";
import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import purifier from "dompurify";
import markdownIt from "markdown-it";
import { fromFragment } from "../../www/figure/link.ts";
import { blogFiles } from "../../www/tabs/write/publish/blog.ts";
import { BLOG_TOOLS } from "../../www/tabs/write/publish/blog-tools.ts";
import { publicationOf, readPost } from "../../www/tabs/write/publish/publication.ts";
import { MAZE1, readCase } from "../support.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;
const POST = `---\ndate: 2020-02-03\n---\n# A: "post"\n\n${fence(`step: 2\n${MAZE1}`)}\n\n[On](#dice-maze:step=4) ![](pics/a.png)\n\n${fence("mode: die\n")}\n`;

async function filesFor(tool, saved = POST) {
  const publication = await publicationOf(readPost(saved), new Map([["a.png", new Blob(["png"])]]));
  const choices = { tool: BLOG_TOOLS[tool], linksPictures: true, language: "en", name: "mine", saved, script: "" };
  const files = await blogFiles(publication, choices);
  const names = [...files.keys()];
  return { names, markdown: await files.get(names.find((name) => name.endsWith(".md"))).text() };
}

test("Hexo and Jekyll get the same Markdown, with a title, and each file in its own place", async () => {
  const [hexo, jekyll] = [await filesFor("Hexo"), await filesFor("Jekyll")];
  assert.equal(hexo.markdown, jekyll.markdown);
  assert.match(hexo.markdown, /^---\ntitle: "A: \\"post\\""\ndate: 2020-02-03\n---\n\n\[!\[DICEMAZE1/);
  assert.deepEqual(
    hexo.names,
    ["mine-a.png", "mine-1.svg", "mine-2.svg", "_posts/mine.md", "dice-maze.js"].map((name) => `source/${name}`),
  );
  assert.deepEqual(jekyll.names.slice(2), ["2020/02/03/mine-2.svg", "_posts/2020-02-03-mine.md", "dice-maze.js"]);
});

test("under a sanitizer that allows only plain links and pictures, each figure keeps both", async () => {
  const html = markdownIt({ html: true }).render((await filesFor("Hexo")).markdown);
  const body = purifier.sanitize(html, {
    ALLOWED_TAGS: ["p", "a", "img"],
    ALLOWED_ATTR: ["href", "src", "alt"],
    RETURN_DOM: true,
  });
  const figures = [...body.querySelectorAll("a > img")].map((image) => {
    const { options, maze } = fromFragment(image.parentElement.getAttribute("href"));
    return [image.getAttribute("src"), options, maze];
  });
  assert.deepEqual(figures, [
    ["mine-1.svg", { step: "2", lang: "en" }, `${MAZE1}END`],
    ["mine-2.svg", { mode: "die", lang: "en" }, ""],
  ]);
  assert.match(body.innerHTML, /<a href="#dice-maze:step=4">On<\/a> <img src="mine-a.png"/);
});

test("for Jekyll the braces in code are escaped, unless the author has done so", async () => {
  const liquid = readCase("posts/liquid.md");
  assert.match((await filesFor("Jekyll", liquid)).markdown, /= \{\{ "\{\{" \}\}0, 1\}/);
  const raw = `${liquid.replace("```cpp", "{% raw %}\n```cpp")}{% endraw %}\n`;
  assert.equal((await filesFor("Jekyll", raw)).markdown, raw);
});
