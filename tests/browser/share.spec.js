import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import markdownIt from "markdown-it";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { LONG302, MAZE1, MAZE2, ringMaze, root } from "../support.js";
import { button, caption, downloaded, drop, expect, expectProperty, read, test } from "./fixtures.js";

const share = (page) => button(page, "Share and embed").click();
const snippet = (page, name) => page.getByRole("textbox", { name }).inputValue();
const saveGif = (page) => downloaded(page, button(page, "GIF of these steps"));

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
  expect(await snippet(page, "Link")).toContain("rolls=ru&step=2");
});

test("a link can open in another mode, which gives nothing away", async ({ app, page }) => {
  await app({ step: 5 });
  await share(page);
  await page.getByLabel("Opens in").selectOption("play");
  expect(await snippet(page, "Link")).toContain("#mode=play&maze=");
});

test("a shared puzzle is bare, unless the reader's rolls are asked for", async ({ app, page }) => {
  const player = await app({ mode: "play" });
  await player.locator(".board").press("ArrowLeft");
  await share(page);
  expect(await snippet(page, "Link")).toContain("#mode=play&maze=");
  await page.getByLabel("With my rolls").check();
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

test("it warns of an address that readers cannot reach, and remembers the address", async ({ app, page }) => {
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
  await page.getByLabel("Where readers find").fill("./dice");
  await page.reload();
  await share(page);
  expect(await snippet(page, "Markdown fence")).toContain('src="./dice/dice-maze.js"');
});

test("the snippets and the preview have the parts, the theme and the language in use", async ({ app, page }) => {
  await app({
    show: "graph",
    hide: "net",
    highlight: "(2,2)",
    caption: "Two\nstates",
    view: "flat",
    maze: `${MAZE2}END`,
  });
  await share(page);
  expect(await snippet(page, "Markdown fence")).toContain(
    "view: flat\nshow: graph\nhide: net\nhighlight: (2,2)\ncaption: Two states\n",
  );
  expect(await snippet(page, "iframe")).toMatch(/theme=light.*lang=en/);
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh");
  expect(await snippet(page, "iframe")).toMatch(/theme=dark.*lang=zh/);
  await expect(page.locator(".preview .frame.dark[lang=zh-Hans] .graph")).toBeVisible();
});

test("the script is saved from file:// too", async ({ page }) => {
  await page.goto(String(pathToFileURL(join(root, "dist/index.html"))));
  await expect(page.locator(".list")).toContainText("22 rolls");
  await share(page);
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
  await expect(page.locator("img.picture")).toHaveAttribute("src", /^data:image\/gif/);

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
  test(`${name} stays under 300 frames and 5 MB`, async ({ app, page }) => {
    await app({ maze: `${maze}END` });
    await share(page);
    const { bytes } = await saveGif(page);
    expect(bytes.length).toBeLessThan(5_000_000);
    expect(new GifReader(bytes).numFrames()).toBeLessThan(300);
  });
}

test("an export can be cancelled", async ({ app, page }) => {
  await app({ maze: `${LONG302}END` });
  await share(page);
  await button(page, "GIF of these steps").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a GIF keeps to `step`, `end` and a high speed, or to the range in the dialog", async ({ app, page }) => {
  const delays = async () => {
    const gif = new GifReader((await saveGif(page)).bytes);
    return Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay * 10);
  };
  await app({ maze: `${MAZE2}END`, step: 4, end: 10, speed: 19 });
  await share(page);
  expect(await delays()).toEqual([1500, 40, 40, 40, 40, 40, 1500]);
  await page.getByLabel("From step").fill("8");
  expect(await delays()).toEqual([1500, 40, 1500]);
});

for (const tab of ["create", "play"]) {
  test(`from ${tab}, the GIF is the walk that a reader would see`, async ({ app, page }) => {
    await app({ maze: `${MAZE1}END` });
    await page.click(`#tab-${tab}`);
    await share(page);
    expect(new GifReader((await saveGif(page)).bytes).numFrames()).toBe(8 * 12 + 1);
    await expect(page.locator("img.picture")).toHaveAttribute("alt", /Roll 8.*Home/);
  });
}

const saveZip = async (page) => unzipSync((await downloaded(page, button(page, "Download the zip"))).bytes);

test("a post comes back with pictures, and a bad fence is reported with its line", async ({ app, page }) => {
  const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;
  const bad = fence(`step: 1\n${MAZE1.replace("5 5 6", "5 S 6")}`);
  const post = (...parts) => `# Post\n\n${parts.join("\n\n")}\n`.replaceAll("\n", "\r\n");
  await app();
  await drop(
    page,
    "my post.md",
    post(
      bad,
      fence(`caption: Still\n${MAZE1}`),
      "[on](#dice-maze:step=1)",
      fence("mode: die\nrolls: u\nautoplay: yes\ncaption: Moving\n"),
    ),
  );
  const files = await saveZip(page);
  await expect(page.getByText('The fence at line 3. Line 8, column 3: "S" is not')).toBeVisible();
  await expect(page.locator("img.picture")).toHaveCount(2);
  expect(Object.keys(files)).toEqual(["my-post-2.png", "my-post-3.gif", "my post.md"]);
  const still = "![DICEMAZE1: 3 by 3 squares, start (1,2) — Still](my-post-2.png)";
  expect(strFromU8(files["my post.md"])).toBe(post(bad, still, "on", "![A die — Moving](my-post-3.gif)"));
});

for (const language of ["en", "zh"]) {
  test(`the tutorial in ${language} converts, within what platforms take`, async ({ app, page }) => {
    test.slow();
    await app();
    await page.locator("input[type=file]").setInputFiles(join(root, `www/locales/${language}/tutorial.md`));
    await button(page, "Download the zip").waitFor({ timeout: 300_000 });
    const { "tutorial.md": markdown, ...pictures } = await saveZip(page);
    expect(strFromU8(markdown)).not.toMatch(/```dice-maze|#dice-maze/);
    expect(strFromU8(markdown)).toContain(language === "zh" ? "![骰子" : "![A die");
    expect(Object.keys(pictures)).toHaveLength(16);
    for (const [name, bytes] of Object.entries(pictures)) {
      expect(bytes.length).toBeLessThan(5_000_000);
      if (name.endsWith(".gif")) expect(new GifReader(bytes).numFrames()).toBeLessThan(300);
    }
  });
}
