import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const readCase = (name) => readFileSync(join(root, "tests/cases", name), "utf8");

/** Runs `dice-maze`, as `cargo test` has built it. */
export const commandLine = (args, input, cwd = root) =>
  spawnSync("cargo", ["run", "--quiet", `--manifest-path=${root}Cargo.toml`, "--", "--lang=en", ...args], {
    cwd,
    input,
    encoding: "utf8",
  });

/** The strings in one of the types that Rust declares. */
export const namesOf = (type) =>
  readFileSync(join(root, "build/tools/engine.d.ts"), "utf8")
    .match(new RegExp(`^export type ${type} = .*`, "m"))[0]
    .match(/(?<=")[a-z-]+(?=")/g);

/** One maze of a file in the judge's format, without END. */
export const mazeOf = (file, name) => readCase(file).match(new RegExp(`^${name}\\n[-\\d \\n]+?(?=^[A-Z])`, "m"))[0];

export const STATEMENT = readCase("statement.in");
export const [MAZE1, MAZE2, MAZE3] = [1, 2, 3].map((number) => mazeOf("statement.in", `DICEMAZE${number}`));
export const LONG302 = mazeOf("long.in", "LONG302");

/** All wild, with the start on an empty square: a search goes through every state. */
export const wildMaze = (side) => `WILD\n${side} ${side} 1 1 5 1\n0${`${" -1".repeat(side)}\n`.repeat(side).slice(3)}`;

export const tip = ([top, front, right], way) =>
  ({ u: [front, 7 - top, right], d: [7 - front, top, right], l: [right, front, 7 - top], r: [7 - right, front, top] })[
    way
  ];

/** A maze whose only solution runs once round its edge. */
export function ringMaze(side) {
  const grid = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => ((row + column) % 6) + 1),
  );
  for (let at = 0; at < side; at++) grid[1][at] = grid[side - 2][at] = grid[at][1] = grid[at][side - 2] = 0;
  for (let at = 0; at < side; at++) grid[0][at] = grid[side - 1][at] = grid[at][0] = grid[at][side - 1] = -1;
  // 5 is on top at the start, so the die can leave to the right only, and cannot turn back.
  let [top, front, right, row, column] = [5, 1, 3, 0, 0];
  for (const way of [..."rdlu"].flatMap((letter) => Array(side - 1).fill(letter))) {
    [row, column] = [row + (way === "d") - (way === "u"), column + (way === "r") - (way === "l")];
    grid[row][column] = top;
    [top, front, right] = tip([top, front, right], way);
  }
  return `RING\n${side} ${side} 1 1 5 1\n${grid.map((line) => `${line.join(" ")}\n`).join("")}`;
}

/** A function that picks one of some choices, the same ones for the same seed. */
export function picker(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 0x7fffffff;
    return choices[state % choices.length];
  };
}

const FIGURE_OPTIONS = {
  mode: ["watch", "search", "search", "play", "die"],
  step: ["0", "3", "7"],
  end: ["", "8"],
  view: ["tilted", "flat"],
  trail: ["full", "past", "none"],
  loop: ["false", "true"],
  reverse: ["false", "false", "true"],
  speed: ["1", "4"],
  theme: ["light", "dark"],
  lang: ["en", "zh"],
  search: ["bfs", "dfs"],
  visited: ["square-die", "square", "none"],
  rolls: ["", "ruldd"],
  show: ["", "graph", "code visits", "mirror table"],
  hide: ["", "net", "slots queue"],
  highlight: ["", "(2,2),(1,3)"],
  caption: ["", "", '<b> & "中" #1 {{x}}'],
  code: ["", "", "go(); // @taken\n\n```\n  stop(); // @illegal"],
};

export function seededFigures(count, seed = 1) {
  const pick = picker(seed);
  return Array.from({ length: count }, () => ({
    maze: pick([MAZE1, MAZE2, MAZE1.replace("DICEMAZE1", "mode: play")]),
    options: Object.fromEntries(Object.entries(FIGURE_OPTIONS).map(([name, values]) => [name, pick(values)])),
  }));
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder on a free local port. `pages` maps further paths to `{body, headers}`. */
export async function serve(folder = join(root, "dist")) {
  const pages = new Map();
  const server = createServer(({ url }, response) => {
    const path = new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    try {
      const { body, headers } = pages.get(path) ?? { body: readFileSync(join(folder, path)) };
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, close };
}
