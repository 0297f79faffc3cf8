// What the modes show and say, without a browser.

import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "dice-maze";
import { findWalk, stateGraph } from "../../build/tools/engine.js";
import { at } from "../../www/engine/grid.ts";
import { read } from "../../www/engine/index.ts";
import { readFence } from "../../www/figure/fence.ts";
import { CHOICES, optionsOf } from "../../www/figure/options.ts";
import { WORDS } from "../../www/locales/index.ts";
import { layOut, NODE } from "../../www/player/draw/graph-layout.ts";
import { viewOf } from "../../www/player/draw/view.ts";
import { highlightsOn } from "../../www/player/modes/highlights.ts";
import { listingOf, litLines } from "../../www/player/modes/search-code.ts";
import { arrayText, isEntryOf, neighbours } from "../../www/player/modes/tables.ts";
import { visitsAt } from "../../www/player/modes/visits.ts";
import { LONG302, MAZE1, MAZE2, MAZE3, mazeOf, picker, readCase, tip, wildMaze } from "../support.js";
import { open, stepsOf } from "./player.js";

test("at every step of the sample, the top in the sentence is the die's", () => {
  for (const maze of [MAZE1, MAZE2]) {
    const { mode, said } = open(maze, {});
    for (const step of stepsOf(mode)) {
      const english = /(\d) is on top|with (\d) on top/.exec(said(step));
      const chinese = /顶面是? (\d)/.exec(said(step, WORDS.zh));
      const top = String(mode.detail(step).top);
      assert.deepEqual([english[1] ?? english[2], chinese[1]], [top, top], said(step));
    }
  }
});

test("the next square is filled, the other legal ones are only lit, and `trail` says how much of the walk shows", () => {
  const { mode, options, said } = open(MAZE2, {});
  for (const step of stepsOf(mode).slice(1)) {
    const { row, column, direction } = mode.detail(step);
    // At rest before the roll, and as the die tips.
    for (const time of [step - 1.1, step - 1, step - 0.7].filter((time) => time >= 0)) {
      const filled = mode.scene(time, 1, options).lights.filter(({ isNext }) => isNext);
      assert.deepEqual(
        filled.map(({ at }) => at),
        [{ row, column }],
      );
    }
    assert.ok(said(step - 1).endsWith(`It goes ${direction}.`));
  }
  assert.deepEqual(
    mode.scene(4, 1, options).lights.map(({ isNext }) => isNext),
    [true, false],
  );
  const [full, past, none] = CHOICES.trail.map((trail) => mode.scene(3, 1, { ...options, trail }));
  assert.deepEqual(
    [full.trail.showsAhead, past.trail.showsAhead, none.lights, none.trail],
    [true, false, undefined, undefined],
  );
  assert.doesNotMatch(open(MAZE2, { trail: "none" }).said(3), /goes/);
});

test("in a maze without a solution the die tries each dead end, comes back, and ends on the verdict", () => {
  const { mode, options, said } = open("3 3 2 2 5 1\n1 5 0\n5 2 0\n0 0 4");
  const squares = stepsOf(mode).map((step) => at(mode.detail(step)));
  assert.deepEqual(squares, ["(2,2)", "(1,2)", "(1,1)", "(1,2)", "(2,2)", "(2,1)", "(2,2)"]);
  assert.match(said(2), /A dead end: no neighbour of \(1,1\) is a 3 or a star.$/);
  assert.match(said(0), /^No solution. The start needs 2 on top/);
  assert.match(said(3), /No roll from \(1,2\) leads home/);
  assert.match(said(4), /It tries left, to \(2,1\): its 5 matches the 5/);
  assert.match(said(6), /^No solution. The start needs 2 on top.*never reach the grey squares/);
  assert.deepEqual(
    stepsOf(mode).map((step) => Boolean(mode.scene(step, 1, options).reach)),
    [0, 0, 0, 0, 0, 0, 1].map(Boolean),
  );
  assert.equal(mode.scene(3, 1, options).trail.rolled, 1);
});

