// What each release let people write into posts, link to and store. A new release adds a row, and no row is ever removed.

import { unzipSync } from "fflate";
import { MAZE1, MAZE2, MAZE3, readCase, STATEMENT } from "../support.js";
import {
  act,
  button,
  caption,
  chips,
  choose,
  downloaded,
  expect,
  expectOwnTitles,
  expectProperty,
  expectText,
  read,
  returnTo,
  valuesOf,
} from "./fixtures.js";

/** Storage and history as a release left them, after a visit that used all that it could store. */
const storedBy = (commit) => JSON.parse(readCase(`stored-by-${commit}.json`));
const [STORED_3, STORED_4, STORED_5] = ["4682f20", "927bdcd", "5675ca5"].map(storedBy);
const storedBy4 = (pattern) => Object.entries(STORED_4.local).find(([key]) => pattern.test(key))[1];

/** A value for each option that release 2 added. */
const DIE_OPTIONS = {
  mode: "die",
  view: "flat",
  die: "4 6",
  rolls: "ruld",
  show: "mirror, table",
  hide: "net",
  highlight: "(2,2)",
  caption: "Mine: <b>",
};
const TWO_SMALL_MAZES = "maze=A%0A1+1+1+1+5+1%0A0%0AB%0A1+2+1+1+5+1%0A-1+5%0AEND";

/**
 * - `defaults`: the properties of an element without options.
 * - `figure`: options that every form of markup must take, with a maze and the further properties that they give.
 * - `fences`: texts of fences, each with the properties that it gives.
 * - `links`: fragments of the page's URL, each with the player's properties, the texts of elements, or the title.
 * - `tests`: all else, as Playwright's tests.
 */
