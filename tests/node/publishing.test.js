// What comes out of a post: the preview's blocks, the file, the clipboard and the Markdown.

import "./dom.js";
import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { colourCode } from "../../www/tabs/write/post/code.ts";
import { PostReader } from "../../www/tabs/write/post/read.ts";
import { ordinaryPost } from "../posts.js";
import { readCase } from "../support.js";
import { outputsOf, readPost, textsOf } from "./outputs.js";

test("a reading that is paused gives the same post, and gives way to a newer text", () => {
  const [first, second] = [1, 2].map((seed) => ordinaryPost(seed).markdown);
  const reader = new PostReader();
  for (let pause = 0; pause < 5; pause++) assert.equal(reader.step(first), undefined);
  let post;
  while (!post) post = reader.step(second);
  assert.deepEqual(post.blocks, readPost(second).blocks);
  assert.equal(reader.read(second), post);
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
