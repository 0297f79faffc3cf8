// The command line has its English in Rust, and the browser in TypeScript. They must agree.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { solve } from "dice-maze";
import { en } from "../../www/locales/en/page.ts";
import { commandLine, namesOf, readCase, root } from "../support.js";

const source = (path) => readFileSync(join(root, path), "utf8");

/** A terminal has one lower-case line where a page has sentences. */
const wordsIn = (text) => text.toLowerCase().match(/[^\s.;]+/g);

test("each error is worded alike", () => {
  const files = readdirSync(join(root, "tests/cases/pastes/refused")).map((name) => readCase(`pastes/refused/${name}`));
  const others = [
    "hello",
    "A\n1 1 1 1 7 1\n0",
    "A\n1 1 1 1 2 2\n0",
    "A\n2 1 1 1 5 1\n0",
    "A 1 2 1 1 5 1 0",
    "A 1 1 1 1 5 1 0 0 END",
  ];
  const explained = readdirSync(join(root, "tests/cases/pastes/read-or-explained")).map((name) =>
    readCase(`pastes/read-or-explained/${name}`),
  );
  const unseen = new Set(namesOf("FaultKind"));
  for (const text of [...files, ...others, ...explained, "A\n1 3 1 1 5 1\n0 0 0\n5 x 6"]) {
    const { stderr } = commandLine([], text);
    if (!stderr) continue;
    assert.throws(
      () => solve(text),
      ({ code, message }) => {
        assert.deepEqual(wordsIn(stderr), wordsIn(`dice-maze: ${message}`));
        unseen.delete(code);
        return true;
      },
    );
  }
  // The command line names the file that is too big.
  assert.deepEqual([...unseen], ["text-too-big"]);
});

test("each fix and each remark is worded alike", () => {
  const mistakes = source("src/check/guess/mistakes.rs").matchAll(/Self::(\w+) => \{?\s*mistake\(\s*"(.*?)"/g);
  const remarks = source("src/check/see/remark.rs").matchAll(/Self::(\w+) => \{?\s*"(.*?)"/g);
  const byId = (matches) =>
    Object.fromEntries([...matches].map(([, name, words]) => [name.replace(/\B[A-Z]/g, "-$&").toLowerCase(), words]));
  assert.deepEqual(Object.fromEntries(Object.entries(en.mistakes).map(([id, [, fix]]) => [id, fix])), byId(mistakes));
  assert.deepEqual(en.remarks, byId(remarks));
});
