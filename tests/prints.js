// A student's search with a debug print in it, and what the checker makes of its output.
// A style's `print` gets each event of the search: see tests/cases/README.md.

import { picker, tip } from "./support.js";

const WAYS = [
  ["u", -1, 0],
  ["d", 1, 0],
  ["l", 0, -1],
  ["r", 0, 1],
];
const FACES = [1, 2, 3, 4, 5, 6];
/** A search without marks is stopped after this many states. */
const MOST_STATES = 400;

/** Each changes how the die is turned, whether a square takes it, or what the search does next. */
const SLIPS = {
  mirrored: { turn: (die, way) => tip(die, { l: "r", r: "l" }[way] ?? way) },
  "left-as-right": { turn: (die, way) => tip(die, way === "l" ? "r" : way) },
  "up-and-down": { turn: (die, way) => tip(die, { u: "d", d: "u" }[way] ?? way) },
  "enters-six": { takes: (cell, [top]) => cell === -1 || cell === 6 || cell === top },
  "match-after-roll": { takes: (cell, _, [top]) => cell === -1 || cell === top },
  breaks: { breaks: true, finding: "skipped" },
  "no-marks": { forgets: true, finding: "repeat" },
};

const takesRightly = (cell, [top]) => cell === -1 || cell === top;

function randomMaze(pick) {
  const [rows, columns] = [pick([1, 2, 2, 3, 3, 4, 5]), pick([2, 2, 3, 3, 4, 5])];
  const upTo = (count) => Array.from({ length: count }, (_, place) => place + 1);
  const grid = upTo(rows).map(() => upTo(columns).map(() => pick([-1, -1, -1, 0, ...FACES])));
  const die = upTo(9).reduce((die) => tip(die, pick([..."udlr"])), [5, 1, 3]);
  const [row, column] = [pick(upTo(rows)), pick(upTo(columns))];
  const text = `MAZE\n${rows} ${columns} ${row} ${column} ${die[0]} ${die[1]}\n${grid.map((cells) => `${cells.join(" ")}\n`).join("")}`;
  return { grid, row, column, die, text };
}

/** The events of a search, and its answer. `wrong` marks the events of the first state that a slip has spoilt. */
function search(maze, kind, { turn = tip, takes = takesRightly, breaks, forgets } = {}) {
  const events = [];
  const stateOf = (row, column, die, more) => ({
    row,
    column,
    die,
    top: die[0],
    front: die[1],
    right: die[2],
    ...more,
  });
  const start = stateOf(maze.row, maze.column, maze.die, { depth: 0, path: [{ row: maze.row, column: maze.column }] });
  const [queue, marks] = [[start], new Set()];
  let [count, home] = [0, undefined];
  const emit = (at, state, more) =>
    events.push({ ...state, ...more, at, state, count, size: queue.length, time: 3 * events.length });
  const expand = (from, enter) => {
    count++;
    emit("pop", from);
    if (from.depth && from.row === start.row && from.column === start.column) home = from;
    for (const [direction, [way, down, right]] of WAYS.entries()) {
      if (home || count > MOST_STATES) return;
      const [row, column, die] = [from.row + down, from.column + right, turn(from.die, way)];
      const cell = maze.grid[row - 1]?.[column - 1];
      const path = [...from.path, { row, column }];
      const to = stateOf(row, column, die, {
        direction,
        parent: from,
        depth: from.depth + 1,
        path,
        rightDie: tip(from.die, way),
      });
      const key = [row, column, die].join();
      const result =
        cell === undefined ? "outside" : !takes(cell, from.die, die) ? "mismatch" : marks.has(key) ? "visited" : "ok";
      to.isIllegal = result === "ok" && !takesRightly(cell, from.die);
      emit("try", to, { result, cell });
      if (breaks && result === "mismatch") return;
      if (result !== "ok") continue;
      if (!forgets) marks.add(key);
      emit("push", to);
      enter(to);
    }
  };
  const visit = (state) => {
    expand(state, visit);
    if (!home && count <= MOST_STATES) emit("leave", state);
  };
  emit("start", start);
  if (kind === "dfs") visit(start);
  else while (queue.length && !home && count <= MOST_STATES) expand(queue.shift(), (to) => queue.push(to));
  if (home) emit("found", home);
  return { events, path: home?.path, hangs: !home && count > MOST_STATES };
}

function answerOf({ path, hangs }) {
  if (!path) return hangs ? "" : "  No Solution Possible\n";
  const positions = path.map(({ row, column }) => `(${row},${column})`);
  return `  ${positions.map((text, place) => (place && place % 9 === 0 ? `\n  ${text}` : text)).join(",")}\n`;
}

