import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { fenceAround, fenceText } from "../../www/figure/figure.ts";
import { OPTION_NAMES } from "../../www/figure/options.ts";
import { LONG302, MAZE1, MAZE2, ringMaze, root, seededFigures } from "../support.js";
import {
  button,
  caption,
  centreOf,
  clipboard,
  downloaded,
  expect,
  expectOwnTitles,
  expectProperty,
  paste,
  read,
  SCRIPT,
  set,
  test,
} from "./fixtures.js";

const share = (page) => button(page, "Share and embed").click();
const preview = (page) => page.locator("dialog dice-maze");
const moreOptions = (page) => page.getByText("More options", { exact: true }).click();
const saveGif = (page) => savePicture(page, "GIF");
const savePng = (page) => savePicture(page, "PNG");
const TAB_OF = { Element: "Embed", Frame: "Embed", PNG: "Picture", GIF: "Picture" };

async function take(page, form) {
  await page.getByRole("tab", { name: TAB_OF[form] ?? form }).click();
  if (TAB_OF[form]) await button(page, form).click();
}

async function savePicture(page, format) {
  await take(page, "Link");
  await take(page, format);
  await expect(page.locator(`img.picture[src^="data:image/${format.toLowerCase()}"]`)).toBeVisible({
    timeout: 120_000,
  });
  return downloaded(page, button(page, "Download"));
}

/** What Copy copies, which must be what is shown. */
async function snippet(page, name) {
  await take(page, name);
  const shown = await page.getByRole("textbox", { name, exact: true }).inputValue();
  await page.locator(".editor .primary").click();
  await expect.poll(() => clipboard(page)).toBe(shown);
  return shown;
}

/** All that a reader sees of a player, in a form that does not depend on its width. */
const appearance = (player) =>
  player.evaluate(
    async (element, names) => {
      await customElements.whenDefined("dice-maze");
      await element.ready;
      const { shadowRoot } = element;
      return {
        ...Object.fromEntries([...names, "length"].map((name) => [name, element[name]])),
        sentence: shadowRoot.querySelector(".caption > p").textContent,
        parts: [...shadowRoot.querySelectorAll(":is(.stage, .panel) > *")].map(({ className }) => className).sort(),
        isDark: Boolean(shadowRoot.querySelector(".dark")),
        language: shadowRoot.querySelector(".frame").lang,
      };
    },
    OPTION_NAMES.filter((name) => !["theme", "lang"].includes(name)),
  );

test("what is taken is what was shown, in every form, whatever the receiver has chosen @long", async ({
  app,
  page,
  context,
  site,
}) => {
  // On a busy machine it takes a minute.
  test.slow();
  const receiver = await context.newPage();
  await app();
  for (const [place, figure] of seededFigures(6, 5).entries()) {
    await page.evaluate(() => localStorage.setItem("dice-maze:look", "flat"));
    await page.focus("#tab-watch");
    await paste(page, fenceAround(fenceText(figure)), null);
    await share(page);
    const shown = await appearance(preview(page));
    expect([shown.mode, shown.view, shown.code]).toEqual([
      figure.options.mode,
      figure.options.view,
      figure.options.code,
    ]);
    const [fence, element, frame, link] = [
      await snippet(page, "Markdown"),
      await snippet(page, "Element"),
      await snippet(page, "Frame"),
      await snippet(page, "Link"),
    ];
    site.pages.set(`/${place}.html`, {
      body: `<!doctype html><meta charset="utf-8">${markdownIt({ html: true }).render([fence, element, frame].join("\n\n"))}`,
    });
    await receiver.goto(`${site.origin}/${place}.html`);
    const players = receiver.locator("dice-maze");
    for (const player of [players.first(), players.last(), receiver.frameLocator("iframe").locator("dice-maze")]) {
      await receiver.locator("iframe").scrollIntoViewIfNeeded();
      expect(await appearance(player)).toEqual(shown);
    }
    await receiver.goto(link);
    expect(await appearance(receiver.locator(".viewer dice-maze"))).toEqual(shown);

    await page.bringToFront();
    const { data } = PNG.sync.read((await savePng(page)).bytes);
    expect(data[0] < 128).toBe(shown.isDark);
    if (shown.mode !== "play") expect(await page.locator("img.picture").getAttribute("alt")).toContain(shown.sentence);
    await page.keyboard.press("Escape");
  }
});

