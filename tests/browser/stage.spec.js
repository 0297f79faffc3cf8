// The player's layout, from a phone's column to the full screen.

import { LONG302, MAZE1, MAZE2, MAZE3 } from "../support.js";
import { button, caption, centreOf, clipboard, expect, expectProperty, paste, read, set, test } from "./fixtures.js";

const inColumn = (width, figures) =>
  `<div style="width:${width}px">${figures.map(([attributes, maze = ""]) => `<dice-maze ${attributes}>${maze}</dice-maze>`).join("")}</div>`;

/** For each figure: its heights over all its steps, and what is wrong with its layout at any of them. */
const survey = (page) =>
  page.evaluate(async () => {
    const surveyed = [];
    for (const player of document.querySelectorAll("dice-maze")) {
      await player.ready;
      const all = (selector) => [...player.shadowRoot.querySelectorAll(selector)];
      const box = (element) => element.getBoundingClientRect();
      const [heights, faults] = [new Set(), new Set()];
      for (let step = 0; step < player.length + 7; step += Math.ceil((player.length + 1) / 30)) {
        player.step = step;
        heights.add(player.offsetHeight);
        const controls = all(".bar > :is(button, input, label)").map(box);
        if (new Set(controls.map(({ top }) => top)).size > 1) faults.add("the controls take two rows");
        if (controls.some(({ width, height }) => Math.min(width, height) < 44)) faults.add("a small target");
        if (player.mode !== "play" && all(".bar .play").length > all(".bar > input").length) faults.add("no slider");
        if (all(".panel, .bar, .code, .table, .tally").some((part) => part.scrollWidth > part.clientWidth))
          faults.add("cut off");
        const isInBox = (line, code = box(all(".code")[0])) =>
          box(line).top > code.top - 1 && box(line).bottom < code.bottom + 1;
        if (all(".code").length && !all(".code [aria-current]").some((line) => isInBox(line)))
          faults.add("no lit line in view");
        if (box(all(".caption")[0]).top - box(all(".stage")[0]).bottom > 20) faults.add("the sentence is far away");
      }
      surveyed.push({ heights: [...heights], faults: [...faults] });
    }
    return surveyed;
  });

const WRONG = 'search="dfs" order="drul" marks="erased" visited="square-die-direction"';
/** Each with the most that it may be tall in a phone's column. */
const FIGURES = [
  ["", MAZE2, 560],
  ["", MAZE3, 560],
  ['mode="play"', MAZE2, 560],
  ['mode="search" show="code"', MAZE2, 560],
  ['mode="search" show="code" lang="zh" visited="square"', MAZE1, 560],
  [`mode="search" show="code" ${WRONG}`, LONG302, 600],
  ['mode="die" show="table mirror" rolls="ruld"', "", 640],
  ['mode="die" show="neighbours" lang="zh"', "", 640],
];

for (const width of [238, 278, 360, 760]) {
  test(`at ${width} px the controls are one row, nothing is cut off, and no height changes`, async ({ page, post }) => {
    await post(inColumn(width, FIGURES));
    for (const [place, { heights, faults }] of (await survey(page)).entries()) {
      const [attributes, , most] = FIGURES[place];
      expect([heights.length, faults], attributes).toEqual([1, []]);
      if (width === 278) expect(heights[0], attributes).toBeLessThanOrEqual(most);
    }
  });
}

test("on a phone the settings are one line that names them, and stay unfolded after a choice", async ({ post }) => {
  const player = await post(inColumn(278, [['mode="search"', MAZE2]]));
  await player.getByText("breadth first · square + die").click();
  await player.getByLabel("Search").selectOption("dfs");
  await player.getByLabel("Marks").selectOption("erased");
  await expect(player.locator("summary")).toHaveText("depth first · square + die · marks erased");
});

test("in full screen all grows and a clicker steps, and a frame that forbids it has no button", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const frame = (more) => `<iframe src="embed.html#mode=die" width="600" height="500" ${more}></iframe>`;
  const player = await post(
    inColumn(700, [['mode="search" show="code"', MAZE2]]) +
      frame("allowfullscreen") +
      frame(`allow="fullscreen 'none'"`),
  );
  for (const [place, count] of [1, 0].entries()) {
    const framed = page.frameLocator("iframe").nth(place);
    await expect(button(framed, "Roll up")).toBeVisible();
    await expect(button(framed, "Full screen")).toHaveCount(count);
  }
  await button(player, "Full screen").click();
  await expect(button(player, "Full screen")).toHaveAttribute("aria-pressed", "true");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(caption(player)).toContainText("Step 1.");
  expect((await player.locator("li").last().boundingBox()).height).toBeGreaterThan(40);
  const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  expect(await player.locator(".board canvas").evaluate(sharpness)).toBeCloseTo(1, 1);
  await button(player, "Full screen").click();
  await expect.poll(async () => (await player.locator("li").last().boundingBox()).height).toBeLessThan(25);
});

test("a drag of the die rolls it once, wherever it is let go", async ({ post }) => {
  const player = await post('<dice-maze mode="play">3 3 1 1 5 1\n* * *\n* * *\n* * *</dice-maze>');
  const [sourcePosition, targetPosition] = [await centreOf(player, [1, 1]), await centreOf(player, [1, 3])];
  await player.locator(".board").dragTo(player.locator(".board"), { sourcePosition, targetPosition });
  await expect(caption(player)).toContainText("Roll 1. The die is on (1,2)");
});