test("the verdict names its reason, and a tour of a large maze stays short", () => {
  for (const [maze, length, reason] of [
    [
      MAZE3,
      2,
      "The start needs 2 on top, but next to it the die only ever has 1. It can never reach the grey squares.",
    ],
    [
      "1 2 1 1 5 1\n2 3",
      0,
      "The die cannot move at all: no neighbour is wild or shows its top, 5. It can never reach the grey squares.",
    ],
    [wildMaze(100), 120, "The start is empty, so the die cannot roll back onto it."],
  ]) {
    const { mode, said } = open(maze, { reverse: "" });
    assert.deepEqual([mode.length, said(length), at(mode.detail(length))], [length, `No solution. ${reason}`, "(1,1)"]);
  }
  assert.doesNotMatch(open("1 2 1 1 5 1\n2 3", { trail: "none" }).said(), /No solution/);
});

test("a dragged die leans, falls back if it is let go early, and else rolls on from there", () => {
  const { mode, player, run } = open(MAZE1, { mode: "play" });
  const leans = () => mode.tumble(player.time).progress;
  mode.drag("down", 1, player);
  assert.deepEqual([leans(), at(mode.tumble(0).to), player.step], [0.3, "(2,2)", 0]);
  mode.drag("down", 0, player);
  assert.equal(leans(), 0);
  mode.drag("down", 1, player);
  mode.tap({ row: 2, column: 2 }, player);
  assert.deepEqual([leans(), player.step], [0.3, 1]);
  run(2);
  assert.deepEqual([leans(), player.time], [0, 1]);
});

test("the table of neighbours runs clockwise, so the face after the top is on the right", () => {
  const table = neighbours(WORDS.en);
  const array = JSON.parse(arrayText(table, "[]"));
  const rows = array.map((row) => row.join(""));
  assert.deepEqual(rows, ["00000", "53246", "13645", "15624", "65123", "31462", "35421"]);
  let faces = [5, 1, 3];
  const seen = new Set();
  for (const way of Array.from({ length: 400 }, picker(1).bind(null, "udlr"))) {
    const [top, front, right] = faces;
    const place = table.rows[front - 1].findIndex((entry) => isEntryOf(entry, { top, front }));
    assert.deepEqual([array[front][place], array[front][(place + 1) % 4], array[front][4]], [top, right, 7 - front]);
    seen.add(faces.join());
    faces = tip(faces, way);
  }
  assert.equal(seen.size, 24);
});

test("a right answer beside a wrong line says what is wrong all the same", () => {
  const verdict = (maze, written, words) =>
    open(maze, { mode: "search", step: "99999", ...written }).said(undefined, words);
  assert.equal(
    verdict(MAZE1, {}),
    "Step 31. It tries right, to (1,2): home. Right: it finds 8 rolls. The shortest solution has 8 rolls.",
  );
  assert.match(
    verdict(MAZE2, { search: "dfs", marks: "erased" }),
    / The answer is right, but the time is not. It finds 22/,
  );
  assert.match(verdict(MAZE1, { visited: "none" }), / The answer is right, but the time is not.*were repeats/);
  assert.match(verdict(MAZE2, { visited: "square-top" }), /home\. Right.*on other mazes this “visited” fails/);
  assert.doesNotMatch(open(MAZE1, { mode: "search", visited: "none" }).said(1, WORDS.zh), /记下|没有见过/);
});

test("the squares of the queue are marked, each once, and depth first has none", () => {
  const queued = (search, step) => {
    const { mode, options } = open(MAZE2, { mode: "search", search });
    return mode.scene(step, 1, options).queue.map(at);
  };
  assert.deepEqual([queued("bfs", 0), queued("bfs", 20), queued("dfs", 20)], [[], ["(3,2)"], []]);
});

test("however long an option is, it gives no more than its maze holds", () => {
  const { board } = read(MAZE2);
  const highlight = `${"(2,2),(99,1),".repeat(10_000)}(1,1)`;
  assert.deepEqual(highlightsOn(board, optionsOf({ highlight })).map(at), ["(2,2)", "(1,1)"]);
  // A pattern that tries each place in such a line anew would take hours.
  const blanks = " ".repeat(1_000_000);
  const { options } = readFence(`${blanks}x\ncode: |\n  a${blanks}${"@seen ".repeat(100_000)}b // @home\n${MAZE1}`);
  assert.equal(listingOf(open(MAZE1, { mode: "search" }).mode, options.code)[0].markers, "@home");
});