test("the preview's own menus and a click on a square are edits, and its rolls are kept only on request @long", async ({
  app,
  page,
}) => {
  await app({ mode: "search", step: 0, maze: `${MAZE1}END` });
  await share(page);
  await preview(page).getByRole("combobox", { name: "Search" }).selectOption("dfs");
  await preview(page).getByLabel("Speed").selectOption("4");
  await preview(page)
    .locator(".board")
    .click({ position: await centreOf(preview(page), [3, 3]) });
  expect(await snippet(page, "Markdown")).toBe(
    `\`\`\`dice-maze\nmode: search\nsearch: dfs\nspeed: 4\nhighlight: (3,3)\n${MAZE1}\`\`\``,
  );
  await moreOptions(page);
  await page.getByRole("combobox", { name: "Mode" }).selectOption("play");
  for (const key of ["ArrowDown", "ArrowRight", "z"]) await preview(page).locator(".board").press(key);
  expect(await snippet(page, "Markdown")).not.toContain("path");
  await button(page, "Keep these rolls").click();
  expect(await snippet(page, "Markdown")).toContain("path: (1,2),(2,2),(2,3)\nstep: 1\n");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("watch");
  expect(await snippet(page, "Markdown")).not.toMatch(/path|step/);
  await page.keyboard.press("ControlOrMeta+z");
  await expectProperty(preview(page), "mode").toBe("play");
});

test("what is set in Share stays: after Esc, another tab and a reload, and in a new post @long", async ({
  app,
  page,
}) => {
  const player = await app();
  await share(page);
  const field = page.getByRole("textbox", { name: "Caption" });
  await field.focus();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "tou", selectionStart: 3, selectionEnd: 3 });
  await expectProperty(preview(page), "caption").toBe("");
  await session.send("Input.insertText", { text: "骰" });
  await expect(caption(preview(page))).toHaveText("骰");
  await take(page, "Markdown");
  const place = await page.locator(".editor .primary").boundingBox();
  await snippet(page, "Markdown");
  expect(await page.locator(".editor .primary").boundingBox()).toEqual(place);
  await page.keyboard.press("Escape");
  for (const tab of ["search", "watch"]) await page.click(`#tab-${tab}`);
  await page.reload();
  await expect(caption(player)).toHaveText("骰");
  await share(page);
  await field.press("End");
  await field.pressSequentially("!");
  await moreOptions(page);
  await button(page, "Start a post with this figure").click();
  await expect(caption(page.locator(".post"))).toHaveText("骰!");
});

test("a fence, an element, a frame and a link that are pasted on the page open with their options @long", async ({
  app,
  page,
}) => {
  const player = await app({ mode: "search", visited: "square", step: 7, maze: `${MAZE1}END` });
  await share(page);
  const taken = [];
  for (const form of ["Markdown", "Element", "Frame", "Link"]) taken.push(await snippet(page, form));
  await page.keyboard.press("Escape");
  for (const text of taken) {
    await page.click("#tab-play");
    await paste(page, text, text.startsWith("<iframe") ? "#text" : null);
    await expectProperty(player, "visited").toBe("square");
    expect([await read(player, "step"), await read(player, "maze")]).toEqual([7, MAZE1]);
  }
});

