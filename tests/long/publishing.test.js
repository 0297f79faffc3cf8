// Publishes many random posts, ordinary and hostile.

import "../node/dom.js";
import "../node/engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { outputsOf, PRIVATE } from "../node/outputs.js";
import { hostilePost, ordinaryPost } from "../posts.js";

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
