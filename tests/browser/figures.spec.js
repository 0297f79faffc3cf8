// The parts that a tutorial's figures are made of.

import { MAZE1, MAZE2 } from "../support.js";
import { button, caption, centreOf, clipboard, expect, expectProperty, read, set, test } from "./fixtures.js";

const picture = (player, part) => player.locator(`${part} canvas`).evaluate((canvas) => canvas.toDataURL());

test("the die alone rolls by button, key and swipe, and its table follows and turns it", async ({ page, post }) => {
  const player = await post('<dice-maze mode="die" show="table"></dice-maze>');
  await button(player, "Roll left").click();
  await expect(caption(player)).toContainText("Top 3, front 1: 2 is on the right.");
  await page.keyboard.press("ArrowUp");
  await expect(caption(player)).toContainText("Top 1, front 4");
  await player
    .locator(".dice")
    .dragTo(player.locator(".dice"), { sourcePosition: { x: 50, y: 50 }, targetPosition: { x: 60, y: 150 } });
  await expect(player.locator("td [aria-current=true]")).toHaveAccessibleName(/^Top 3, front 1/);
  await button(player, "Top 4, front 6: 2 is on the right.").click();
  await expect(caption(player)).toContainText("Top 4, front 6");
  await button(player, "Copy as an array").click();
  expect(JSON.parse(await clipboard(page))[5]).toEqual([0, 3, 0, 6, 1, 0, 4]);
});

test("without `die` it takes the maze's first orientation", async ({ post }) => {
  expect(await read(await post(`<dice-maze mode="die">${MAZE2}</dice-maze>`), "die")).toBe("3 6");
});

test("pointing at a square lights its states, and pointing at a state its square", async ({ page, post }) => {
  const player = await post(`<dice-maze show="graph">${MAZE2}</dice-maze>`);
  const position = await centreOf(player, [2, 2]);
  const plain = await picture(player, ".graph");
  await player.locator(".board").hover({ position });
  expect(await picture(player, ".graph")).not.toBe(plain);
  const ringed = await picture(player, ".board");
  await page.mouse.move(0, 0);
  expect(await picture(player, ".board")).not.toBe(ringed);
  for (let node = 0; node <= 4; node++) await player.locator(".nodes").press("ArrowDown");
  await expect(player.locator(".graph [aria-live]")).toHaveText(/^\(2,2\) with top 3, front 6 leads to .*\(3,2\)/);
  expect(await picture(player, ".board")).toBe(ringed);
});

test("the code is text, with the present line lit, and events tell what was tried", async ({ post }) => {
  const player = await post(`<dice-maze mode="search" show="code, nonsense">${MAZE1}</dice-maze>`);
  const detail = await player.evaluate(async (element) => {
    await element.ready;
    const heard = new Promise((resolve) => element.addEventListener("stepchange", resolve));
    element.step = 3;
    return (await heard).detail;
  });
  expect(detail).toEqual({
    step: 3,
    row: 1,
    column: 2,
    top: 5,
    front: 1,
    direction: "right",
    target: { row: 1, column: 3 },
    outcome: "illegal",
  });
  await expect(player.locator(".code [aria-current=step]")).toHaveText(/if not takes.*4 ≠ 5/);
  await set(player, { visited: "square", marks: "erased" });
  await expect(player.locator(".code .wrong")).toHaveText([/key = to\s✗/]);
  await expect(player.getByLabel("Marks")).toHaveValue("kept");
});

test("parts can be hidden, and a caption stays text", async ({ post }) => {
  const player = await post(
    `<dice-maze mode="search" hide="board net menus queue" caption="<b>mine</b>">${MAZE1}</dice-maze>`,
  );
  await expect(caption(player)).toHaveText("<b>mine</b>");
  await expect(player.locator(".board, .net, .menus, .tally")).toHaveCount(0);
});

test("a link in the prose sets the figure before it, and leaves the address alone @long", async ({ page, post }) => {
  await post(`<a href="#dice-maze:step=2">early</a><dice-maze>${MAZE1}</dice-maze><dice-maze>${MAZE2}</dice-maze>
    <div style="height:3000px"></div><a href="#dice-maze:step=4&highlight=(2,2)">four</a>
    <a href="#dice-maze:step=10&autoplay=true">on</a><dice-maze>${MAZE1}</dice-maze>`);
  const [first, second] = await page.locator("dice-maze").all();
  await page.getByText("early").click();
  await page.getByText("four").click();
  await expect(second).toBeInViewport();
  expect([await read(first, "step"), await read(second, "step"), await read(second, "highlight")]).toEqual([
    2,
    4,
    "(2,2)",
  ]);
  // Chromium drops a smooth scroll that starts in the very frame in which the last one ends.
  await page.evaluate(async () => {
    for (let before; before !== scrollY; await new Promise((resolve) => setTimeout(resolve, 300))) before = scrollY;
  });
  await page.getByText("on", { exact: true }).click();
  await expectProperty(second, "step").toBeGreaterThan(10);
  expect(page.url()).not.toContain("#");
});