test("a new roll after an undo replaces the rest of the game", () => {
  const { mode, player, press, said } = open(MAZE1, { mode: "play" });
  press("Down Right z z y");
  assert.deepEqual([player.step, mode.length], [1, 2]);
  press("Left");
  assert.match(said(), /^Not allowed. Top is 6, but \(2,1\) shows 5/);
  press("Down");
  assert.deepEqual([mode.length, mode.detail(2).direction], [2, "down"]);
});

test("a won game takes no more rolls, and gives no hint", () => {
  const { mode, options, heard, press, said } = open(MAZE1, { mode: "play" });
  press("Down Right Down Left Left Up Up Right Down h");
  assert.deepEqual(
    [heard.filter((type) => type === "ended").length, mode.length, mode.scene(8, 1, options).marks],
    [1, 8, []],
  );
  assert.match(said(), /^Home! You took 8 rolls/);
});

test("the die alone turns as the rules say, and its mirror image the other way", () => {
  const { mode, player, press } = open("", { mode: "die", die: "4 6", rolls: "ruld" });
  let faces = [4, 6, 2];
  let mirrored = [4, 6, 5];
  for (const [before, way] of [..."ruld"].entries()) {
    faces = tip(faces, way);
    mirrored = tip(mirrored, way);
    const shown = [false, true].map((isMirrored) => mode.tumble(before + 1, isMirrored).from);
    assert.deepEqual(
      shown.map(({ top, front, right }) => [top, front, right]),
      [faces, mirrored],
    );
  }
  player.seek(1);
  press("Down");
  assert.deepEqual([mode.length, mode.detail(2).direction, mode.detail(2).row], [2, "down", 0]);
});

test("the traced search finds what the solver finds", () => {
  const mazes = readCase("several.in");
  for (const search of ["bfs", "dfs"]) {
    for (const order of ["udlr", "drul", "rlud"]) {
      for (const [index, { path }] of solve(mazes, { search, order }).entries()) {
        const { mode, said } = open(mazes, { mode: "search", index: `${index + 1}`, search, order });
        assert.ok(said(mode.length).includes(`Right: it finds ${path.length - 1} rolls.`), said(mode.length));
      }
    }
  }
});

test("a repeated state is never called new", () => {
  const { mode, said } = open(mazeOf("long.in", "LONG46"), {
    mode: "search",
    search: "dfs",
    visited: "square-die-direction",
  });
  assert.match(said(mode.result.mistake), /was entered at step \d+, but by another roll/);
});

const litAt = (mode, step, code = "") => {
  const listing = listingOf(mode, code);
  return litLines(mode, listing, step).map((line) => listing[line].text.trim());
};

test("in every search, the sentence, the lit line and the event's outcome agree", () => {
  const expected = {
    illegal: [/Refused/, /不能走/, /not takes/],
    seen: [/Skipped/, /跳过/, /in visited/],
    taken: [/Taken/, /记下|进入，不|再次进入/, /queue.push|if search/],
  };
  const methods = CHOICES.visited.flatMap((visited) => [
    { visited, search: "bfs" },
    { visited, search: "dfs", order: "drul" },
    { visited, search: "dfs", order: "drul", marks: "erased" },
  ]);
  for (const maze of [MAZE1, MAZE2, MAZE3, mazeOf("edges.in", "START_IS_EMPTY")]) {
    for (const method of methods) {
      const { mode, said } = open(maze, { mode: "search", ...method });
      for (const step of stepsOf(mode).slice(1, Math.min(120, mode.length))) {
        const { outcome, target } = mode.detail(step);
        const what = `${JSON.stringify(method)} ${said(step)}`;
        const lit = litAt(mode, step);
        for (const [other, patterns] of Object.entries(expected)) {
          const texts = [said(step), said(step, WORDS.zh), lit.join()];
          assert.deepEqual(
            patterns.map((pattern, place) => pattern.test(texts[place])),
            Array(3).fill(other === outcome),
            what,
          );
        }
        assert.equal(
          lit.includes("visited.remove(key)"),
          mode.method.marks === "erased" && /backs out/.test(said(step)),
          what,
        );
        assert.equal(lit.includes("return nothing"), /backs out/.test(said(step)), what);
        // A state that is still on the path still has its mark.
        const earlier = Number(/entered at step (\d+), but its mark is erased/.exec(said(step))?.[1]);
        assert.ok(!mode.moment(step).path.includes(earlier), what);
        assert.ok(said(step).includes(at(target)), what);
      }
      const [verdict, lit] = [said(mode.length), litAt(mode, mode.length).join()];
      assert.match(verdict, /It tries \w+, to \(\d+,\d+\): [\w ]+\. [A-Z]/);
      assert.equal(/== home/.test(lit), /finds (a detour of )?\d/.test(verdict), verdict);
      if (/finds nothing/.test(verdict)) assert.match(lit, /return nothing/);
    }
  }
});

