// `svg()` as the package has it, in a Node without a DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { solve } from "dice-maze";
import { svg } from "dice-maze/picture";
import { JSDOM } from "jsdom";
import { fenceText } from "../../www/figure/figure.ts";
import { MAZE1, MAZE2, ringMaze, seededFigures } from "../support.js";

const parse = (text) => new JSDOM(text, { contentType: "image/svg+xml" }).window.document.documentElement;

test("every figure is a whole file without a script or an outside reference, and the same each time", () => {
  for (const figure of seededFigures(30, 3)) {
    const fence = fenceText({ ...figure, options: { ...figure.options, autoplay: "false" } });
    const text = svg(fence);
    const root = parse(text);
    assert.ok(
      root.getAttribute("width") > 0 && root.getAttribute("height") > 0 && root.querySelector("title").textContent,
      fence,
    );
    assert.equal(root.querySelector('script, foreignObject, image, style, [href]:not([href^="#"])'), null, fence);
    assert.doesNotMatch(text, /NaN|undefined|url\((?!#)/, fence);
    assert.equal(svg(fence), text);
  }
});

test("text is text, whatever it holds", () => {
  const caption = '</text><script>$& "骰子"';
  const root = parse(svg(`caption: ${caption}\u0001\n${MAZE1.replace("DICEMAZE1", "<b>&")}`));
  assert.ok([...root.querySelectorAll("text")].some(({ textContent }) => textContent.includes(caption)));
  assert.match(root.querySelector("title").textContent, /^<b>&: 3 by 3/);
});

test("it moves only with autoplay, and stays small", () => {
  const [still, walk] = ["step: 4", "autoplay: true"].map((option) => svg(`${option}\n${MAZE2}`));
  assert.deepEqual([still.includes("@keyframes"), walk.includes("@keyframes")], [false, true]);
  assert.ok(gzipSync(still).length <= 6000 && gzipSync(walk).length <= 70_000);
  assert.ok(svg(`autoplay: true\n${ringMaze(300)}`).length < 3_000_000);
});

test("the way back is pictured where its lists are full", () => {
  assert.match(svg(`reverse: true\nshow: visits\n${MAZE2}`), />10 → 4·6</);
});

test("it throws as solve does", () => {
  for (const text of [MAZE1.replace("5 5 6", "5 S 6"), `${MAZE1}B\n1 2`, "", 5]) {
    const thrown = [svg, solve].map((call) => {
      try {
        return call(text);
      } catch ({ name, code, line, column }) {
        return { name, code, line, column };
      }
    });
    assert.deepEqual(thrown[0], thrown[1]);
  }
});
