// SVG as Chromium draws it, and linked pictures that come alive.

import { svg } from "dice-maze/picture";
import { PNG } from "pngjs";
import { readFence } from "../../www/figure/fence.ts";
import { fenceAround } from "../../www/figure/figure.ts";
import { toFigureFragment } from "../../www/figure/link.ts";
import { LONG302, MAZE1, MAZE2, MAZE3, readCase, ringMaze } from "../support.js";
import { button, caption, expect, expectProperty, paste, read, test } from "./fixtures.js";

const KINDS = {
  watch: `step: 4\n${MAZE2}`,
  "dark and Chinese": `step: 22\ntheme: dark\nlang: zh\n${MAZE2}`,
  play: `mode: play\n${MAZE2}`,
  search: `mode: search\nshow: graph code\nvisited: square\nstep: 30\n${MAZE2}`,
  die: "mode: die\nshow: table mirror neighbours\n",
  "way back": `reverse: true\nshow: visits\nview: flat\n${MAZE2}`,
  unsolvable: `step: 2\n${MAZE3}`,
  "long walk": `step: 302\n${LONG302}`,
  camera: `step: 20\n${ringMaze(60)}`,
};

const dataUrl = (text) => `data:image/svg+xml;base64,${Buffer.from(text).toString("base64")}`;

function linked(fence, address = "") {
  const { options, maze } = readFence(fence);
  return `<p><a href="${address}${toFigureFragment(options, maze)}"><img alt="A figure" style="max-width:100%" src="${dataUrl(svg(fence))}"></a></p>`;
}

/** Runs in the browser: the largest share of any 20 × 20 block's pixels that differ between two pictures. */
async function worstBlock(urls) {
  const images = urls.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const heights = images.map(({ width, height }) => Math.round((400 * height) / width));
  if (Math.abs(heights[0] - heights[1]) > 1) return 1;
  const [one, other] = images.map((image) => {
    const large = new OffscreenCanvas(1200, 3 * heights[0]);
    large.getContext("2d").drawImage(image, 0, 0, large.width, large.height);
    const context = new OffscreenCanvas(200, heights[0] >> 1).getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(large, 0, 0, 200, heights[0] >> 1);
    return context.getImageData(0, 0, 200, heights[0] >> 1).data;
  });
  const blocks = new Map();
  for (let at = 0; at < one.length; at += 4) {
    const block = `${Math.floor(((at / 4) % 200) / 10)} ${Math.floor(at / 4 / 2000)}`;
    if ([0, 1, 2].some((part) => Math.abs(one[at + part] - other[at + part]) > 70))
      blocks.set(block, (blocks.get(block) ?? 0) + 1);
  }
  return Math.max(0, ...blocks.values()) / 100;
}

test("each kind of SVG looks like the PNG of its fence, and unlike that of another step @long", async ({
  app,
  page,
}) => {
  await app();
  for (const [kind, fence] of Object.entries(KINDS)) {
    await page.focus("#tab-watch");
    await paste(page, fenceAround(fence), null);
    await button(page, "Share and embed").click();
    await page.getByRole("tab", { name: "Picture" }).click();
    const png = await page.locator("img.picture").getAttribute("src");
    expect(await page.evaluate(worstBlock, [png, dataUrl(svg(fence))]), kind).toBeLessThan(0.25);
    if (kind === "watch")
      expect(await page.evaluate(worstBlock, [png, dataUrl(svg(`step: 5\n${MAZE2}`))])).toBeGreaterThan(0.5);
    await page.keyboard.press("Escape");
  }
});

