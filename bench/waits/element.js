// The waits of <dice-maze> in a post. Each takes a browser tab with the script loaded, and returns its milliseconds.

import { LONG302, MAZE2, ringMaze, wildMaze } from "../../tests/support.js";

/** Runs in the browser. It times a new player up to its first frame, or else its seek to the last step. */
async function show({ seeks, ...attributes }) {
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const player = Object.assign(document.createElement("dice-maze"), attributes);
  let start = performance.now();
  await document.body.appendChild(player).ready;
  await afterFrame();
  if (player.error) throw new Error(player.error.message);
  if (seeks) {
    start = performance.now();
    player.step = player.length;
    await afterFrame();
  }
  return performance.now() - start;
}

const player = (maze, options) => (page) => page.evaluate(show, { maze, ...options });

export const ELEMENT_WAITS = [
  ["Watch", ["DICEMAZE2", player(MAZE2)], ["1000 × 1000", player(ringMaze(1000))]],
  [
    "Search",
    ["DICEMAZE2", player(MAZE2, { mode: "search" })],
    ["100 × 100, all wild", player(wildMaze(100), { mode: "search" })],
  ],
  ["Graph", ["DICEMAZE2", player(MAZE2, { show: "graph" })], ["LONG302", player(LONG302, { show: "graph" })]],
  [
    "Seek to a search's end",
    ["DICEMAZE2", player(MAZE2, { mode: "search", seeks: true })],
    ["100 × 100, all wild", player(wildMaze(100), { mode: "search", seeks: true })],
  ],
];
