import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, generate, judge, solve } from "dice-maze";
import { commandLine, readCase, root, STATEMENT } from "../support.js";

let engine;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, values) {
    engine = new Instance(...values);
    return engine;
  },
});

const command = (args, input) => commandLine(args.split(" "), input).stdout;

test("judge gives every case's answer", () => {
  for (const name of ["statement", "edges", "long", "several"])
    assert.equal(judge(readCase(`${name}.in`)), readCase(`${name}.out`));
  assert.equal(judge(readCase("several.in"), { search: "dfs", order: "drul" }), readCase("several.dfs-drul.out"));
});

test("solve and check give what the command line prints as JSON", () => {
  assert.deepEqual(solve(STATEMENT)[2], { name: "DICEMAZE3", path: null, unique: false });
  assert.deepEqual(solve(STATEMENT), JSON.parse(command("solve --json", STATEMENT)));
  assert.deepEqual(
    check(STATEMENT, readCase("statement.out")),
    JSON.parse(command("check tests/cases/statement.in --json", readCase("statement.out"))),
  );
  const swapped = check(STATEMENT, readCase("statement.out").replace(/(\d),(\d)/g, "$2,$1"));
  assert.deepEqual(
    [swapped.mazes[0], swapped.causes],
    [{ name: "DICEMAZE1", verdict: "illegal", roll: 0 }, ["swapped-coordinates"]],
  );
});

test("a seed gives the same maze in wasm as natively", () => {
  for (const level of ["easy", "medium", "hard"]) {
    const native = command(`generate --rows 6 --columns 7 --level ${level} --seed 4000000000`);
    assert.equal(`${generate({ rows: 6, columns: 7, level, seed: 4_000_000_000 })}END\n`, native);
  }
  assert.equal(solve(generate({ rows: 3, columns: 20 }))[0].unique, true);
});

test("bad text throws an Error with code, line and column", () => {
  const codes = {};
  for (const name of readdirSync(join(root, "tests/cases/pastes/refused"))) {
    const [, kind, line] = name.match(/(.*)\.line-(\d+)/);
    assert.throws(
      () => solve(readCase(`pastes/refused/${name}`)),
      (error) => {
        codes[kind] = error.code;
        return (
          error instanceof Error &&
          error.line === Number(line) &&
          error.message.startsWith(`Line ${line}, column ${error.column}: `)
        );
      },
    );
  }
  assert.deepEqual(codes, {
    "extra-row": "extra-row",
    "grid-only": "no-header",
    "letter-in-grid": "not-a-number",
    "letter-in-header": "not-a-number",
    "long-row": "row-length",
    "opposite-faces": "opposite-faces",
    "short-header": "header-length",
    "short-row": "row-length",
    "square-seven": "bad-square",
    "start-outside": "start-outside",
    "too-big": "bad-size",
    "uneven-rows": "row-length",
  });
});

test("a bad option throws a RangeError", () => {
  for (const options of [{ search: "a" }, { order: "udl" }, { order: null }])
    assert.throws(() => judge(STATEMENT, options), RangeError);
  for (const options of [
    { rows: 2 },
    { columns: 4.5 },
    { rows: undefined },
    { level: "x" },
    { seed: -1 },
    { seed: 2 ** 32 },
  ]) {
    assert.throws(() => generate({ rows: 4, columns: 4, ...options }), RangeError);
  }
});

test("a thousand calls and errors do not grow the memory", () => {
  const round = () => {
    assert.throws(() => solve("1 2 3"), { code: "header-length" });
    assert.equal(solve(readCase("long.in"))[2].path.length, 303);
    return Object.values(engine.exports).find((one) => one instanceof WebAssembly.Memory).buffer.byteLength;
  };
  const sizes = Array.from({ length: 1000 }, round);
  assert.equal(sizes.at(-1), sizes[0]);
});

test("a text past 64 MB is refused, and the next call works", () => {
  assert.throws(() => judge(" ".repeat(65 << 20)), { code: "text-too-big", message: /64 MB/ });
  assert.equal(judge(STATEMENT), readCase("statement.out"));
});

test("missing options are the default ones, or a RangeError where there is none", () => {
  assert.deepEqual(solve(STATEMENT, null), solve(STATEMENT));
  assert.throws(() => generate(), { name: "RangeError", message: /rows/ });
});

test("check names the wrong entry of a table", () => {
  const { causes, rolls } = check(readCase("answers/table-typo.in"), readCase("answers/table-typo.answer"));
  assert.deepEqual([causes, rolls], [["die-table"], [{ top: 5, front: 1 }]]);
});