export const RELEASES = [
  {
    commit: "9bfb179",
    defaults: {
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
    },
    figure: {
      maze: `HOP\n1 2 1 1 5 1\n-1 5\n${MAZE2}`,
      options: {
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
      },
    },
    fences: {
      "its flags are off when false or 0, and END keeps a name from being an option": [
        "autoplay: false\nLoop： 0\nEND\nmode: play\n1 2 1 1 5 1\n-1 5",
        { autoplay: false, loop: false, mode: "watch", length: 2 },
      ],
    },
    links: {
      "with a step it opens there, paused": {
        fragment: `index=2&mode=search&search=dfs&visited=square&step=1&${TWO_SMALL_MAZES}`,
        player: { mode: "search", search: "dfs", visited: "square", step: 1, length: 2, paused: true },
      },
      "it opens a game": {
        fragment: `mode=play&path=(1,1),(1,2)&step=1&index=2&${TWO_SMALL_MAZES}`,
        player: { mode: "play", step: 1, length: 1 },
      },
      "without a step it plays, in its language": {
        fragment: `lang=zh&index=2&${TWO_SMALL_MAZES}`,
        player: { step: 2 },
        title: "骰子迷宫",
      },
    },
    tests: {
      async "members, events and colours keep their names"({ post }) {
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
      },
      async "a search in a post keeps its menus and its queue"({ post }) {
        const player = await post(`<dice-maze mode="search" step="3">${MAZE2}</dice-maze>`);
        for (const name of ["Search", "Order", "“Visited” remembers", "Marks"]) {
          await expect(player.getByRole("combobox", { name })).toBeVisible();
        }
        await expect(player.getByText("Queue")).toBeVisible();
      },
      async "the saved text, answer, maze, language and tab open"({ page, site }) {
        await returnTo(page, site, {
          local: { text: readCase("long.in"), index: "2", language: "zh", answer: "LONG46\n  my answer" },
          session: { tab: "search" },
        });
        await expectProperty(page.locator("dice-maze"), "maze").toMatch(/^LONG302/);
        await expect(page.getByRole("tab", { selected: true })).toHaveText("搜索");
        await page.getByRole("tab", { name: "检查答案" }).click();
        const answer = page.getByRole("textbox", { name: "你的程序的输出" });
        await expect.poll(() => answer.innerText()).toBe("LONG46\n  my answer");
      },
      async "an answer that was saved without a text opens with the sample"({ page, site }) {
        await returnTo(page, site, {
          local: { answer: "DICEMAZE3\n  No Solution Possible" },
          session: { tab: "check" },
        });
        await expect(page.getByText("1 of 3 accepted")).toBeVisible();
      },
      async "edits to a link's text open in place of the link"({ page, site }) {
        const fragment = `#${new URLSearchParams({ maze: `${MAZE2}END` })}`;
        await returnTo(page, site, { session: { "draft:0.25": readCase("long.in") }, state: "0.25", fragment });
        expect(await read(page.locator("dice-maze"), "length")).toBe(46);
      },
    },
  },
  {
    commit: "66e0c27",
    defaults: { view: "tilted", die: "3 6", rolls: "", show: "", hide: "", highlight: "", caption: "" },
    figure: {
      maze: "",
      options: DIE_OPTIONS,
      gives: { length: 4, error: null },
    },
    fences: {
      "its flags take yes, no, on and off": [`autoplay: off\n\nloop: yes\n${MAZE1}`, { autoplay: false, loop: true }],
    },
    links: {
      "it takes the new options": {
        fragment:
          "mode=die&view=flat&die=4+6&rolls=ruld&show=mirror%2C+table&hide=net&highlight=%282%2C2%29&caption=Mine%3A+%3Cb%3E",
        player: { ...DIE_OPTIONS, length: 4, error: null },
        texts: { ".caption > p": /^Mine: <b>$/ },
      },
      "the one that `run` prints opens the program's walk": {
        fragment: "path=(1,1),(1,2),(1,1)&maze=RIGHT_OF_4_6_A%0A1+2+1+1+4+6%0A2+4%0AEND",
        texts: { ".caption > p": "Roll 2 is not allowed." },
      },
    },
    tests: {
      async "each released part can be shown and hidden"({ post }) {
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
      },
      async "a step's event tells the direction, the target and the outcome, and new colours hold"({ post }) {
        const colours = "--dice-maze-frame: #010203; --dice-maze-highlight: #040506";
        const player = await post(`<dice-maze mode="search" style="${colours}">${MAZE1}</dice-maze>`);
        const detail = await player.evaluate(async (element) => {
          await element.ready;
          const heard = new Promise((resolve) => element.addEventListener("stepchange", resolve));
          element.step = 3;
          return (await heard).detail;
        });
        expect(detail).toMatchObject({
          step: 3,
          direction: "right",
          target: { row: 1, column: 3 },
          outcome: "illegal",
        });
        await expect(player.locator(".frame")).toHaveCSS("border-top-color", "rgb(1, 2, 3)");
        await expect(player.locator(".frame")).toHaveCSS("--highlight", "#040506");
      },
      async "links from prose set options and steps, and add up"({ page, post }) {
        const player = await post(`<dice-maze mode="search" caption="Mine">${MAZE2}</dice-maze>
    <a href="#dice-maze:visited=square&step=35&caption=">one</a>
    <a href="#dice-maze:step=4&highlight=(2,2)&autoplay=true">two</a>`);
        await page.getByText("one", { exact: true }).click();
        const first = { visited: "square", step: 35, caption: "", paused: true };
        expect(await valuesOf(player, first)).toEqual(first);
        await page.getByText("two", { exact: true }).click();
        const second = { visited: "square", highlight: "(2,2)", paused: false };
        expect(await valuesOf(player, second)).toEqual(second);
      },
      async "documents open with their answers, chosen mazes, games, view and address"({ page, site }) {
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
      },
      async "an entry of the browser's history opens its document, tab and options"({ page, site }) {
        const state = { document: "mjk1aaaa0001", tab: "search", pinned: { visited: "square", step: "7" } };
        await returnTo(page, site, { local: { "text:mjk1aaaa0001": MAZE2, "text:mjk2aaaa0002": MAZE1 }, state });
        const player = page.locator(".viewer dice-maze");
        expect([await read(player, "maze"), await read(player, "visited"), await read(player, "step")]).toEqual([
          MAZE2,
          "square",
          7,
        ]);
      },
    },
  },
  {
    commit: "4682f20",
    tests: {
      async "posts, deleted documents, an output and a game open whole"({ page, site }) {
        await returnTo(page, site, STORED_3);
        await expectText(page).toBe(STORED_3.local["text:mybc6wcfkzss_post"]);
        await choose(page, "Put back 旧文章");
        await expectText(page).toBe(STORED_3.local["text:mybc6vxnnpy4_post"]);
        await choose(page, "Put back DICEMAZE3");
        await expectText(page).toBe(MAZE3);
        await page.click("#tab-check");
        await choose(page, "迷宫");
        await expectText(page).toBe(STORED_3.local["text:mybc6uujuh2r"]);
        await expectText(page, "#answer").toBe("DICEMAZE2\n  No Solution Possible\n");
        await page.click("#tab-play");
        const game = { mode: "play", step: 2, length: 2 };
        await expect.poll(() => valuesOf(page.locator(".viewer dice-maze"), game)).toEqual(game);
      },
      async "`code` and its markers, `reverse`, `visits` and `visited: none` keep their meaning"({ page, post }) {
        const markers = ["start", "illegal", "seen", "taken", "home", "back", "none", "wrong"];
        const code = markers.map((marker) => `  ${marker}(); // @${marker}\n`).join("");
        await post(`<pre class="language-dice-maze">mode: search\nvisited: none\nstep: 3\ncode: |\n${code}${MAZE1}</pre>
    <dice-maze reverse show="visits" highlight="(2,2)">${MAZE1}</dice-maze>`);
        const [search, back] = [page.locator("dice-maze").first(), page.locator("dice-maze").last()];
        await expect(search.locator("code")).toHaveText(
          markers.map((marker) => new RegExp(`^${marker}\\(\\);\\s*✗?$`)),
        );
        await expect(search.locator("[aria-current=step]")).toHaveText("illegal();");
        await expect(search.locator(".wrong")).toContainText("wrong();");
        expect(await valuesOf(search, { visited: 0 })).toEqual({ visited: "none" });
        expect(await valuesOf(back, { reverse: 0, length: 0 })).toEqual({ reverse: true, length: 8 });
        await expect(back.locator(".visits")).toContainText("(2,2)");
      },
    },
  },
  {
    commit: "927bdcd",
    tests: {
      async "a figure's options, an output, a game, a deleted document and a post with its name and language open whole"({
        page,
        site,
      }) {
        await returnTo(page, site, STORED_4);
        const player = page.locator(".viewer dice-maze");
        await page.click("#tab-play");
        await expect(caption(player)).toContainText("Roll 1. The die is on (1,1)");
        await page.click("#tab-watch");
        await chips(page).nth(1).click();
        await expect(caption(player)).toHaveText("Mine");
        await page.click("#tab-check");
        await expectText(page, "#answer").toBe(storedBy4(/^answer/));
        await choose(page, "Put back DICEMAZE3");
        await expectText(page).toBe(MAZE3);
        await choose(page, "骰子.md");
        await expect(page.locator(".post dice-maze caption")).toContainText("正面");
        const { name, bytes } = await downloaded(page, button(page, "Save"));
        expect([name, String(bytes)]).toEqual(["骰子.md", storedBy4(/^text.*_post/)]);
      },
    },
  },
  {
    commit: "5675ca5",
    links: {
      "with `answer` it opens Check on that output": {
        fragment: "answer=HOP%0A++%280%2C0%29%2C%280%2C1%29%2C%280%2C0%29%0A&maze=HOP%0A1+2+1+1+5+1%0A-1+5%0AEND",
        texts: { "[role=tab][aria-selected=true]": "Check", "#answer": "(0,0),(0,1),(0,0)", ".results": "from 0" },
      },
      "the one that `run` prints for a hang opens as a hang": {
        fragment:
          "answer=KEEP_YOUR_MARKS%0ATime+Limit+Exceeded%0A&maze=KEEP_YOUR_MARKS%0A4+4+1+1+5+1%0A0+-1+-1+-1%0A-1+-1+-1+-1%0A-1+-1+-1+-1%0A-1+-1+-1+-1%0AEND",
        texts: { "#text": "KEEP_YOUR_MARKS", ".results": "in time" },
      },
    },
    tests: {
      async "the database's mazes, output, version, deleted document, post and picture open whole, and so does a game"({
        page,
        site,
      }) {
        await returnTo(page, site, STORED_5);
        await expectText(page).toBe(STATEMENT);
        await expect(caption(page.locator(".viewer dice-maze"))).toContainText("Roll 1. The die is on (1,1)");
        await page.click("#tab-check");
        await expectText(page, "#answer").toBe("DICEMAZE2\n  No Solution Possible\n");
        await act(page, "Earlier versions");
        await button(page.locator(".versions li"), "Put back, replacing the text").click();
        await expectText(page).toBe(MAZE2.replace("DICEMAZE2", "FIRST_DRAFT"));
        await choose(page, "Put back DICEMAZE3");
        await expectText(page).toBe(MAZE3);
        await choose(page, "骰子.md");
        await expect(page.locator(".post dice-maze caption")).toContainText("正面");
        await expect(page.getByAltText("my net")).toHaveJSProperty("naturalWidth", 5);
        const saved = unzipSync((await downloaded(page, button(page, "Save"))).bytes);
        const post = STORED_5.database.stores.documents.records.find(({ value }) => value.kind === "post");
        expect(Buffer.from(saved["骰子.md"]).toString()).toBe(post.value.contents.text);
      },
    },
  },
];