test("a frame that was copied on a desk fits its figure on a phone @long", async ({ app, page, post }) => {
  await app({ mode: "search", step: 5 });
  await share(page);
  const frame = await snippet(page, "Frame");
  await page.setViewportSize({ width: 390, height: 900 });
  await post(frame, { head: "" });
  const panel = page.frameLocator("iframe").locator(".panel:has(.tally)");
  await expect.poll(() => panel.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBeLessThan(2);
  await expect(panel.locator(".tally")).toBeInViewport({ ratio: 0.99 });
});

test("a link restores the maze, the mode, its settings and the step", async ({ app, page }) => {
  const player = await app({ mode: "search", search: "dfs", visited: "square", step: 7 });
  const sentence = await caption(player).textContent();
  await share(page);
  const link = await snippet(page, "Link");
  expect(link).toMatch(/&maze=DICEMAZE2[^&]*END$/);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(caption(player)).toHaveText(sentence);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Search");
  expect([await read(player, "visited"), await read(player, "paused")]).toEqual(["square", true]);
});

test("a link to the die alone carries the reader's rolls", async ({ app, page }) => {
  const player = await app({ mode: "die", die: "5 1", step: 0 });
  for (const key of ["ArrowRight", "ArrowUp"]) await player.locator(".dice").press(key);
  await share(page);
  expect(await snippet(page, "Link")).toMatch(/step=2.*rolls=ru/);
});

test("a shared game has its rolls, until they are cleared @long", async ({ app, page }) => {
  const player = await app({ mode: "play" });
  await player.locator(".board").press("ArrowLeft");
  await share(page);
  const withRolls = await snippet(page, "Link");
  await button(page, "Clear the rolls").click();
  expect(await snippet(page, "Link")).toContain("#mode=play&maze=");
  await page.goto(withRolls);
  await page.reload();
  await expect(caption(player)).toContainText("Roll 1. The die is on (2,5)");
});

for (const name of ['</dice-maze><img src=x onerror=alert()>"&amp;', "mode: play"]) {
  test(`each snippet works in a post, with the name ${name} @long`, async ({ app, page, post }) => {
    await app({ maze: `${MAZE1.replace("DICEMAZE1", name)}END` });
    await share(page);
    await page.getByLabel("Play by itself").check();
    const taken = [
      `${await snippet(page, "Markdown")}\n\n${SCRIPT}`,
      await snippet(page, "Element"),
      await snippet(page, "Frame"),
    ];
    for (const markdown of taken) {
      await post(markdownIt({ html: true }).render(markdown), { head: "" });
      const player = (markdown.startsWith("<iframe") ? page.frameLocator("iframe") : page).locator("dice-maze");
      await expectProperty(player, "step").toBeGreaterThan(0);
      await expect(player.locator(".board")).toHaveAttribute("aria-label", `${name}: 3 by 3 squares, start (1,2)`);
      await expect(page.locator("img")).toHaveCount(0);
    }
  });
}

test("it warns of an address that readers cannot reach, and remembers the address @long", async ({ app, page }) => {
  await app();
  await share(page);
  const warning = page.getByText("will not work for your readers");
  for (const [address, isLocal] of [
    ["http://localhost:8080", true],
    ["file:///dist/", true],
    ["http://192.168.0.5/", true],
    ["https://localhost.example/maze", false],
    ["localhost.example/maze/index.html#step=1", false],
  ]) {
    await page.getByLabel("Dice Maze’s address").fill(address);
    await expect(warning).toBeVisible({ visible: isLocal });
  }
  expect(await snippet(page, "Element")).toContain('src="https://localhost.example/maze/dice-maze.js"');
  await page.getByLabel("Dice Maze’s address").fill("./dice");
  await page.reload();
  await share(page);
  expect(await snippet(page, "Element")).toContain('src="./dice/dice-maze.js"');
});

test("the snippets and the preview have the parts, the theme and the language in use @long", async ({ app, page }) => {
  await app({
    show: "graph",
    hide: "net",
    highlight: "(2,2)",
    caption: "Two\nstates",
    view: "flat",
    maze: `${MAZE2}END`,
  });
  await share(page);
  expect(await snippet(page, "Markdown")).toContain(
    "view: flat\nshow: graph\nhide: net\nhighlight: (2,2)\ncaption: |\n  Two\n  states\n",
  );
  expect(await snippet(page, "Frame")).not.toMatch(/theme=|lang=/);
  await expect(page.getByText("language of the reader’s browser")).toBeVisible();
  await moreOptions(page);
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh");
  expect(await snippet(page, "Frame")).toMatch(/theme=dark.*lang=zh/);
  await expect(page.locator("dialog .frame.dark[lang=zh-Hans] .graph")).toBeVisible();
});

test("the script is saved from file:// too", async ({ page }) => {
  await page.goto(String(pathToFileURL(join(root, "dist/index.html"))));
  await expect(page.locator(".chips")).toContainText("22 rolls");
  await share(page);
  await take(page, "Element");
  const { bytes } = await downloaded(page, page.getByText("Download dice-maze.js"));
  expect(bytes.equals(readFileSync(join(root, "dist/dice-maze.js")))).toBe(true);
});

test("the GIF loops, is small, and ends on the picture that the PNG shows @long", async ({ app, page }) => {
  await app({ maze: `${MAZE2.replace("DICEMAZE2", "../迷宫:2")}END`, step: 22 });
  await share(page);
  const { name, bytes } = await saveGif(page);
  const gif = new GifReader(bytes);
  expect([name, gif.width, gif.loopCount()]).toEqual(["迷宫-2.gif", 640, 0]);
  expect(bytes.length).toBeLessThan(1_100_000);
  expect(gif.numFrames()).toBeGreaterThan(22 * 4);
  expect(gif.frameInfo(9).delay, "time to read the sentence of roll 1").toBeGreaterThan(250);
  await expect(page.locator("img.picture")).toHaveAttribute("src", /^data:image\/gif/);

  const png = PNG.sync.read((await savePng(page)).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const differing = () => {
    let count = 0;
    // The PNG has twice the pixels each way, and the captions below the board may wrap differently.
    for (let y = 0; y < 300; y++) {
      for (let x = 0; x < 640; x++)
        count += Math.abs(pixels[(y * 640 + x) * 4 + 1] - png.data[(y * 2 * png.width + x * 2) * 4 + 1]) > 110;
    }
    return count;
  };
  gif.decodeAndBlitFrameRGBA(0, pixels);
  const atFirst = differing();
  for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  expect(differing()).toBeLessThan(atFirst / 2);
});

for (const [name, maze] of [
  ["LONG302", LONG302],
  ["a walk of 300 rolls that needs a camera", ringMaze(76)],
]) {
  test(`${name} stays under 300 frames and 5 MB @long`, async ({ app, page }) => {
    await app({ maze: `${maze}END`, step: 0 });
    await share(page);
    const { bytes } = await saveGif(page);
    expect(bytes.length).toBeLessThan(5_000_000);
    expect(new GifReader(bytes).numFrames()).toBeLessThan(300);
  });
}

for (const options of [
  { mode: "search", show: "code graph" },
  { mode: "watch", show: "visits graph" },
  { mode: "die", show: "table", rolls: "rulddrul" },
]) {
  test(`a GIF in ${options.mode} mode, whose frames repaint only what changed, ends as a fresh picture of that step @long`, async ({
    app,
    page,
  }) => {
    const framesOf = async (step, end) => {
      await page.goto("about:blank");
      await app({ ...options, step, end, maze: `${MAZE1}END` });
      await share(page);
      const gif = new GifReader((await saveGif(page)).bytes);
      const pixels = new Uint8Array(gif.width * gif.height * 4);
      return Array.from({ length: gif.numFrames() }, (_, frame) => {
        gif.decodeAndBlitFrameRGBA(frame, pixels);
        return pixels.slice();
      });
    };
    const [patched, [fresh]] = [await framesOf(1, 6), await framesOf(6, 7)];
    // The two have palettes of their own.
    const differing = (frame) => frame.filter((byte, place) => Math.abs(byte - fresh[place]) > 60).length;
    expect(differing(patched[0])).toBeGreaterThan(5000);
    expect(differing(patched.at(-1))).toBeLessThan(50);
  });
}

test("a GIF can be cancelled @long", async ({ app, page }) => {
  await app({ maze: `${LONG302}END`, step: 0 });
  await share(page);
  await take(page, "GIF");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a GIF keeps to `step`, `end` and a high speed, and to where the author starts it @long", async ({
  app,
  page,
}) => {
  const delays = async () => {
    const gif = new GifReader((await saveGif(page)).bytes);
    return Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay * 10);
  };
  await app({ maze: `${MAZE2}END`, step: 4, end: 10, speed: 19 });
  await share(page);
  expect(await delays()).toEqual([1500, 40, 40, 40, 40, 40, 1500]);
  await set(preview(page), { step: 8 });
  await expect(page.getByLabel("Start at roll 8")).toBeChecked();
  expect(await delays()).toEqual([1500, 40, 1500]);
});