const LISTING = Array.from(
  { length: 60 },
  (_, line) =>
    ({ 1: "<b>begin</b>(); // @start", 55: `refuse(${"a, ".repeat(90)}); // @illegal` })[line] ?? `  line(${line});`,
).join("\n");

test("the author's long listing keeps its lit line in view, and neither moves nor widens the page", async ({
  page,
  post,
}) => {
  const fence = `mode: search\ncode: |\n${LISTING.replace(/^/gm, "  ")}\n${MAZE1}`.replaceAll("<", "&lt;");
  const spans = fence
    .split("\n")
    .map((line) => `<span class="line"><span>${line}</span></span>`)
    .join("\n");
  const player = await post(
    `<pre class="language-dice-maze"><code>${spans}</code></pre><div style="height:3000px"></div>`,
  );
  const lit = player.locator(".code [aria-current=step]");
  await expect(lit).toHaveText("<b>begin</b>();");
  await set(player, { step: 3 });
  await expect(lit).toContainText("refuse(");
  const [line, box] = [await lit.boundingBox(), await player.locator(".code").boundingBox()];
  expect(line.y >= box.y && line.y + line.height <= box.y + box.height).toBe(true);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth <= innerWidth])).toEqual([0, true]);
  await expect(player.locator(".wrong")).toHaveCount(0);
});

test("after links from prose, a button puts the figure back as it was written", async ({ page, post }) => {
  const player = await post(`<dice-maze mode="search" visited="square" step="35">${MAZE2}</dice-maze>
    <a href="#dice-maze:visited=square-die&step=999">one</a> <a href="#dice-maze:highlight=(2,2)">two</a>`);
  const written = await caption(player).textContent();
  for (const name of ["one", "two"]) await page.getByRole("link", { name }).click();
  await expect(caption(player)).toContainText("Right:");
  await player.getByRole("button", { name: "as written" }).click();
  await expect(caption(player)).toHaveText(written);
  expect(await read(player, "highlight")).toBe("");
  await expect(player.getByRole("button", { name: "as written" })).toHaveCount(0);
});

test("a copy of the page's markup leaves each fence one player", async ({ page, post }) => {
  await read(await post(`<main><pre class="language-dice-maze">${MAZE1}</pre></main>`), "length");
  await page.locator("main").evaluate((main) => Object.assign(main, { innerHTML: main.innerHTML }));
  await expect(page.locator("dice-maze")).toHaveCount(1);
  expect(await read(page.locator("dice-maze"), "length")).toBe(8);
});

test("the text follows the reader's font size, and not the host's", async ({ page, post }) => {
  const player = await post(`<style>html{font-size:62.5%}</style><dice-maze>${MAZE1}</dice-maze>`);
  await expect(caption(player)).toHaveCSS("font-size", "15px");
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(caption(player)).toHaveCSS("font-size", "30px");
});

test("in forced colours the lit line and the table's entry keep an outline", async ({ page, post }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await post(
    `<dice-maze mode="search" show="code">${MAZE1}</dice-maze><dice-maze mode="die" show="table"></dice-maze>`,
  );
  for (const lit of ["li[aria-current=step]", "td [aria-current=true]"]) {
    await expect(page.locator(lit)).toHaveCSS("outline-style", "solid");
  }
});

test("a dark player prints light", async ({ page, post }) => {
  const player = await post(`<dice-maze theme="dark">${MAZE1}</dice-maze>`);
  await read(player, "length");
  for (const [event, colour] of [
    ["beforeprint", "rgb(255, 255, 255)"],
    ["afterprint", "rgb(27, 31, 39)"],
  ]) {
    await page.evaluate((type) => dispatchEvent(new Event(type)), event);
    await expect(player.locator(".frame")).toHaveCSS("background-color", colour);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const PHONE = '<meta name="viewport" content="width=device-width">';

  test("the board, the buttons and the code fit one screen", async ({ post }) => {
    const player = await post(`${PHONE}<dice-maze mode="search" show="code graph" step="40">${MAZE2}</dice-maze>`);
    for (const part of [".board", ".bar", ".code [aria-current=step]"]) {
      await expect(player.locator(part).last()).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("a scroll that begins on the die alone moves the page, and not the die", async ({ page, post }) => {
    const player = await post(`${PHONE}<dice-maze mode="die"></dice-maze><div style="height:3000px"></div>`);
    await read(player, "length");
    const session = await page.context().newCDPSession(page);
    for (const [type, y] of [["touchStart", 220], ["touchMove", 150], ["touchMove", 60], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 180, y }] : [] });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await read(player, "step")).toBe(0);
  });
});

test("a still figure is painted again when its canvas comes back blank", async ({ post }) => {
  const player = await post(`<dice-maze step="3">${MAZE2}</dice-maze>`);
  await read(player, "step");
  const canvas = player.locator(".board canvas");
  const isBlank = (canvas) =>
    !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => canvas.evaluate((canvas) => canvas.width)).toBeGreaterThan(0);
  await canvas.evaluate((canvas) => canvas.getContext("2d").reset());
  expect(await canvas.evaluate(isBlank)).toBe(true);
  await canvas.dispatchEvent("contextrestored");
  expect(await canvas.evaluate(isBlank)).toBe(false);
});
