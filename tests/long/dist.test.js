import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import minify from "../../scripts/css.js";
import { NOTICES, noticesOf } from "../../scripts/notices.js";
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

test("the notices have the libraries that we ship, and the script points to them", () => {
  const notices = readFileSync(join(root, "dist", NOTICES), "utf8");
  for (const name of ["highlight.js", "@codemirror/view", "style-mod", "preact", "talc", "encoding_rs"])
    assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  assert.match(notices, /Copyright \(c\) 2006, Ivan Sagalaev/);
  assert.doesNotMatch(notices, /^webpack \d/m);
  assert.ok(readFileSync(join(root, "dist/dice-maze.js"), "utf8").split("\n")[1].includes(NOTICES));
});

test("the build refuses a library whose licence is not allowed", () => {
  const library = (license) => [{ name: "example", version: "1.0.0", license, folder: root }];
  for (const license of ["GPL-3.0-only", "MIT AND GPL-3.0-only", undefined])
    assert.throws(() => noticesOf(library(license)), /not allowed/);
  assert.match(noticesOf(library("MIT OR GPL-3.0-only")), /Permission is hereby granted/);
});

test("we ship no font", () => {
  for (const name of readdirSync(join(root, "dist")))
    assert.doesNotMatch(readFileSync(join(root, "dist", name), "latin1"), /d09GMg|font\/woff/, name);
});

test("the build refuses CSS that the promised browsers would drop", () => {
  assert.throws(() => minify('a::before { content: "✓ " / "" }'), /alternative text/);
  assert.equal(minify('a::before { content: "/" }'), 'a:before{content:"/"}');
});
