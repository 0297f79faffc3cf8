// What the modes show and say, without a browser.

import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { findWalk, stateGraph } from "../../build/tools/engine.js";
import { read } from "../../www/engine/index.ts";
import { readFence } from "../../www/figure/fence.ts";
import { optionsOf } from "../../www/figure/options.ts";
import { WORDS } from "../../www/locales/index.ts";
import { layOut, NODE } from "../../www/player/draw/graph-layout.ts";
import { viewOf } from "../../www/player/draw/view.ts";
import { codeAt } from "../../www/player/modes/search-code.ts";
import { LONG302, MAZE1, MAZE2, mazeOf, tip } from "../support.js";
import { open, stepsOf } from "./player.js";

test("at every step of the sample, the top in the sentence is the die's", () => {
  for (const maze of [MAZE1, MAZE2]) {
    const { mode, said } = open(maze, {});
    for (const step of stepsOf(mode)) {
      const english = /Now (\d) is on top|with (\d) on top/.exec(said(step));
      const chinese = /顶面是? (\d)/.exec(said(step, WORDS.zh));
      const top = String(mode.detail(step).top);
      assert.deepEqual([english[1] ?? english[2], chinese[1]], [top, top], said(step));
    }
  }
});

test("the square that the die rolls onto is lit before the roll, unless the trail is none", () => {
  const { mode, options } = open(MAZE2, {});
  for (const step of stepsOf(mode).slice(1)) {
    const { row, column } = mode.detail(step);
    assert.ok(mode.scene(step - 1, 1, options).lights.some(({ at }) => at.row === row && at.column === column));
  }
  const plain = mode.scene(3, 1, { ...options, trail: "none" });
  assert.deepEqual([plain.lights, plain.trail], [undefined, undefined]);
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

test("the search's last step is explained, and a repeated state is never called new", () => {
  assert.match(
    open(MAZE1, { mode: "search" }).said(31),
    /Right: it finds 8 rolls.*From \(1,1\), right: its 2 matched the 2/,
  );
  const { mode, said } = open(mazeOf("long.in", "LONG46"), {
    mode: "search",
    search: "dfs",
    visited: "square-die-direction",
  });
  assert.match(said(mode.result.mistake), /was entered at step \d+, but by another roll/);
});

test("the code lights the line of each outcome, and marks a wrong choice", () => {
  const lit = { illegal: "takes", home: "home", seen: "in visited", taken: "visited.add" };
  const { mode } = open(MAZE1, { mode: "search" });
  for (const step of stepsOf(mode).slice(1)) {
    const lines = codeAt(mode, step, WORDS.en).filter(({ isLit, isWrong }) => isLit || isWrong);
    assert.ok(lines.length === 1 && lines[0].text.includes(lit[mode.detail(step).outcome]));
  }
  const wrong = open(MAZE1, { mode: "search", search: "dfs", visited: "square", marks: "erased" }).mode;
  const marked = codeAt(wrong, 1, WORDS.en).filter(({ isWrong }) => isWrong);
  assert.deepEqual(
    marked.map(({ text }) => text.trim()),
    ["key = to", "visited.remove(key)"],
  );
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
  assert.deepEqual(notUnderstood.sort(), ["sped: 2", "view: round"]);
});