test("from Create and from Play, a picture shows the solution only where the page does @long", async ({
  app,
  page,
}) => {
  await app({ maze: `${MAZE1}END` });
  for (const [tab, isSolved, sentence] of [
    ["create", false, /— Start\. On \(1,2\), 5 is on top, so the die may roll onto a 5 or a star\.$/],
    ["create", true, /Roll 8.*Home/],
    ["play", false, /Can you bring it back/],
  ]) {
    await page.click(`#tab-${tab}`);
    if (isSolved) await page.getByLabel("Show the solution").check();
    await share(page);
    expect((await read(preview(page), "trail")) === "none").toBe(tab === "create" && !isSolved);
    await savePng(page);
    await expect(page.locator("img.picture")).toHaveAttribute("alt", sentence);
    if (isSolved) expect(new GifReader((await saveGif(page)).bytes).numFrames()).toBe(8 * 9 + 1);
    await page.keyboard.press("Escape");
  }
});

test("from a cold page a link takes two clicks, and an embed three @long", async ({ page, site }) => {
  for (const [clicks, start] of [
    [[], site.origin],
    [["Embed"], "<script"],
  ]) {
    await page.goto(`${site.origin}/index.html`);
    await share(page);
    for (const name of clicks) await page.getByRole("tab", { name }).click();
    await button(page, "Copy").click();
    await expect.poll(() => clipboard(page)).toMatch(new RegExp(`^${start}.*DICEMAZE2`, "s"));
  }
});

