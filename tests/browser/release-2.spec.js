// What the second release let people write into posts, link to and store. These tests stay for good.

import { MAZE1, MAZE2, readCase, STATEMENT } from "../support.js";
import {
  caption,
  choose,
  expect,
  expectOwnTitles,
  expectProperty,
  expectText,
  read,
  returnTo,
  test,
  valuesOf,
} from "./fixtures.js";

const DEFAULTS = { view: "tilted", die: "3 6", rolls: "", show: "", hide: "", highlight: "", caption: "" };
const CHOSEN = {
  mode: "die",
  view: "flat",
  die: "4 6",
  rolls: "ruld",
  show: "mirror, table",
  hide: "net",
  highlight: "(2,2)",
  caption: "Mine: <b>",
};

test("a bare element has the released defaults", async ({ post }) => {
  expect(await valuesOf(await post(`<dice-maze>${MAZE2}</dice-maze>`), DEFAULTS)).toEqual(DEFAULTS);
});

test("markup, fences, the frame and the page take every released option", async ({ page, post, site }) => {
  const spelled = (spell) => Object.entries(CHOSEN).map(spell).join("");
  await post(`<dice-maze${spelled(([name, value]) => ` ${name}="${value}"`)}></dice-maze>
    <pre class="language-dice-maze">${spelled(([name, value]) => `${name}: ${value.replace("<", "&lt;")}\n`)}</pre>`);
  const players = page.locator("dice-maze");
  const expected = { ...CHOSEN, length: 4, error: null };
  await expect(players).toHaveCount(2);
  for (const player of await players.all()) expect(await valuesOf(player, expected)).toEqual(expected);
  for (const file of ["embed.html", "index.html"]) {
    await page.goto(`${site.origin}/${file}#${new URLSearchParams(CHOSEN)}`);
    expect(await valuesOf(players, expected)).toEqual(expected);
    await expect(caption(players)).toHaveText("Mine: <b>");
  }
});

test("each released part can be shown and hidden", async ({ post }) => {
  const parts = { caption: ".caption", net: ".net", board: ".board", graph: ".graph", menus: ".menus" };
  for (const [mode, selectors] of [
    ["search", { ...parts, queue: ".tally", code: ".code" }],
    ["die", { table: ".table" }],
  ]) {
    const all = Object.keys(selectors).join(" ");
    const player = await post(`<dice-maze mode="${mode}" show="${all}">${MAZE1}</dice-maze>`);
    for (const [part, selector] of Object.entries(selectors)) {
      await expect(player.locator(selector)).toBeVisible();
      await player.evaluate((element, part) => element.setAttribute("hide", part), part);
      await expect(player.locator(selector)).toHaveCount(0);
      await player.evaluate((element) => element.removeAttribute("hide"));
    }
  }
  const player = await post(`<dice-maze mode="search">${MAZE1}</dice-maze>`);
  await expect(player.locator(".frame")).toContainText("24 slots");
  await player.evaluate((element) => element.setAttribute("hide", "slots"));
  await expect(player.locator(".frame")).not.toContainText("slots");
});

test("a fence's flags take yes, no, on and off", async ({ post }) => {
  const player = await post(`<pre class="language-dice-maze">autoplay: off\n\nloop: yes\n${MAZE1}</pre>`);
  expect(await valuesOf(player, { autoplay: 0, loop: 0 })).toEqual({ autoplay: false, loop: true });
});

test("a step's event tells the direction, the target and the outcome, and new colours hold", async ({ post }) => {
  const colours = "--dice-maze-frame: #010203; --dice-maze-highlight: #040506";
  const player = await post(`<dice-maze mode="search" style="${colours}">${MAZE1}</dice-maze>`);
  const detail = await player.evaluate(async (element) => {
    await element.ready;
    const heard = new Promise((resolve) => element.addEventListener("stepchange", resolve));
    element.step = 3;
    return (await heard).detail;
  });
  expect(detail).toMatchObject({ step: 3, direction: "right", target: { row: 1, column: 3 }, outcome: "illegal" });
  await expect(player.locator(".frame")).toHaveCSS("border-top-color", "rgb(1, 2, 3)");
  await expect(player.locator(".frame")).toHaveCSS("--highlight", "#040506");
});

test("links from prose set options and steps, and add up", async ({ page, post }) => {
  const player = await post(`<dice-maze mode="search" caption="Mine">${MAZE2}</dice-maze>
    <a href="#dice-maze:visited=square&step=35&caption=">one</a>
    <a href="#dice-maze:step=4&highlight=(2,2)&autoplay=true">two</a>`);
  await page.getByText("one", { exact: true }).click();
  const first = { visited: "square", step: 35, caption: "", paused: true };
  expect(await valuesOf(player, first)).toEqual(first);
  await page.getByText("two", { exact: true }).click();
  const second = { visited: "square", highlight: "(2,2)", paused: false };
  expect(await valuesOf(player, second)).toEqual(second);
});

test("the link that `run` prints opens the program's walk", async ({ page, site }) => {
  await page.goto(`${site.origin}/index.html#path=(1,1),(1,2),(1,1)&maze=RIGHT_OF_4_6_A%0A1+2+1+1+4+6%0A2+4%0AEND`);
  await expect(caption(page.locator("dice-maze"))).toContainText("Roll 2 is not allowed.");
});

test("documents open with their answers, chosen mazes, games, view and address", async ({ page, site }) => {
  await returnTo(page, site, {
    local: {
      "text:mjk1aaaa0001": readCase("long.in"),
      "index:mjk1aaaa0001": "2",
      "text:mjk2aaaa0002": STATEMENT,
      "answer:mjk2aaaa0002": "DICEMAZE3\n  No Solution Possible",
      "index:mjk2aaaa0002": "1",
      "games:mjk2aaaa0002": '{"1kpi859":{"path":"(2,6),(2,5),(2,4)","step":"1"}}',
      "games:example:statement": '{"1kpi859":{"path":"(2,6),(2,5)","step":"1"}}',
      text: MAZE2,
      document: "mjk2aaaa0002",
      look: "flat",
      address: "https://blog.example/dice/",
    },
    session: { tab: "play" },
  });
  const player = page.locator(".viewer dice-maze");
  const game = { mode: "play", view: "flat", step: 1, length: 2 };
  await expectText(page).toBe(STATEMENT);
  await expectOwnTitles(page, ["DICEMAZE1", "LONG46", "DICEMAZE2"]);
  expect(await valuesOf(player, game)).toEqual(game);
  await page.click("#tab-check");
  await expect(page.getByText("1 of 3 accepted")).toBeVisible();
  await page.click("#tab-play");
  await choose(page, "The sample");
  await expectProperty(player, "length").toBe(1);
  await choose(page, "LONG46");
  await expectProperty(player, "maze").toMatch(/^LONG302/);
  await page.getByRole("button", { name: "Share and embed" }).click();
  await expect(page.getByLabel("Dice Maze’s address")).toHaveValue("https://blog.example/dice/");
});

test("an entry of the browser's history opens its document, tab and options", async ({ page, site }) => {
  const state = { document: "mjk1aaaa0001", tab: "search", pinned: { visited: "square", step: "7" } };
  await returnTo(page, site, { local: { "text:mjk1aaaa0001": MAZE2, "text:mjk2aaaa0002": MAZE1 }, state });
  const player = page.locator(".viewer dice-maze");
  expect([await read(player, "maze"), await read(player, "visited"), await read(player, "step")]).toEqual([
    MAZE2,
    "square",
    7,
  ]);
});
