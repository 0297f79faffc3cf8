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
  expect(JSON.parse(await clipboard(page))[4]).toEqual([3, 0, 6, 1, 0, 4]);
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
  for (let node = 0; node <= 4; node++) await player.locator(".graph").press("ArrowDown");
  await expect(player.locator(".graph p")).toHaveText(/^\(2,2\) with top 3, front 6 leads to .*\(3,2\)/);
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
  await expect(player.locator(".code .wrong")).toHaveText([/key = to ✗/]);
  await expect(player.getByLabel("Marks")).toHaveValue("kept");
});

test("parts can be hidden, and a caption stays text", async ({ post }) => {
  const player = await post(
    `<dice-maze mode="search" hide="board net menus queue" caption="<b>mine</b>">${MAZE1}</dice-maze>`,
  );
  await expect(caption(player)).toHaveText("<b>mine</b>");
  await expect(player.locator(".board, .net, .menus, .tally")).toHaveCount(0);
});

test("a link in the prose sets the figure before it, and leaves the address alone", async ({ page, post }) => {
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
  await page.getByText("on", { exact: true }).click();
  await expectProperty(second, "step").toBeGreaterThan(10);
  expect(page.url()).not.toContain("#");
});
