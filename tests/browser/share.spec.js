import { readFileSync } from "node:fs";
import { join } from "node:path";
import markdownIt from "markdown-it";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { LONG302, MAZE1, MAZE2, ringMaze, root } from "../support.js";
import { button, caption, downloaded, expect, expectProperty, read, test } from "./fixtures.js";

const share = (page) => button(page, "Share and embed").click();
const snippet = (page, name) => page.getByRole("textbox", { name }).inputValue();
const saveGif = (page) => downloaded(page, button(page, "GIF of the whole walk"));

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

test("a link can open in another mode, which gives nothing away", async ({ app, page }) => {
  await app({ step: 5 });
  await share(page);
  await page.getByLabel("Opens in").selectOption("play");
  expect(await snippet(page, "Link")).toContain("#mode=play&maze=");
});

test("a link from play mode carries the reader's rolls", async ({ app, page }) => {
  const player = await app({ mode: "play" });
  await player.locator(".board").press("ArrowLeft");
  await share(page);
  await page.goto(await snippet(page, "Link"));
  await page.reload();
  await expect(caption(player)).toContainText("Roll 1. The die is on (2,5)");
});

for (const name of ['</dice-maze><img src=x onerror=alert()>"&amp;', "mode: play"]) {
  test(`each snippet works in a post, with the name ${name}`, async ({ app, page, post }) => {
    await app({ maze: `${MAZE1.replace("DICEMAZE1", name)}END` });
    await share(page);
    for (const markdown of await Promise.all(
      ["Markdown fence", "HTML element", "iframe"].map((kind) => snippet(page, kind)),
    )) {
      await post(markdownIt({ html: true }).render(markdown), { head: "" });
      const player = (markdown.startsWith("<iframe") ? page.frameLocator("iframe") : page).locator("dice-maze");
      await expectProperty(player, "step").toBeGreaterThan(0);
      await expect(player.locator(".board")).toHaveAttribute("aria-label", `${name}: 3 by 3 squares, start (1,2)`);
      await expect(page.locator("img")).toHaveCount(0);
    }
  });
}

test("it warns of an address that readers cannot reach, and offers the script", async ({ app, page }) => {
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
    await page.getByLabel("Where readers find").fill(address);
    await expect(warning).toBeVisible({ visible: isLocal });
  }
  expect(await snippet(page, "HTML element")).toContain('src="https://localhost.example/maze/dice-maze.js"');
  const { bytes } = await downloaded(page, page.getByText("Download dice-maze.js"));
  expect(bytes.equals(readFileSync(join(root, "dist/dice-maze.js")))).toBe(true);
});

test("the GIF loops, is small, and ends on the picture that the PNG shows", async ({ app, page }) => {
  await app({ maze: `${MAZE2.replace("DICEMAZE2", "../迷宫:2")}END`, step: 22 });
  await share(page);
  const { name, bytes } = await saveGif(page);
  const gif = new GifReader(bytes);
  expect([name, gif.width, gif.loopCount()]).toEqual(["迷宫-2.gif", 640, 0]);
  expect(bytes.length).toBeLessThan(1_000_000);
  expect(gif.numFrames()).toBeGreaterThan(22 * 4);

  const png = PNG.sync.read((await downloaded(page, button(page, "PNG of this step"))).bytes);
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
  test(`${name} stays under 5 MB`, async ({ app, page }) => {
    await app({ maze: `${maze}END` });
    await share(page);
    const { bytes } = await saveGif(page);
    expect(bytes.length).toBeLessThan(5_000_000);
    expect(new GifReader(bytes).numFrames()).toBeGreaterThan(300);
  });
}

test("an export can be cancelled, and one that cannot fit is refused", async ({ app, page }) => {
  await app({ maze: `${LONG302}END` });
  await share(page);
  await button(page, "GIF of the whole walk").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await app({ maze: `${ringMaze(260)}END` });
  await share(page);
  await button(page, "GIF of the whole walk").click();
  await expect(page.getByText("does not fit in a GIF")).toBeVisible();
});