test("the table of neighbours lights the front's row, rings the top, turns the die and can be copied", async ({
  page,
  post,
}) => {
  const player = await post('<dice-maze mode="die" show="neighbours"></dice-maze>');
  await expect(player.locator("tr.lit")).toHaveText("153246");
  await button(player, "Top 3, front 2: 6 is on the right.").click();
  await expect(player.locator("tr.lit")).toHaveText("213645");
  await expect(player.locator("td [aria-current=true]")).toHaveText("3");
  await button(player, "Copy for C").click();
  expect(await clipboard(page)).toContain("{0, 0, 0, 0, 0},\n  {5, 3, 2, 4, 6},");
});

test("on the page the player's keys need no click, unless what has the focus uses them", async ({ app, page }) => {
  const player = await app({ step: 3 });
  await page.keyboard.press("ArrowRight");
  await expectProperty(player, "step").toBe(4);
  await page.locator("#text").press("ArrowRight");
  await page.locator(".view summary").click();
  await page.getByLabel("Flat view").press("Space");
  expect([await read(player, "step"), await read(player, "paused")]).toEqual([4, true]);
  await page.keyboard.press("End");
  await expectProperty(player, "step").toBe(22);
});

test("More holds what does not fit, so a phone has a speed and Play has all its buttons", async ({ page, post }) => {
  await post(
    inColumn(238, [
      ["", LONG302],
      ['mode="play"', MAZE2],
    ]),
  );
  const [watch, play] = await page.locator("dice-maze").all();
  await button(watch, "More").click();
  await button(watch, "Step forward").click();
  await watch.getByRole("combobox", { name: "Speed" }).selectOption("16");
  expect([await read(watch, "step"), await read(watch, "speed")]).toEqual([1, 16]);
  await button(play, "More").click();
  for (const name of ["Undo", "Redo", "Hint", "Restart", "Full screen"])
    await expect(button(play, name)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(button(play, "Undo")).toBeHidden();
});

test("on a phone a graph shows whole, with its key", async ({ post }) => {
  const player = await post(inColumn(278, [['mode="search" show="graph code" visited="square" step="99"', MAZE2]]));
  await expect(player.locator(".graph > .steady > p")).toHaveText(/mistaken for/);
  expect(await player.locator(".nodes").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("F enters and leaves the full screen, where a search shows its code, graph and counter whole", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const player = await post(inColumn(700, [['mode="search" show="graph code"', MAZE2]]));
  await player.locator(".board").press("f");
  await expect.poll(async () => (await player.locator(".bar").boundingBox()).width).toBeGreaterThan(1800);
  for (const part of ["li:last-child", ".nodes canvas", ".bar > .counter"])
    await expect(player.locator(part)).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press("f");
  await expect(button(player, "Full screen")).toHaveAttribute("aria-pressed", "false");
});

test("on a phone on its side, a pasted 10 × 10 maze is in view with its controls", async ({ app, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const player = await app();
  await expect(page.getByText("UVa 810")).toBeInViewport();
  await paste(page, LONG302, null);
  await expectProperty(player, "length").toBe(302);
  for (const part of [".board", ".bar"]) await expect(player.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("the output has nine positions to a line, and where they do not fit it breaks after the fifth @long", async ({
  app,
  page,
}) => {
  const breaks = async (maze, width) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto("about:blank");
    await app({ maze: `${maze}END`, step: 0 });
    const positions = page.locator(".output [data-step]");
    await positions.first().waitFor();
    const tops = await positions.evaluateAll((spans) => spans.map(({ offsetTop }) => offsetTop));
    return new Set(tops.flatMap((top, place) => (top === tops[place - 1] ? [] : place % 9)));
  };
  expect(await breaks(MAZE2, 1280)).toEqual(new Set([0]));
  for (const width of [278, 360]) expect(await breaks(LONG302, width)).toEqual(new Set([0, 5]));
});

test("the first screen is the board: it is large on a laptop, whole on a phone on its side, and no button is disabled", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const player = await app({ step: 1 });
  expect((await player.locator(".board canvas").boundingBox()).height).toBeGreaterThanOrEqual(460);
  await expect(page.locator("button:disabled:visible")).toHaveCount(0);
  await page.setViewportSize({ width: 640, height: 360 });
  for (const part of [".board", ".bar"]) await expect(player.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a faulty paste shows its message where the board would be", async ({ app, page }) => {
  await app();
  await paste(page, MAZE2.replace("1 2 -1", "1 2 x"), null);
  await expect(page.locator(".stage .invitation")).toContainText(/^Line 4/);
});

test("another tab keeps the paused step, and a new paste starts at normal speed @long", async ({ app, page }) => {
  const player = await app();
  await player.getByLabel("Speed").selectOption("4");
  await player.evaluate((element) => element.pause());
  await set(player, { step: 7 });
  for (const tab of ["search", "write", "watch"]) await page.click(`#tab-${tab}`);
  expect([await read(player, "step"), await read(player, "paused"), await read(player, "speed")]).toEqual([7, true, 4]);
  await paste(page, LONG302, null);
  await expectProperty(player, "speed").toBe(1);
});

test("an unfinished puzzle offers to go on playing", async ({ app, page }) => {
  const player = await app({ mode: "play" });
  await button(page, "New puzzle").click();
  await expectProperty(player, "maze").not.toMatch(/^DICEMAZE/);
  await page.click("#tab-watch");
  await expect(page.locator(".cover button")).toHaveText(["Go on playing", "Show the solution"]);
  await button(page, "Go on playing").click();
  await expectProperty(player, "mode").toBe("play");
});

test("Rules shows a legal and a refused roll, and leads to the die alone and back", async ({ app, page }) => {
  const player = await app();
  await button(page, "Rules").click();
  await expect(caption(page.locator("dialog"))).toHaveText([/^Allowed/, /^Refused/]);
  await page.getByRole("link", { name: "Try the die alone" }).click();
  await expectProperty(player, "mode").toBe("die");
  await button(page, "Back to the maze").click();
  await expectProperty(player, "length").toBe(22);
});