test("a moving SVG plays inside an img, and stands still under reduced motion @long", async ({ page, post, site }) => {
  const moving = svg(`autoplay: true\nspeed: 4\n${MAZE2}`);
  const pixels = async () => PNG.sync.read(await page.screenshot()).data;
  await post(`<img src="${dataUrl(moving)}">`, { head: "" });
  const first = await pixels();
  await expect.poll(async () => first.equals(await pixels())).toBe(false);
  // An emulated preference does not reach into an img, so the file itself is opened.
  site.pages.set("/moving.svg", { body: moving, headers: { "content-type": "image/svg+xml" } });
  for (const [reducedMotion, isMoving] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await page.goto(`${site.origin}/moving.svg`);
    expect(await page.evaluate(() => document.getAnimations().length > 0)).toBe(isMoving);
  }
});

for (const width of [360, 1280]) {
  test(`at ${width} px each kind of player takes its picture's box, and fits in it @long`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const [kind, fence] of Object.entries(KINDS)) {
      const player = await post(`${linked(fence)}<p id="prose">Prose</p>`, { head: "" });
      const before = await page.locator("#prose").boundingBox();
      await page.addScriptTag({ url: "/dice-maze.js" });
      expect(await read(player, "error")).toBe(null);
      await expect(page.locator("img")).toBeHidden();
      expect(Math.abs((await page.locator("#prose").boundingBox()).y - before.y), kind).toBeLessThan(3);
      await expect(player.locator(".bar"), kind).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test("a far picture waits until it comes near, or until a link in the prose needs it", async ({ page, post }) => {
  const gap = '<div style="height:3000px"></div>';
  await post(`<a href="#dice-maze:step=3">First</a>${gap}${linked(MAZE1)}${gap}${linked(MAZE2, "https://a.example/")}`);
  await expect(page.locator("dice-maze")).toHaveCount(0);
  await page.getByText("First").click();
  await expect(caption(page)).toContainText("Roll 3.");
  await expect(page.locator("dice-maze")).toHaveCount(1);
  await page.locator("img").last().scrollIntoViewIfNeeded();
  await expectProperty(page.locator("dice-maze").nth(1), "length").toBe(22);
  await page
    .locator("a:has(img)")
    .last()
    .evaluate((link) => link.remove());
  await expect(page.locator("dice-maze")).toHaveCount(1);
});

test("a link with words, or without a maze, is no figure", async ({ page, post }) => {
  await post(
    linked(MAZE1).replace("</a>", "Words</a>") + linked(MAZE1).replace(/maze=[^"]*/, "step=1") + linked("mode: die\n"),
  );
  await page.evaluate(() => scrollTo(0, 9999));
  await expectProperty(page.locator("dice-maze"), "mode").toBe("die");
  await expect(page.locator("img:visible")).toHaveCount(2);
});

test("where the engine cannot start the picture stays, and its link opens the page or the frame", async ({
  page,
  post,
  site,
}) => {
  for (const file of ["index.html", "embed.html"]) {
    await post(linked(`step: 4\n${MAZE2}`, `${site.origin}/${file}`), {
      headers: { "content-security-policy": "script-src 'self'" },
    });
    await page.locator("img").click();
    await expect(caption(page.locator("dice-maze"))).toContainText("Roll 4.");
  }
});

test("a fence is found under other converters' names, and without a theme's dark box", async ({ page, post }) => {
  for (const name of ["pandoc", "dark-code-box"]) {
    const player = await post(readCase(`hosts/${name}.html`), { head: "" });
    await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(page.locator("pre:visible, .language-dice-maze:visible")).toHaveCount(0);
  }
  const forms = ['<pre lang="dice-maze">', '<pre><code class="lang-dice-maze">', '<pre data-language="dice-maze">'];
  await post(
    `${forms.map((form) => `${form}${MAZE1}</code></pre>`).join("")}<article class="tag-dice-maze dice-maze"><pre>int a;</pre></article>`,
  );
  await expect(page.locator("dice-maze")).toHaveCount(3);
});

test("an arrow in one of the player's menus does not turn a book's page", async ({ page, post }) => {
  const player = await post(readCase("hosts/arrow-in-menu.html"), { head: "" });
  await player.getByRole("combobox", { name: "Search" }).press("ArrowRight");
  expect(await page.title()).toBe("Post");
});
