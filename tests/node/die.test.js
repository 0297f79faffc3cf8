// The die's geometry on the board, in every frame of every roll.

import "./engine.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../www/engine/index.ts";
import { lensOnBoard, sidesOf } from "../../www/player/draw/die.ts";
import { standing, TIPPING, tipAt } from "../../www/player/draw/scene.ts";
import { drawThread } from "../../www/player/draw/thread.ts";
import { signSize } from "../../www/player/draw/tiles.ts";
import { heightsOf, viewOf } from "../../www/player/draw/view.ts";
import { LONG302, MAZE1, MAZE2, mazeOf, ringMaze } from "../support.js";
import { open } from "./player.js";

const FACES = { top: 5, front: 1, right: 3 };
const WAYS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
const FRAMES = Array.from({ length: 41 }, (_, frame) => frame / 40);

/** Boards on a phone and on a desk, tilted and flat. The ring needs a camera. */
function* views(focusOf = ({ start }) => start) {
  for (const maze of [MAZE1, MAZE2, LONG302, ringMaze(60)]) {
    const { board } = read(maze);
    for (const width of [264, 346, 700]) {
      for (const isFlat of [false, true]) {
        const height = heightsOf(board, width, isFlat, 100).usual;
        const view = viewOf(board, width, height, isFlat, focusOf(board));
        yield { ...view, board, width, height, label: `${board.name}, ${width} px, flat: ${isFlat}` };
      }
    }
  }
}

function* rollsFrom(at, { rows, columns }, projection) {
  for (const [right, down] of WAYS) {
    const to = { row: at.row + down, column: at.column + right };
    if (to.row < 1 || to.row > rows || to.column < 1 || to.column > columns) continue;
    for (const progress of FRAMES)
      yield sidesOf(lensOnBoard(projection, { from: at, to, progress }), FACES, [right, down], progress);
  }
}

test("at rest it shows its top, front and right, and in no frame is it one flat face", () => {
  for (const { projection, board, label } of views()) {
    const share = (sides) => {
      const seen = sides.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area);
      const whole = seen.reduce((sum, { area }) => sum + area, 0);
      return seen.map(({ face, area }) => [face, area / whole]);
    };
    const atRest = share(sidesOf(lensOnBoard(projection, standing(board.start)), FACES, [0, 0], 0));
    assert.deepEqual(
      atRest.map(([face]) => face),
      [5, 1, 3],
      label,
    );
    assert.ok(atRest[2][1] > 0.15, label);
    for (const sides of rollsFrom({ row: 2, column: 2 }, board, projection)) assert.ok(share(sides)[0][1] < 0.8, label);
  }
});

test("it is never cut at the board's edge", () => {
  for (const cornerOf of [() => ({ row: 1, column: 1 }), ({ rows, columns }) => ({ row: rows, column: columns })]) {
    for (const { projection, camera, board, width, height, label } of views(cornerOf)) {
      const box = camera ?? { x: 0, y: 0, width, height };
      for (const { point } of [...rollsFrom(cornerOf(board), board, projection)].flat()) {
        // Its corners are rounded.
        const [x, y] = point(0.92, 0.92, 0.92);
        assert.ok(x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height, `${label}: ${x} ${y}`);
      }
    }
  }
});

test("at rest it covers no neighbour's digit, and on a phone it is over 24 pixels wide", () => {
  for (const { projection, board, width, label } of views(() => ({ row: 2, column: 2 }))) {
    const lens = lensOnBoard(projection, standing({ row: 2, column: 2 }));
    const [left, top] = lens([-1, -1, 2]);
    const size = signSize(projection.cellAt(1));
    // From its centre, a digit reaches 0.38 of its font size down and 0.3 sideways.
    assert.ok(projection.near({ row: 1, column: 2 })[1] + 0.38 * size < top, label);
    assert.ok(projection.near({ row: 2, column: 1 })[0] + 0.3 * size < left, label);
    if (width > 264 || board.columns <= 7) assert.ok(lens([1, 1, 0])[0] - left > 24, label);
  }
});

test("it rises for longer than it falls", () => {
  const halfway = FRAMES.find((share) => tipAt(share * TIPPING) >= 0.5);
  assert.ok(halfway > 0.6 && halfway < 0.75);
  assert.deepEqual([tipAt(0), tipAt(TIPPING)], [0, 1]);
});

test("the labels of a finished long walk do not overlap on a phone", () => {
  for (const maze of [LONG302, mazeOf("long.in", "LONG118")]) {
    const { mode, options } = open(maze);
    const { board, trail } = mode.scene(mode.length, 1, options);
    const boxes = [];
    const pen = {
      palette: {},
      stroke() {},
      font() {},
      text() {},
      arrowhead() {},
      fill: (_, __, shape) => shape(),
      box: (...box) => boxes.push(box),
    };
    drawThread(pen, viewOf(board, 336, heightsOf(board, 336, false, 100).usual, false, board.start), trail);
    assert.ok(boxes.length >= 8);
    for (const [place, [[x, y], width, height]] of boxes.entries())
      for (const [[otherX, otherY], otherWidth] of boxes.slice(place + 1))
        assert.ok(Math.abs(x - otherX) > (width + otherWidth) / 2 || Math.abs(y - otherY) > height);
  }
});
