import { chromium } from "@playwright/test";
import { serve } from "../tests/support.js";

const FRAMES = 400;
/** Each maze is played from these shares of its walk, so that long trails count. */
const STARTS = [0.1, 0.5, 0.9];

/** Runs in the browser. */
async function play({ maze, share, frames }) {
  const player = Object.assign(document.querySelector("dice-maze"), { maze });
  await player.ready;
  player.step = player.length * share;
  const request = window.requestAnimationFrame;
  const times = [];
  await new Promise((done) => {
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        if (times.push(performance.now() - start) === frames || player.paused) done();
      });
    player.play();
  });
  player.pause();
  window.requestAnimationFrame = request;
  return times;
}

/** For each maze, the milliseconds that the player's script took in each frame. */
export async function frameTimes(mazes) {
  const site = await serve();
  // Only an isolated page gets a clock finer than a tenth of a millisecond.
  site.pages.set("/bench.html", {
    body: '<!doctype html><script src="dice-maze.js"></script><dice-maze style="width:760px"></dice-maze>',
    headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  const page = await browser.newPage();
  await page.goto(`${site.origin}/bench.html`);
  const times = mazes.map(() => []);
  for (const share of STARTS) {
    for (const [index, maze] of mazes.entries())
      times[index].push(...(await page.evaluate(play, { maze, share, frames: FRAMES })));
  }
  await browser.close();
  site.close();
  return times;
}
