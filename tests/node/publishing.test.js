// What comes out of a post: the preview's blocks, the file, the clipboard and the Markdown.

import "./dom.js";
import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import temml from "temml";
import { colourCode } from "../../www/tabs/write/post/code.ts";
import { publishingProblems } from "../../www/tabs/write/post/problems.ts";
import { PostReader } from "../../www/tabs/write/post/read.ts";
import { fileBodyOf, filesOf, richTextOf } from "../../www/tabs/write/publish/outputs.ts";
import { publicationOf } from "../../www/tabs/write/publish/publication.ts";
import { hostilePost, ordinaryPost } from "../posts.js";
import { readCase } from "../support.js";

const readPost = (markdown) => new PostReader().read(markdown);
const own = (pictures = []) => ({ pictures: new Map(pictures), placeholder: (alt, name) => `[${alt}: ${name}]` });
const parsed = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });
const textsOf = (body, selector) => [...body.querySelectorAll(selector)].map(({ textContent }) => textContent);
const PRIVATE = /Users|\/home\/|someone|Me Too/;

function typeset(tex, displayMode) {
  try {
    return temml.renderToString(tex, { displayMode, throwOnError: true });
  } catch {}
}

function imagesOf({ figures }) {
  const imageOf = (text) => ({
    blob: new Blob(),
    format: "png",
    dataUrl: "data:image/png,",
    description: `picture-${/f\d+x/.exec(text)}`,
  });
  return new Map(figures.map(({ text }) => [text, imageOf(text)]));
}

/** Each is read again from its text, as a reader's browser would. */
async function outputsOf(markdown, pictures = []) {
  const post = readPost(markdown);
  const stored = new Map(pictures.map(([name]) => [name, new Blob([name])]));
  const publication = await publicationOf(post, stored);
  const { shown, whole } = publication;
  const files = filesOf({ ...publication, title: "a" }, markdown, imagesOf(shown));
  return {
    file: parsed(fileBodyOf(shown, { ...own(pictures), typeset }, "en").innerHTML),
    copy: parsed(richTextOf(shown, own(pictures), imagesOf(shown))),
    plain: shown.lines.join("\n"),
    zip: await files.get("a.md").text(),
    blog: whole.lines.join("\n"),
    preview: fileBodyOf(post, { ...own(pictures), typeset }, "en"),
    files: [...files.keys()],
    listed: publishingProblems(post, stored, typeset).map(({ line, kind, text }) => `${line + 1} ${kind} ${text}`),
  };
}

test("each output has every word and figure of the preview and no more, and leftover markup is listed", async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { markdown, words, figures, leftOvers } = ordinaryPost(seed);
    const { file, copy, plain, zip, blog, preview, listed } = await outputsOf(markdown);
    for (const text of [file.textContent, copy.textContent, plain, zip, blog]) {
      assert.deepEqual(
        words.filter((word) => !text.includes(word)),
        [],
        markdown,
      );
      assert.doesNotMatch(text, PRIVATE, markdown);
    }
    for (const { innerHTML } of [file, copy]) assert.doesNotMatch(innerHTML, PRIVATE, markdown);
    for (const text of [preview.innerHTML, file.innerHTML, copy.innerHTML, plain, zip])
      assert.doesNotMatch(text, /secret/, markdown);
    const lines = markdown.split("\n");
    for (const word of leftOvers) {
      const line = lines.findIndex((text) => text.includes(word)) + 1;
      const first = lines[line - 2]?.startsWith("\\begin") ? line - 1 : line;
      assert.ok(
        listed.some((text) => text.startsWith(`${first} `)),
        `${word} in ${markdown}`,
      );
    }
    const pictured = (text) => (text.match(/(?<=picture-)f\d+x/g) ?? []).sort();
    const live = [...file.querySelectorAll(".figure > a")].map(({ hash }) => /f\d+x/.exec(hash)[0]);
    assert.deepEqual([live.sort(), pictured(copy.innerHTML), pictured(zip)], Array(3).fill(figures.sort()), markdown);
  }
});

