import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import minify from "../../scripts/css.js";
import { root } from "../support.js";

test("dice-maze.js is under 72,000 bytes after gzip", () => {
  const size = gzipSync(readFileSync(join(root, "dist/dice-maze.js"))).length;
  assert.ok(size < 72_000, `${size} bytes`);
});

test("the wasm holds no folder of the machine that built it", () => {
  for (const build of ["player", "tools"]) {
    const wasm = readFileSync(join(root, "build", build, "engine.wasm"));
    for (const folder of [root, join(homedir(), ".cargo")]) assert.equal(wasm.includes(folder), false, folder);
  }
});

test("dice-maze.js can stand inside a script tag, as it does in a published file", () => {
  assert.doesNotMatch(readFileSync(join(root, "dist/dice-maze.js"), "utf8"), /<\/script|<!--/i);
});

test("the build refuses CSS that the promised browsers would drop", () => {
  assert.throws(() => minify('a::before { content: "✓ " / "" }'), /alternative text/);
  assert.equal(minify('a::before { content: "/" }'), 'a:before{content:"/"}');
});
