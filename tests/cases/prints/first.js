const DIR = ["up", "down", "left", "right"];
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];
const pad = (x, n) => String(x).padStart(n);
const moved = (e) => e.at === "push";
const inside = (e) => e.at === "try" && e.result !== "outside";

export default [
  {
    name: "printf-four-bare-numbers",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "dfs-call-signature",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `dfs(${e.row}, ${e.column}, ${e.top}, ${e.front})\n` : ""),
  },
  {
    name: "cout-x-y-spaced-equals",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `x = ${e.row} y = ${e.column} top = ${e.top} face = ${e.front}\n` : ""),
  },
  {
    name: "position-only-bare",
    search: "dfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `${e.row} ${e.column}\n` : ""),
  },
  {
    name: "push-word-then-numbers",
    search: "bfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `push ${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "python-tuple-zero-based",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `(${e.row - 1}, ${e.column - 1}, ${e.top}, ${e.front})\n` : ""),
  },
  {
    name: "java-record-tostring",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `State[row=${e.row}, col=${e.column}, top=${e.top}, front=${e.front}, dist=${e.depth}]\n` : "",
  },
  {
    name: "chinese-current-position",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `当前位置：(${e.row},${e.column}) 顶面：${e.top} 正面：${e.front}\n` : ""),
  },
  {
    name: "square-arrow-square",
    search: "bfs",
    hasFaces: false,
    print: (e) => (moved(e) ? `(${e.parent.row},${e.parent.column}) -> (${e.row},${e.column})\n` : ""),
  },
  {
    name: "indented-enter-and-exit",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `${"  ".repeat(e.depth)}enter (${e.row},${e.column}) t=${e.top} f=${e.front}\n`
        : e.at === "leave"
          ? `${"  ".repeat(e.depth)}exit (${e.row},${e.column})\n`
          : "",
  },
  {
    name: "veteran-debug-macro",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `[u.x, u.y, u.t, u.f] = [${e.row}, ${e.column}, ${e.top}, ${e.front}]\n` : ""),
  },
  {
    name: "visiting-sentence",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `Visiting row ${e.row}, column ${e.column} with ${e.top} on top and ${e.front} facing me\n` : "",
  },
  {
    name: "step-first-colon",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `step ${e.depth}: (${e.row}, ${e.column}) [${e.top}, ${e.front}]\n` : ""),
  },
  {
    name: "nx-ny-before-bounds-test",
    search: "bfs",
    hasFaces: false,
    print: (e) => (e.at === "try" ? `nx=${e.row - 1} ny=${e.column - 1}\n` : ""),
  },
  {
    name: "pop-with-indented-pushes",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `pop: r=${e.row} c=${e.column} u=${e.top} f=${e.front}\n`
        : moved(e)
          ? `    push: r=${e.row} c=${e.column} u=${e.top} f=${e.front}\n`
          : "",
  },
  {
    name: "stars-marker",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `***${e.row} ${e.column} ${e.top} ${e.front}***\n` : ""),
  },
  {
    name: "top-only-zero-based",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `at ${e.row - 1},${e.column - 1} top ${e.top}\n` : ""),
  },
  {
    name: "python-list-of-path",
    search: "dfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `[${e.path.map((p) => `(${p.row}, ${p.column})`).join(", ")}]\n` : ""),
  },
  {
    name: "debug-tag-queue-size",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `[DEBUG] dequeued (${e.row}, ${e.column}), top: ${e.top}, front: ${e.front}, queue size: ${e.size}\n`
        : "",
  },
  {
    name: "six-faces-labelled",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `(${e.row},${e.column}) U${e.top} D${7 - e.top} F${e.front} B${7 - e.front} L${7 - e.right} R${e.right}\n`
        : "",
  },
  {
    name: "trying-with-verdict",
    search: "dfs",
    hasFaces: false,
    print: (e) =>
      e.at === "try"
        ? `trying ${DIR[e.direction]} to (${e.row},${e.column})... ${{ outside: "out of bounds", mismatch: "no match", visited: "already seen", ok: "OK" }[e.result]}\n`
        : "",
  },
  {
    name: "faces-before-position",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `up:${e.top} front:${e.front} x:${e.row} y:${e.column}\n` : ""),
  },
  {
    name: "eight-numbers-transition",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      moved(e)
        ? `${e.parent.row} ${e.parent.column} ${e.parent.top} ${e.parent.front} --> ${e.row} ${e.column} ${e.top} ${e.front}\n`
        : "",
  },
  {
    name: "vis-array-assignment",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `vis[${e.row}][${e.column}][${e.top}][${e.front}] = 1\n` : ""),
  },
  {
    name: "tab-table-with-header",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "start"
        ? "n\trow\tcol\ttop\tfront\n"
        : e.at === "pop"
          ? `${e.count}\t${e.row}\t${e.column}\t${e.top}\t${e.front}\n`
          : "",
  },
  {
    name: "python-dict",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `{'pos': (${e.row - 1}, ${e.column - 1}), 'top': ${e.top}, 'front': ${e.front}, 'steps': ${e.depth}}\n`
        : "",
  },
  {
    name: "chinese-enter-and-backtrack",
    search: "dfs",
    hasFaces: false,
    print: (e) =>
      e.at === "pop"
        ? `进入 ${e.row} ${e.column}\n`
        : e.at === "leave"
          ? `回溯 ${e.row} ${e.column}\n`
          : e.at === "found"
            ? "找到了！\n"
            : "",
  },
  {
    name: "two-lines-and-separator",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `Position: ${e.row} ${e.column}\nDice: ${e.top} ${e.front}\n----------\n` : ""),
  },
  {
    name: "direction-index-then-state",
    search: "dfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `i=${e.direction} ${e.row} ${e.column} ${e.top} ${e.front}\n` : ""),
  },
  {
    name: "compare-cell-with-top",
    search: "bfs",
    hasFaces: true,
    print: (e) => (inside(e) ? `maze[${e.row - 1}][${e.column - 1}]=${e.cell}, top=${e.parent.top}\n` : ""),
  },
  {
    name: "squares-on-one-line",
    search: "bfs",
    hasFaces: false,
    print: (e) => (e.at === "pop" ? `(${e.row},${e.column}) ` : e.at === "found" ? "\n" : ""),
  },
  {
    name: "fixed-width-depth-last",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `${pad(e.row, 3)}${pad(e.column, 3)}${pad(e.top, 3)}${pad(e.front, 3)}${pad(e.depth, 5)}\n` : "",
  },
  {
    name: "python-logging-default",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "start"
        ? `INFO:root:start at (${e.row}, ${e.column})\n`
        : e.at === "pop"
          ? `DEBUG:root:state=((${e.row}, ${e.column}), (${e.top}, ${e.front}))\n`
          : e.at === "found"
            ? `INFO:root:solved in ${e.depth} moves\n`
            : "",
  },
  {
    name: "x-is-column",
    search: "bfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `x: ${e.column - 1}, y: ${e.row - 1}, top: ${e.top}, side: ${e.right}\n` : ""),
  },
  {
    name: "rolled-direction-sentence",
    search: "dfs",
    hasFaces: true,
    print: (e) =>
      moved(e) ? `Rolled ${DIR[e.direction].toUpperCase()} to (${e.row}, ${e.column}), top is now ${e.top}\n` : "",
  },
  {
    name: "pinyin-labels",
    search: "dfs",
    hasFaces: true,
    print: (e) => (e.at === "pop" ? `hang=${e.row},lie=${e.column},shang=${e.top},qian=${e.front}\n` : ""),
  },
  {
    name: "array-queue-head-tail",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop" ? `head=${e.count} tail=${e.count + e.size} : ${e.row} ${e.column} ${e.top} ${e.front}\n` : "",
  },
  {
    name: "here-marker",
    search: "bfs",
    hasFaces: false,
    print: (e) =>
      e.at === "pop"
        ? `here ${e.row - 1} ${e.column - 1}\n`
        : moved(e)
          ? "added\n"
          : e.at === "found"
            ? "FOUND IT!!!\n"
            : "",
  },
  {
    name: "current-then-deltas",
    search: "bfs",
    hasFaces: true,
    print: (e) =>
      e.at === "pop"
        ? `cur ${e.row} ${e.column} | ${e.top} ${e.front}\n`
        : e.at === "try"
          ? `  d=(${DR[e.direction]},${DC[e.direction]}) ok=${e.result === "ok" ? 1 : 0}\n`
          : "",
  },
  {
    name: "packed-decimal-key",
    search: "bfs",
    hasFaces: true,
    print: (e) => (moved(e) ? `key ${(e.row - 1) * 1000 + (e.column - 1) * 100 + e.top * 10 + e.front}\n` : ""),
  },
];
