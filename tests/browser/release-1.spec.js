// What the first release let people write into posts, link to and store. These tests stay for good.

import { MAZE2, readCase } from "../support.js";
import { expect, expectProperty, read, returnTo, test, valuesOf } from "./fixtures.js";

const DEFAULTS = {
  index: 1,
  mode: "watch",
  step: 0,
  end: 22,
  trail: "full",
  autoplay: false,
  loop: false,
  speed: 1,
  controls: "full",
  theme: "auto",
  path: "",
  search: "bfs",
  order: "udlr",
  visited: "square-die",
  marks: "kept",
};
const CHOSEN = {
  index: 2,
  mode: "search",
  step: 3,
  end: 9,
  trail: "past",
  loop: true,
  speed: 0.5,
  controls: "none",
  theme: "dark",
  lang: "zh",
  path: "(2,6),(2,5)",
  search: "dfs",
  order: "drul",
  visited: "square-top",
  marks: "erased",
};
const TWO_MAZES = `HOP\n1 2 1 1 5 1\n-1 5\n${MAZE2}`;
const spelled = (spell) => Object.entries(CHOSEN).map(spell).join("");

test("a bare element has the released defaults", async ({ post }) => {
  expect(await valuesOf(await post(`<dice-maze>${MAZE2}</dice-maze>`), DEFAULTS)).toEqual(DEFAULTS);
});

test("markup, fences and the frame take every released option", async ({ page, post, site }) => {
  const fence = spelled(([name, value]) => `${name}: ${value}\n`) + TWO_MAZES;
  site.pages.set("/two.txt", { body: TWO_MAZES });
  const attributes = spelled(([name, value]) => ` ${name}="${value}"`);
  await post(`<dice-maze${attributes}>${TWO_MAZES}</dice-maze>
    <dice-maze${attributes} maze="${TWO_MAZES}"></dice-maze>
    <dice-maze${attributes} src="two.txt"></dice-maze>
    <pre><code class="language-dice-maze">${fence}</code></pre>
    <pre class="language-dice-maze">${fence}</pre>
    <div class="language-dice-maze"><pre>${fence}</pre></div>
    <pre><code class="dice-maze">${fence}</code></pre>`);
  const players = page.locator("dice-maze");
  await expect(players).toHaveCount(7);
  for (const player of await players.all()) {
    expect(await valuesOf(player, CHOSEN)).toEqual(CHOSEN);
    await expect(player).toBeVisible();
  }
  await page.goto(`${site.origin}/embed.html#${new URLSearchParams({ ...CHOSEN, maze: `${TWO_MAZES}END` })}`);
  expect(await valuesOf(players, CHOSEN)).toEqual(CHOSEN);
});

test("a fence's flags are off when false or 0, and END keeps a name from being an option", async ({ post }) => {
  const player = await post(`<pre class="language-dice-maze">autoplay: false\nLoop： 0\nEND\nmode: play
1 2 1 1 5 1\n-1 5</pre>`);
  const expected = { autoplay: false, loop: false, mode: "watch", length: 2 };
  expect(await valuesOf(player, expected)).toEqual(expected);
});

test("members, events and colours keep their names", async ({ post }) => {
  const player = await post(
    `<dice-maze speed="64" end="1" style="--dice-maze-background: #010203">${MAZE2}</dice-maze>`,
  );
  const heard = await player.evaluate(async (element) => {
    await element.ready;
    const heard = [];
    for (const type of ["play", "pause", "ended", "stepchange", "error"]) {
      element.addEventListener(type, ({ detail }) => heard.push(detail ?? type));
    }
    element.play();
    await new Promise((resolve) => element.addEventListener("ended", resolve));
    element.maze = "1 2 3";
    await element.ready;
    const { code, line, column } = element.error;
    return [...heard, { code, line, column, paused: element.paused, length: element.length }];
  });
  expect(heard).toMatchObject([
    "play",
    { step: 1, row: 2, column: 5, top: 5, front: 6 },
    "pause",
    "ended",
    "error",
    { code: "header-length", line: 1, column: 1, paused: true, length: 0 },
  ]);
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("a search in a post keeps its menus and its queue", async ({ post }) => {
  const player = await post(`<dice-maze mode="search" step="3">${MAZE2}</dice-maze>`);
  for (const name of ["Search", "Order", "“Visited” remembers", "Marks"]) {
    await expect(player.getByRole("combobox", { name })).toBeVisible();
  }
  await expect(player.getByText("Queue")).toBeVisible();
});

test("a link to the page opens its maze, mode and step, and plays unless it has a step", async ({ page, site }) => {
  const player = page.locator("dice-maze");
  const maze = "maze=A%0A1+1+1+1+5+1%0A0%0AB%0A1+2+1+1+5+1%0A-1+5%0AEND";
  await page.goto(`${site.origin}/index.html#index=2&mode=search&search=dfs&visited=square&step=1&${maze}`);
  const expected = { mode: "search", search: "dfs", visited: "square", step: 1, length: 2, paused: true };
  expect(await valuesOf(player, expected)).toEqual(expected);
  await page.goto(`${site.origin}/index.html#mode=play&path=(1,1),(1,2)&step=1&index=2&${maze}`);
  await expectProperty(player, "mode").toBe("play");
  expect(await valuesOf(player, { step: 1, length: 1 })).toEqual({ step: 1, length: 1 });
  await page.goto(`${site.origin}/index.html#lang=zh&index=2&${maze}`);
  await expectProperty(player, "step").toBe(2);
  await expect(page).toHaveTitle("骰子迷宫");
});

test("the saved text, answer, maze, language and tab open", async ({ page, site }) => {
  await returnTo(page, site, {
    local: { text: readCase("long.in"), index: "2", language: "zh", answer: "LONG46\n  my answer" },
    session: { tab: "search" },
  });
  await expectProperty(page.locator("dice-maze"), "maze").toMatch(/^LONG302/);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("搜索");
  await page.getByRole("tab", { name: "检查答案" }).click();
  const answer = page.getByRole("textbox", { name: "你的程序的输出" });
  await expect.poll(() => answer.innerText()).toBe("LONG46\n  my answer");
});

test("an answer that was saved without a text opens with the sample", async ({ page, site }) => {
  await returnTo(page, site, { local: { answer: "DICEMAZE3\n  No Solution Possible" }, session: { tab: "check" } });
  await expect(page.getByText("1 of 3 accepted")).toBeVisible();
});

test("edits to a link's text open in place of the link", async ({ page, site }) => {
  const fragment = `#${new URLSearchParams({ maze: `${MAZE2}END` })}`;
  await returnTo(page, site, { session: { "draft:0.25": readCase("long.in") }, state: "0.25", fragment });
  expect(await read(page.locator("dice-maze"), "length")).toBe(46);
});