test("a post that is edited reads as if it were opened anew", () => {
  const reader = new PostReader();
  const htmlOf = ({ blocks }) => blocks.map(({ html }) => html.replace(/data-key="\d+/g, ""));
  for (let seed = 1; seed <= 30; seed++) {
    const text = `[a][b]\n\n${ordinaryPost(seed).markdown}`;
    for (const version of [text, `x[^2] ^[y]\n\n${text}`, `[b]: #c\n\n[^1]: z\n\n${text}`, text])
      assert.deepEqual(htmlOf(reader.read(version)), htmlOf(readPost(version)), version);
  }
});

test("no script, handler or outside request survives", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    const markdown = hostilePost(seed, "https://outside.example");
    const { file, copy } = await outputsOf(markdown);
    assert.equal(file.querySelector('img:not([src^="data:image/"]), .language-dice-maze, .figure'), null, markdown);
    for (const element of [...file.querySelectorAll("*"), ...copy.querySelectorAll("*")]) {
      seen.add(element.localName);
      assert.doesNotMatch(element.localName, /script|style$|svg|iframe|link|meta|base|form|video|-/, markdown);
      for (const { name, value } of element.attributes) {
        assert.doesNotMatch(name, /^on|srcset|background|poster|action|ping|xlink|^name/, markdown);
        if (name === "href") assert.doesNotMatch(value.replace(/\s/g, ""), /^(javascript|data):/i, markdown);
        if (name === "src") assert.equal(element.localName, "img", markdown);
        if (name === "style") assert.doesNotMatch(value, /url|position/, markdown);
        if (name === "id" || name === "class") assert.doesNotMatch(value, /^(cookie|text|body)$|toast/, markdown);
      }
    }
  }
  for (const name of ["a", "img", "table", "details", "math"]) assert.ok(seen.has(name), name);
});

test("the words after a formula stay, prices are prose, and an open $$ is listed with its line", async () => {
  const { file, copy, listed } = await outputsOf(readCase("posts/formulas.md"));
  assert.deepEqual(textsOf(file, "h2"), ["搜索", "The end"]);
  assert.deepEqual([textsOf(file, "math").length, textsOf(file, ".formula").length, textsOf(file, "li")], [7, 5, []]);
  assert.match(
    file.textContent,
    /24。.*where u is the parent.*24 \(1\).*It costs \$5 and \$10; try \$HOME.*\$\$\nnever closed/s,
  );
  assert.match(copy.textContent, /\$\\overline\{AB\}\$/);
  assert.deepEqual(listed, ["28 as-text $$"]);
});

