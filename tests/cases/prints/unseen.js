const COMPASS = ["north", "south", "west", "east"];
const pad = (x, n) => String(x).padStart(n, "0");
const moved = (e) => e.at === "push";
const inside = (e) => e.at === "try" && e.result !== "outside";
const clock = (t) =>
  `14:${pad(Math.floor(t / 60000) % 60, 2)}:${pad(Math.floor(t / 1000) % 60, 2)}.${pad(Math.floor(t) % 1000, 3)}`;

export default [
  {
    name: "comma-separated-no-spaces",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `${e.row},${e.column},${e.top},${e.front}\n` : ""),
  },
  {
    name: "square-then-labelled-faces",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `(${e.row},${e.column}) top=${e.top} front=${e.front}\n` : ""),
  },
  {
    name: "now-prefix",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `now: ${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "python-self-documenting-fstring",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `r=${e.row - 1}, c=${e.column - 1}, top=${e.top}, front=${e.front}, len(path)=${e.path.length}\n`
        : "",
  },
  {
    name: "bare-zero-based-with-distance",
    search: "bfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `${e.row - 1} ${e.column - 1} ${e.top} ${e.front} ${e.depth}\n` : ""),
  },
  {
    name: "current-cell-only",
    search: "bfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `Current cell: [${e.row}, ${e.column}]\n` : ""),
  },
  {
    name: "java-nested-tostring",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `Polled Node{x=${e.row - 1}, y=${e.column - 1}, die=Die{top=${e.top}, front=${e.front}, right=${e.right}}}\n`
        : "",
  },
  {
    name: "chinese-dequeue-enqueue",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `出队 ${e.row} ${e.column} ${e.top} ${e.front}\n`
        : moved(e)
          ? `入队 ${e.row} ${e.column} ${e.top} ${e.front}\n`
          : "",
  },
  {
    name: "depth-in-brackets-first",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `[${e.depth}] ${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "moving-from-to",
    search: "dfs",
    hasFaces: false,
    print: (e) =>
      moved(e)
        ? `Moving from ${e.parent.row}, ${e.parent.column} to ${e.row}, ${e.column}\n`
        : e.at === "leave"
          ? "Dead end, going back\n"
          : "",
  },
  {
    name: "veteran-line-number-macro",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `L47: x = ${e.row} | y = ${e.column} | a = ${e.top} | b = ${e.front}\n` : ""),
  },
  {
    name: "state-with-parent-after",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `(${e.row},${e.column},${e.top},${e.front}) from ${e.parent ? `(${e.parent.row},${e.parent.column},${e.parent.top},${e.parent.front})` : "(-1,-1,-1,-1)"}\n`
        : "",
  },
  {
    name: "one-variable-per-line",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `row: ${e.row}\ncol: ${e.column}\ntop: ${e.top}\nfront: ${e.front}\n\n` : ""),
  },
  {
    name: "next-state-before-tests",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "try" ? `next ${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "dashes-for-depth",
    search: "dfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `${"-".repeat(e.depth)}>${e.row},${e.column}\n` : ""),
  },
  {
    name: "python-position-and-die-list",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `${e.row - 1} ${e.column - 1} [${e.top}, ${7 - e.top}, ${e.front}, ${7 - e.front}, ${7 - e.right}, ${e.right}]\n`
        : "",
  },
  {
    name: "adding-to-queue-sentence",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "start"
        ? `Starting BFS from (${e.row}, ${e.column})\n`
        : moved(e)
          ? `Adding (${e.row}, ${e.column}) to the queue (top ${e.top}, facing ${e.front})\n`
          : e.at === "found"
            ? "Back at the start!\n"
            : "",
  },
  {
    name: "chinese-row-column-sentence",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `第${e.depth}步，第${e.row}行第${e.column}列，上面是${e.top}，前面是${e.front}\n` : "",
  },
  {
    name: "numbered-iterations",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `#${e.count} pos=(${e.row},${e.column}) dice=(${e.top},${e.front}) q=${e.size}\n` : "",
  },
  {
    name: "struct-member-names",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `cur.r:${e.row} cur.c:${e.column} cur.up:${e.top} cur.pre:${e.front}\n` : ""),
  },
  {
    name: "plus-in-minus-out",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" || e.at === "leave"
        ? `${e.at === "pop" ? "+" : "-"} ${e.row} ${e.column} ${e.top} ${e.front}\n`
        : "",
  },
  {
    name: "path-so-far-arrows",
    search: "bfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `path so far: ${e.path.map((p) => `(${p.row},${p.column})`).join("->")}\n` : ""),
  },
  {
    name: "distance-array",
    search: "bfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `d[${e.row - 1}][${e.column - 1}][${e.top}][${e.front}]=${e.depth}\n` : ""),
  },
  {
    name: "checking-neighbour-value",
    search: "dfs",
    hasFaces: false,
    print: (e) => (inside(e) ? `checking ${e.row} ${e.column} value ${e.cell}\n` : ""),
  },
  {
    name: "timestamped-logger",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `${clock(e.time)} [main] DEBUG Main - expand row=${e.row} col=${e.column} top=${e.top} front=${e.front}\n`
        : "",
  },
  {
    name: "direction-letter-first",
    search: "dfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `${"UDLR"[e.direction]} (${e.row},${e.column}) ${e.top}/${e.front}\n` : ""),
  },
  {
    name: "three-numbers-exclamations",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `${e.row} ${e.column} ${e.top} !!!\n` : ""),
  },
  {
    name: "bottom-and-top",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `Row ${e.row} Col ${e.column} Bottom ${7 - e.top} Top ${e.top}\n` : ""),
  },
  {
    name: "expansion-block-with-reasons",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `=== Expanding (${e.row}, ${e.column}) T:${e.top} F:${e.front} ===\n`
        : e.at === "try"
          ? `\t${COMPASS[e.direction]}: ${e.result === "outside" ? "off the board" : e.result === "mismatch" ? `cell ${e.cell} != top ${e.parent.top}` : e.result === "visited" ? "skip" : `go to (${e.row}, ${e.column})`}\n`
          : "",
  },
  {
    name: "qwq-marker",
    search: "dfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `qwq ${e.row} ${e.column}\n` : ""),
  },
  {
    name: "java-string-key",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "start" || moved(e) ? `visited ${e.row}-${e.column}-${e.top}-${e.front}\n` : ""),
  },
  {
    name: "front-before-top",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `solve i=${e.row - 1} j=${e.column - 1} face=${e.front} top=${e.top}\n` : ""),
  },
  {
    name: "icecream-library",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `ic| r: ${e.row - 1}, c: ${e.column - 1}, die: (${e.top}, ${e.front}, ${e.right})\n` : "",
  },
  {
    name: "level-and-square",
    search: "bfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `level ${e.depth} node ${e.row} ${e.column} size ${e.size}\n` : ""),
  },
  {
    name: "successors-on-same-line",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `\n<${e.row},${e.column},${e.top},${e.front}>:`
        : moved(e)
          ? ` <${e.row},${e.column},${e.top},${e.front}>`
          : e.at === "found"
            ? " done\n"
            : "",
  },
  {
    name: "die-drawn-as-net",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `die at (${e.row},${e.column}):\n  ${7 - e.front}\n${7 - e.right} ${e.top} ${e.right}\n  ${e.front}\n`
        : "",
  },
  {
    name: "forgot-spaces-in-pairs",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `${e.row}${e.column} ${e.top}${e.front}\n` : ""),
  },
  {
    name: "before-and-after-roll",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      moved(e)
        ? `before: ${e.parent.row} ${e.parent.column} ${e.parent.top} ${e.parent.front} dir ${e.direction}\nafter: ${e.row} ${e.column} ${e.top} ${e.front}\n`
        : "",
  },
  {
    name: "chinese-roll-direction",
    search: "bfs",
    hasFaces: false,
    print: (e) => (moved(e) ? `向${"上下左右"[e.direction]}滚到（${e.row}，${e.column}）\n` : ""),
  },
  {
    name: "python-namedtuple-with-popped",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `popped State(pos=Point(y=${e.row}, x=${e.column}), top=${e.top}, near=${e.front})\n` : "",
  },
];