test("in every other mode, the sentence and the event agree on where the die is and how it lies", () => {
  for (const [written, pattern] of [
    [{}, ({ row, column, step }) => `${step < 22 ? "On" : "on"} (${row},${column})`],
    [{ reverse: "" }, ({ row, column, step }) => (step < 22 ? `entry of (${row},${column})` : "This is the start")],
    [{ mode: "play", path: "(2,6),(2,5),(2,4)" }, ({ row, column, top }) => `on (${row},${column}) with ${top}`],
    [{ mode: "die", rolls: "rulddr" }, ({ top, front }) => `Top ${top}, front ${front}`],
  ]) {
    const { mode, said } = open(MAZE2, written);
    for (const step of stepsOf(mode).slice(written.mode === "play" ? 1 : 0)) {
      assert.ok(said(step).includes(pattern(mode.detail(step))), said(step));
    }
  }
});

test("the pseudocode marks a wrong choice, and begins with the start in the queue", () => {
  const wrongIn = (written) =>
    listingOf(open(MAZE1, { mode: "search", ...written }).mode, "").flatMap(({ text, markers }) =>
      markers.includes("@wrong") ? text.trim() : [],
    );
  assert.deepEqual(wrongIn({}), []);
  assert.deepEqual(wrongIn({ search: "dfs", visited: "square", marks: "erased" }), ["key = to", "visited.remove(key)"]);
  const { mode } = open(MAZE1, { mode: "search" });
  assert.deepEqual([litAt(mode, 0), mode.moment(0).waiting], [["queue = [start]"], [0]]);
});

test("the author's markers are not shown, nor a comment that they leave empty", () => {
  const lines = [
    ["a();  // @illegal", "a();"],
    ["a();  // been here @seen", "a();  // been here"],
    ["a()  # @taken @wrong ", "a()"],
    ["a(); /* @home */", "a();"],
    ["a() -- @back", "a()"],
    ["n-- @none", "n--"],
    ["@Override // @started", "@Override // @started"],
    ["a(); // @seen before", "a(); // @seen before"],
  ];
  const { mode } = open(MAZE1, { mode: "search", visited: "square" });
  const code = lines.map(([line]) => `  ${line}`).join("\n");
  assert.deepEqual(
    listingOf(mode, code).map(({ text }) => text),
    lines.map(([, shown]) => shown),
  );
  assert.deepEqual(litAt(mode, 3, code), ["a();"]);
});

test("a value of several lines is read as in YAML, in an indented fence too", () => {
  const fence = `mode: search\ncode: |\n  1 2 3 4 5 6\n\n  \tstep: 2\n  END\nstep: 3\n${MAZE1}`;
  for (const text of [fence, fence.replace(/^(?=.)/gm, "    ").replaceAll("\n", "\r\n")]) {
    const { options, maze, notUnderstood } = readFence(text);
    assert.deepEqual(options, { mode: "search", code: "1 2 3 4 5 6\n\n\tstep: 2\nEND", step: "3" });
    assert.deepEqual([read(maze).board.name, notUnderstood], ["DICEMAZE1", []]);
  }
  assert.equal(readFence(`caption: |\n${MAZE1}`).options.caption, "|");
});

test("without marks depth first says which step repeats which, and shows the circle", () => {
  const { mode, options, said } = open(MAZE1, { mode: "search", search: "dfs", visited: "none" });
  const [, again, first] = /never ends. Step (\d+) repeats step (\d+)/.exec(said(mode.length)).map(Number);
  assert.deepEqual({ ...mode.detail(again), step: 0, direction: 0 }, { ...mode.detail(first), step: 0, direction: 0 });
  assert.deepEqual(
    [again - 1, again].map((step) => Boolean(mode.scene(step, 1, options).circle)),
    [false, true],
  );
  assert.ok(mode.length < 40);
});