test("each tab has one Copy, and all of it is in view on a laptop @long", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app();
  await share(page);
  for (const name of ["Link", "Embed", "Markdown", "Picture"]) {
    await page.getByRole("tab", { name }).click();
    await expect(button(page, "Copy")).toHaveCount(1);
    expect(await page.locator("dialog").evaluate((it) => it.scrollHeight - it.clientHeight), name).toBe(0);
  }
});

test("“Start at roll” follows the paused preview, and is no edit of the maze @long", async ({ app, page }) => {
  await app();
  await share(page);
  for (const key of ["ArrowRight", "ArrowRight"]) await preview(page).locator(".board").press(key);
  await expect(page.getByLabel("Start at roll 2")).toBeChecked();
  expect(await snippet(page, "Link")).toContain("step=2&");
  await page.getByLabel("Start at roll 2").uncheck();
  expect(await snippet(page, "Markdown")).not.toContain("step");
  await page.keyboard.press("Escape");
  await expectOwnTitles(page, []);
});

test("Share starts where the visitor has stopped, and not where autoplay happens to be @long", async ({
  app,
  page,
}) => {
  const player = await app({ maze: `${MAZE2}END` });
  await expectProperty(player, "step").toBeGreaterThan(0);
  await share(page);
  expect(await snippet(page, "Markdown")).not.toContain("step:");
  await page.keyboard.press("Escape");
  await player.evaluate((element) => {
    element.pause();
    element.step = 5;
  });
  await share(page);
  expect(await snippet(page, "Markdown")).toContain("step: 5");
});
