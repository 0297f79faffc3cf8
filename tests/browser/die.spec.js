// Reads the die off the canvas: each face is a patch of one red, and its pips are the white holes in it.

import { MAZE2, tip } from "../support.js";
import { expect, read, set, test } from "./fixtures.js";

test.use({ deviceScaleFactor: 3 });

function facesOnCanvas(canvas) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const colours = new Uint32Array(data.buffer);
  const isRed = (at) =>
    data[at * 4 + 3] === 255 && data[at * 4] > 2.5 * data[at * 4 + 1] && data[at * 4] > 2.5 * data[at * 4 + 2];
  const isWhite = (at) => colours[at] === 0xffffffff;
  const patch = new Map();
  const flood = (start) => {
    const found = { pixels: [start], pips: 0 };
    patch.set(start, found);
    for (const at of found.pixels) {
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (colours[next] === colours[start] && !patch.has(next)) {
          patch.set(next, found);
          found.pixels.push(next);
        }
      }
    }
    const mean = (part) => found.pixels.reduce((sum, at) => sum + part(at), 0) / found.pixels.length;
    return Object.assign(found, { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)) });
  };
  const patches = (test) => {
    const found = [];
    for (let at = 0; at < colours.length; at++) if (test(at) && !patch.has(at)) found.push(flood(at));
    return found;
  };
  const reds = patches(isRed).filter(({ pixels }) => pixels.length > 300);
  for (const pip of patches(isWhite).filter(({ pixels }) => pixels.length > 8)) {
    let at = Math.round(pip.y) * width + Math.round(pip.x);
    while (at >= 0 && !reds.includes(patch.get(at))) at--;
    if (at >= 0) patch.get(at).pips++;
  }
  return reds.filter(({ pips }) => pips).map(({ x, y, pips, pixels }) => ({ x, y, pips, area: pixels.length }));
}

const drawn = (player) => player.locator(".board canvas").evaluate(facesOnCanvas);
const sortedBy = (faces, key) => faces.toSorted((a, b) => a[key] - b[key]);

/** Only the pips are pure white. */
const OFF_WHITE = 'style="--dice-maze-background: #eee"';

/** Top, front and right, as they lie on screen at rest. */
function atRest(faces) {
  const [first, second, right] = sortedBy(faces, "x");
  return [...sortedBy([first, second], "y"), right].map(({ pips }) => pips);
}

const WAYS = "llllddluurrrrurrdddluu";

test("the die alone shows its top, front and right on every step @long", async ({ post }) => {
  const player = await post(`<dice-maze mode="die" die="3 6" rolls="${WAYS}"></dice-maze>`);
  let faces = [3, 6, 5];
  for (const [step, way] of [...WAYS].entries()) {
    await set(player, { step });
    expect(atRest(await drawn(player)), `step ${step}`).toEqual(faces);
    faces = tip(faces, way);
  }
});

for (const view of ["tilted", "flat"]) {
  test(`on the ${view} board it shows its top, front and right @long`, async ({ post }) => {
    const player = await post(`<dice-maze trail="none" view="${view}" ${OFF_WHITE}>${MAZE2}</dice-maze>`);
    let faces = [3, 6, 5];
    for (const [step, way] of [...WAYS].entries()) {
      await set(player, { step });
      expect(atRest(await drawn(player)), `step ${step}`).toEqual(faces);
      faces = tip(faces, way);
    }
  });
}

// Each roll begins with 5 on top, 1 in front and 3 on the right. The faces are listed along the axis.
for (const [way, to, axis, milliseconds, expected] of [
  ["right", "(2,3)", "x", 250, [4, 1, 5]],
  ["left", "(2,1)", "x", 250, [5, 1, 3]],
  ["up", "(1,2)", "y", 150, [5, 3, 1]],
  ["down", "(3,2)", "y", 320, [6, 3, 5]],
]) {
  test(`within a roll ${way} the old top and the new one both show`, async ({ page, post }) => {
    await page.clock.install();
    const player = await post(
      `<dice-maze trail="none" path="(2,2),${to}" ${OFF_WHITE}>3 3 2 2 5 1\n* * *\n* * *\n* * *</dice-maze>`,
    );
    await read(player, "length");
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.evaluate((element) => element.play());
    await page.clock.runFor(milliseconds);
    expect(sortedBy(await drawn(player), axis).map(({ pips }) => pips)).toEqual(expected);
  });
}