test("the way back is the walk reversed, and takes each entry off its square's list", () => {
  const forwards = open(MAZE2).mode;
  const { mode, said } = open(MAZE2, { reverse: "" });
  const stateAt = (mode, step) => ({ ...mode.detail(step), step: 0, direction: 0 });
  for (const step of stepsOf(forwards)) assert.deepEqual(stateAt(mode, step), stateAt(forwards, 22 - step));
  const rollsAt = (step) => visitsAt(mode, step, [{ row: 2, column: 2 }])[0][1].map(({ roll }) => roll);
  assert.deepEqual([mode.length, rollsAt(12), rollsAt(13), rollsAt(19)], [22, [4, 10], [4], []]);
  assert.match(said(12), /last entry of \(2,2\) is roll 10, from \(2,1\). Roll 4 entered it too, from \(2,3\)/);
});

test("without a highlight, the squares that are entered more than once are listed", () => {
  const listed = Object.fromEntries(visitsAt(open(MAZE2).mode, 10, []));
  assert.deepEqual(
    listed["(2,2)"].map(({ roll, way, pose }) => [roll, way, pose.top]),
    [
      [4, "left", 3],
      [10, "right", 4],
    ],
  );
  assert.equal(listed["(4,1)"], undefined);
});

test("an entry of the table gives the mirror image the same top and front", () => {
  const { mode, player, press, said } = open("", { mode: "die", show: "mirror table" });
  press("Left Up");
  mode.turnTo({ top: 4, front: 6 }, player, true);
  assert.match(said(), /^Top 4, front 6: 2 is on the right.*mirror image has top 4, front 6 and right 5/);
});

test("there is one slot for each thing that is remembered", () => {
  for (const [visited, slots] of Object.entries({
    square: 1,
    "square-direction": 4,
    "square-top": 6,
    "square-die": 24,
  })) {
    const { mode, options } = open(MAZE2, { mode: "search", visited });
    assert.equal(mode.scene(5, 1, options).slots.perSquare, slots);
  }
});

test("a state that is thrown away is tied to the one that it was mistaken for", () => {
  const { mode } = open(MAZE2, { mode: "search", visited: "square" });
  const tied = mode.explored(mode.length).mixUp.map(({ row, column, top }) => [row, column, top]);
  assert.deepEqual(tied, [
    [2, 2, 4],
    [2, 2, 3],
  ]);
});

test("on a phone the nodes of LONG46 neither overlap nor leave the screen", () => {
  const { numbers } = read(mazeOf("long.in", "LONG46")).board;
  const { nodes } = layOut(stateGraph(numbers, findWalk(numbers, "bfs", "udlr").poses, 150), 47, 290);
  for (const [
    place,
    {
      centre: [x, y],
    },
  ] of nodes.entries()) {
    assert.ok(x >= NODE.width / 2 && x <= 290 - NODE.width / 2);
    const covers = ({ centre }) => Math.abs(centre[0] - x) < NODE.width && Math.abs(centre[1] - y) < NODE.height;
    assert.equal(nodes.slice(0, place).some(covers), false);
  }
});

test("the tilt lessens by itself where the far row would be too low", () => {
  const { board } = read(LONG302);
  const tiltIn = (width, height) => viewOf(board, width, height, false, board.start).projection.eye.tilt;
  assert.equal(tiltIn(800, 700), 0.56);
  assert.ok(tiltIn(290, 280) < 0.56);
});

test("a fence's options outlast a blank line and a typo, and what is not understood is told", () => {
  const { options, maze, notUnderstood } = readFence(
    `step: 3\n\nsped: 2\nautoplay: no\nview: round\nloop: yes\n${MAZE1}`,
  );
  const { step, autoplay, loop } = optionsOf(options);
  assert.deepEqual([step, autoplay, loop, read(maze).board.name], [3, false, true, "DICEMAZE1"]);
  assert.deepEqual(notUnderstood.sort(), [2, 4]);
});
