// The manual's examples are run, and its lists are compared with the source's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { solve } from "dice-maze";
import markdownIt from "markdown-it";
import { OPTION_NAMES } from "../../www/figure/options.ts";
import { paletteCss } from "../../www/player/draw/palette.ts";
import { commandLine, namesOf, readCase, root } from "../support.js";

const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const source = (path) => readFileSync(join(root, path), "utf8");

function fences(language, markdown = PAGES.map(source).join("\n")) {
  const found = markdownIt()
    .parse(markdown, {})
    .filter(({ info }) => info === language);
  assert.ok(found.length, `some fence is ${language}`);
  return found.map(({ content }) => content);
}

/** Runs a line of an example, in the little of a shell that the manual uses. */
function runLine(line, cwd) {
  const [pipeline, target] = line.split(" > ");
  let output = "";
  for (const command of pipeline.split(" | ")) {
    const [program, ...args] = command.match(/'.*'|\S+/g);
    if (program === "printf") output = args[0].slice(1, -1).replaceAll("\\n", "\n");
    else if (program === "tail")
      output = output
        .split(/(?<=\n)/)
        .slice(-args[1])
        .join("");
    else {
      assert.equal(program, "dice-maze");
      const { stdout, stderr } = commandLine(args, output, cwd);
      output = stdout + stderr;
    }
  }
  if (target) writeFileSync(join(cwd, target), output);
  return target ? "" : output;
}

test("console examples print what they show", () => {
  const cwd = mkdtempSync(join(tmpdir(), "dice-maze-"));
  writeFileSync(join(cwd, "main.py"), readCase("programs/right.py").replace("(4,6):2", "(4,6):5"));
  for (const example of fences("console")) {
    const printed = example.match(/(?<=^\$ ).*/gm).map((line) => runLine(line, cwd));
    assert.equal(printed.join(""), example.replace(/^\$ .*\n/gm, ""));
  }
  rmSync(cwd, { recursive: true });
});

test("the JavaScript example gives what it shows", () => {
  const [example] = fences("js", source("docs/api.md"));
  const asserting = example.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2); console.log('ok');");
  const input = `import assert from "node:assert/strict";\n${asserting}`;
  assert.equal(execFileSync("node", ["--input-type=module"], { cwd: root, input, encoding: "utf8" }), "ok\n".repeat(4));
});

test("each README's maze to paste is the one that it embeds", () => {
  for (const page of ["README.md", "README.zh.md"].map(source)) {
    const [pasted, embedded] = [fences("text", page)[0], page.match(/<dice-maze.*?>([^<]*)/)[1]];
    assert.equal(solve(pasted)[0].path.length, 9);
    assert.deepEqual(solve(embedded)[0].path, solve(pasted)[0].path);
  }
});

test("the mazes in the embedding page have solutions", () => {
  const page = source("docs/embedding.md");
  const linked = new URLSearchParams(page.match(/embed\.html#(.*?)"/)[1]).get("maze");
  for (const maze of [
    ...fences("dice-maze", fences("markdown", page)[0]),
    page.match(/<dice-maze.*>([^<]*)/)[1],
    linked,
  ]) {
    assert.equal(solve(maze)[0].unique, true);
  }
});

test("every public code, cause, option and colour is in the manual", () => {
  const names = [
    ...["FaultKind", "Cause", "Feature", "Outcome"].flatMap(namesOf),
    ...source("www/engine/types.ts").match(/(?<=code: ")[a-z-]+/g),
    ...OPTION_NAMES,
    ...(source("www/player/player.css") + paletteCss()).match(/--dice-maze-[a-z]+/g),
  ];
  const manual = PAGES.map(source).join("");
  assert.deepEqual(
    names.filter((name) => !new RegExp(`[\`"]${name}[\`"]`).test(manual)),
    [],
  );
});

test("links between pages lead somewhere", () => {
  for (const page of PAGES) {
    for (const [, path] of source(page)
      .replace(/^```[\s\S]*?^```$/gm, "")
      .matchAll(/\]\((?!http|#)([^)#]+)/g))
      assert.ok(existsSync(join(root, dirname(page), path)), path);
  }
});