/** The debug lines, and the numbers of those that show the first state which is visibly wrong. */
function printed(events, { print }) {
  const isVisiblyWrong = (event) => {
    const [top, front, right] = event.rightDie ?? event.die;
    return print(event) && (event.isIllegal || print(event) !== print({ ...event, top, front, right }));
  };
  const wrong = events.find(isVisiblyWrong)?.state;
  const wrongLines = [];
  let [text, line] = ["", 2];
  for (const event of events) {
    const own = print(event);
    const count = own.split("\n").length - 1;
    if (event.state === wrong) wrongLines.push(...Array.from({ length: count }, (_, offset) => line + offset));
    text += own;
    line += count;
  }
  return { text: text.replace(/[^\n]$/, "$&\n"), wrongLines };
}

/**
 * Runs a style on so many right searches that print their path backwards, and as many faulty ones.
 * Returns the outputs on which `check` fails, and how many faulty searches could be found.
 */
export function tryStyle(style, rounds, seed, check) {
  const pick = picker(seed);
  const result = { accused: [], missed: [], right: 0, faulty: 0 };
  for (let tries = 0; (result.right < rounds || result.faulty < rounds) && tries < 100 * rounds; tries++) {
    const maze = randomMaze(pick);
    const slip = result.right < rounds ? undefined : SLIPS[pick(Object.keys(SLIPS))];
    const run = search(maze, style.search, slip);
    const { text, wrongLines } = printed(run.events, style);
    const answer = answerOf(slip ? run : { path: run.path?.toReversed() });
    const plain = check(maze.text, `MAZE\n${answer}`);
    if (plain.mazes[0].verdict === "accepted" || !text) continue;
    const output = `MAZE\n${text}${answer}`;
    const { mazes, causes } = check(maze.text, output);
    const { finding = "unread", line } = mazes[0].trace ?? {};
    const failure = { style: style.name, maze: maze.text, output, finding, line, wrongLines };
    if (!slip) {
      result.right++;
      const losesCause = plain.causes.includes("path-reversed") && !causes.includes("path-reversed");
      if (losesCause || !["sound", "unread"].includes(finding)) result.accused.push(failure);
    } else if (!style.hasFaces) result.faulty = rounds;
    else if (slip.finding || wrongLines.length) {
      result.faulty++;
      if (slip.finding ? finding !== slip.finding : !wrongLines.includes(line)) result.missed.push(failure);
    }
  }
  return style.hasFaces ? result : { ...result, faulty: 0 };
}

/** A style made of the traits that people's prints have. */
export function randomStyle(seed) {
  const pick = picker(seed);
  const base = pick([0, 1]);
  const faces = pick([["top", "front"], ["top", "front"], ["front", "top"], ["top"], []]);
  const square = pick([
    ["row", "column"],
    ["row", "column"],
    ["column", "row"],
  ]);
  const names = pick([
    undefined,
    undefined,
    { row: "r", column: "c", top: "t", front: "f" },
    { row: "y=", column: "x=", top: "top=", front: "front=" },
  ]);
  const state = (e) =>
    [...square, ...faces].map((name) => (names?.[name] ?? "") + (e[name] - (square.includes(name) ? base : 0)));
  const join = pick([
    (all) => all.join(" "),
    (all) => `(${all.join(", ")})`,
    ([a, b, ...rest]) => `(${a},${b}) ${rest.join(" ")}`,
  ]);
  const way = (e) => ["up", "down", "left", "right"][e.direction] ?? "start";
  const before = pick([
    () => "",
    () => "",
    () => "visit ",
    (e) => `${way(e)} `,
    (e) => `depth ${e.depth}: `,
    (e) => `${e.count} `,
    (e) => `[${e.time} ms] `,
  ]);
  const after = pick([
    () => "",
    () => "",
    (e) => ` ${way(e)}`,
    (e) => (e.depth % 2 ? " new" : ""),
    (e) => (e.parent ? ` from ${e.parent.row - base} ${e.parent.column - base}` : ""),
    (e) =>
      ` [${e.path
        .slice(0, 30)
        .map(({ row, column }) => `(${row}, ${column})`)
        .join(", ")}]`,
  ]);
  const at = pick([["pop"], ["pop"], ["push"], ["start", "push"], ["start", "try"], ["try"], ["pop", "push"]]);
  const print = (e) => (at.includes(e.at) ? `${before(e)}${join(state(e))}${after(e)}\n` : "");
  return { name: `seed ${seed}`, search: pick(["bfs", "dfs"]), hasFaces: faces.length > 0, print };
}
