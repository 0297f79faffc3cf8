// A solver for `dice-maze run` to test. Its argument names its fault.

import { spawn } from "node:child_process";
import { readFileSync, writeFileSync, writeSync } from "node:fs";

const [fault, file] = process.argv.slice(2);
const RIGHT = ["035240", "401603", "260015", "510062", "306104", "042530"];
const grid = new Map();
const seen = new Set();

function search(row, column, top, front) {
  const queue = [{ r: row, c: column, t: top, f: front, path: [`(${row},${column})`] }];
  for (const { r, c, t, f, path } of queue) {
    const right = fault === "typo" && t === 4 && f === 6 ? 5 : Number(RIGHT[t - 1]?.[f - 1]);
    const rolls = [
      { r: r - 1, c, t: f, f: 7 - t },
      { r: r + 1, c, t: 7 - f, f: t },
      { r, c: c - 1, t: right, f },
      { r, c: c + 1, t: 7 - right, f },
    ];
    for (const next of rolls) {
      const at = `(${next.r},${next.c})`;
      const key = fault === "forgets-front" ? [at, next.t].join() : [at, next.t, next.f].join();
      if (![-1, t].includes(grid.get(at)) || seen.has(key)) continue;
      if (at === path[0]) return [...path, at];
      seen.add(key);
      if (queue.push({ ...next, path: [...path, at] }) > 1000 && fault === "small-queue") throw new Error("full");
    }
  }
}

function answer(words) {
  let output = "";
  for (let name = words.shift(); name !== "END"; name = words.shift()) {
    const [rows, columns, ...start] = words.splice(0, 6).map(Number);
    if (fault !== "keeps-marks") seen.clear();
    grid.clear();
    words.splice(0, rows * columns).forEach((square, place) => {
      grid.set(`(${Math.floor(place / columns) + 1},${(place % columns) + 1})`, Number(square));
    });
    while (fault === "hangs" && columns > rows);
    const path = search(...start)?.join(",");
    output += `${name}\n  ${path?.replace(/(\(\d+,\d+\),){9}/g, "$&\n  ") ?? "No Solution Possible"}\n`;
  }
  return output;
}

if (fault === "starts-a-child") {
  const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit" });
  writeFileSync(file, `${child.pid}\n`, { flag: "a" });
} else if (fault === "never-reads") {
  writeSync(1, Buffer.from("\x1b[2J\xff\x07", "latin1"));
} else if (fault === "floods") {
  const more = () => process.stdout.write("(1,1),".repeat(10_000), more);
  more();
} else {
  const output = answer(readFileSync(0, "utf8").trim().split(/\s+/));
  process.stdout.write(fault === "no-newline" ? output.trimEnd() : output);
}