test("notes, links to headings, HTML and code come out, and what does not is listed", async () => {
  const markdown = readCase("posts/notes-and-html.md");
  const { file, copy, zip, blog, files, listed } = await outputsOf(markdown, [
    ["net.png", "data:image/png,net"],
    ["unused.png", ""],
  ]);
  for (const body of [file, copy]) {
    assert.deepEqual(textsOf(body, "strong, center, .placeholder"), ["注意：", "Figure one", "[A sketch: sketch.png]"]);
    assert.match(body.textContent, /^Note: read this first.*one item.*is a vector<int>\..*\{% note info %\}/s);
    assert.equal(body.querySelector("img[src*=png]").getAttribute("src"), "data:image/png,net");
    assert.ok(textsOf(body, "pre span[style]").includes("return"));
  }
  const targets = [...file.querySelectorAll(":not(.figure) > a")].map((link) =>
    file.querySelector(`[id="${link.getAttribute("href").slice(1)}"]`),
  );
  assert.deepEqual(
    targets.map(({ textContent }) => textContent.trim().slice(0, 3)),
    ["样例一", "复杂度", "[1]"],
  );
  assert.deepEqual([file.querySelector("a[target]"), copy.querySelector("a")], [null, null]);
  assert.match(copy.querySelector("pre").innerHTML, /\{<br>(&nbsp;){4}<span[^>]+color:#/);
  assert.deepEqual(files, ["net.png", "a-1.png", "a.md"]);
  assert.match(zip, /<img src="sketch.png".*\(net.png\)/s);
  assert.match(blog, /<img src="sketch.png".*\(图片\/net.png\)/s);
  assert.deepEqual(listed, [
    "9 as-text <int>.",
    "17 as-text {% note info %}",
    "19 as-text {% endnote %}",
    "13 path /Users/someone/Pictures/",
    "13 missing sketch.png",
  ]);
});

test("what only looks like a local path stays as it is", async () => {
  for (const markdown of [
    "![](/images/a.png) ![](../b.png) ![](/library/c.png) [d](/home/) ![](/storage/e.png)",
    "https://a.example/home/me/a.png [a](//root.example/b) and/or O(n)/tmp/x",
    "`/home/me/a.cpp` <code>C:\\Users\\me</code> $T:\\R\\to\\R$\n\n    /Users/me/a.cpp",
  ])
    assert.equal((await outputsOf(markdown)).blog, markdown);
});

test("nothing private leaves, but the author's own blog keeps comments and front matter", async () => {
  const { file, copy, plain, zip, blog } = await outputsOf(readCase("posts/private.md"));
  for (const text of [file.innerHTML, copy.innerHTML, plain, zip]) assert.doesNotMatch(text, /someone|HIDDEN|spare/);
  assert.doesNotMatch(blog, /someone/);
  assert.match(blog, /HIDDEN-front.*HIDDEN-comment.*\(die.png "A title"\)/s);
  assert.equal(copy.querySelector("a"), null);
  const obsidian = await outputsOf(readCase("posts/obsidian.md"));
  assert.doesNotMatch(obsidian.file.innerHTML + obsidian.zip, /tutor/);
  assert.match(obsidian.blog, /<!-- Private: .* -->/);
});

test("the markup of other tools is listed with its line", async () => {
  for (const [name, lines] of [
    ["obsidian", [5, 7, 9, 11, 14, 15]],
    ["csdn", [5, 7, 9]],
    ["left-over", [3, 5, 8, 10, 14, 15]],
  ]) {
    const { listed } = await outputsOf(readCase(`posts/${name}.md`));
    assert.deepEqual(
      listed.map((text) => Number.parseInt(text, 10)).sort((a, b) => a - b),
      lines,
      listed.join("\n"),
    );
  }
  const plain = "a[i][j] and a[b[i]] cost $5, if a == b or x<y and y>z. \\$ \\<b> &lt;i&gt; f(x) {1, 2} 100%";
  assert.deepEqual((await outputsOf(plain)).listed, []);
});

test("each thing that stays as text is listed on its own line", async () => {
  const markdown =
    "a\n\\(x_1\\) a\\[1\\]\n$\\nosuch$\n\n\\[\ny\n\\]\n\n<div>\n<iframe></iframe>\n\n![](a/1.png)\n![](b/1.png) ![](//c.example/2.png)";
  const { file, listed } = await outputsOf(markdown, [["1.png", "data:image/png,"]]);
  assert.match(file.textContent, /\\\(x_1\\\) a\[1\]\n\$\\nosuch\$\n\\\[\ny\n\\\]/);
  assert.deepEqual(listed, [
    "2 as-text \\(x_1\\)",
    "5 as-text \\[",
    "10 as-text <iframe></iframe>",
    "3 formula \\nosuch",
    "13 same-name 1.png",
    "13 remote 2.png",
  ]);
});

test("code is coloured, unless it has a word so long that colouring would freeze the page", () => {
  const spansIn = (word) => {
    const code = Object.assign(document.createElement("code"), { className: "language-java" });
    code.textContent = `int ${word} = 1;`;
    colourCode(code);
    return code.childElementCount;
  };
  assert.ok(spansIn("short") > 0);
  assert.equal(spansIn("a".repeat(2000)), 0);
});
