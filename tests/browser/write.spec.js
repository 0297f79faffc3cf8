// Writing a post in the page, and taking it away.

import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { GifReader } from "omggif";
import { MAZE1, MAZE2, readCase, root } from "../support.js";
import {
  button,
  caption,
  clipboard,
  downloaded,
  drop,
  expect,
  expectProperty,
  expectText,
  menu,
  ownTitles,
  paste,
  read,
  set,
  test,
} from "./fixtures.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;
const POST = `# Mine\n\n${fence(`step: 2\n${MAZE1}`)}\n\nSee [roll 4](#dice-maze:step=4).\n\n${fence("mode: die\n")}\n`;
const figures = (page) => page.locator(".post dice-maze");

async function saveZip(page) {
  await button(page, "Pictures (zip)").click();
  await button(page, "Download the zip").waitFor({ timeout: 300_000 });
  const { bytes } = await downloaded(page, button(page, "Download the zip"));
  return { bytes, files: unzipSync(bytes) };
}

test("a post starts from the maze at hand, and is saved, undone and found again", async ({ app, page }) => {
  await app({ maze: `${MAZE1}END` });
  await page.click("#tab-write");
  await expectProperty(figures(page), "length").toBe(8);
  await page.getByLabel("Add a figure").selectOption({ label: "The way back" });
  await expect(caption(page.locator(".edited dice-maze"))).toContainText("The way back.");
  await page.getByRole("textbox", { name: "Your own caption" }).fill("Backwards");
  await page.focus("#tab-write");
  await expect(caption(figures(page).last())).toHaveText("Backwards");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(caption(figures(page).last())).toContainText("The way back.");
  await page.reload();
  await expect(figures(page)).toHaveCount(2);
  await expect(ownTitles(page)).toHaveText(["My post"]);
  await menu(page).selectOption({ label: "Tutorial" });
  await expect(figures(page)).toHaveCount(17);
});

test("the figure at the caret or under a click gets the editor, and each control is one line and one undo", async ({
  app,
  page,
}) => {
  await app();
  await paste(page, POST, null);
  await page.locator("#text").getByText("mode: die").click();
  await expect(page.locator(".edited .dice")).toBeVisible();
  await caption(figures(page).first()).click();
  await expect(page.locator(".tinted").nth(1)).toHaveText("step: 2");
  await button(page, "Graph").click();
  await button(page.locator(".edited"), "Step forward").click();
  await button(page, "End here").click();
  await expectText(page).toBe(POST.replace("step: 2\n", "step: 2\nshow: graph\nend: 3\n"));
  await button(page, "Link to this step").click();
  await expect.poll(() => clipboard(page)).toBe("[step 3](#dice-maze:step=3)");
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page).toBe(POST.replace("step: 2\n", "step: 2\nshow: graph\n"));
  await page.getByRole("link", { name: "roll 4" }).click();
  await expectProperty(figures(page).first(), "step").toBe(4);
});

test("typing leaves the other figures and their steps alone", async ({ app, page }) => {
  await app();
  await paste(page, POST, null);
  await set(figures(page).first(), { step: 6 });
  await figures(page).evaluateAll((all) =>
    Object.assign(window, { boards: all.map(({ shadowRoot }) => shadowRoot.querySelector("canvas")) }),
  );
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("Before\n\n");
  await page.locator("#text").getByText("mode: die").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nrolls: ru");
  await expectProperty(figures(page).last(), "length").toBe(2);
  expect(await page.evaluate(() => window.boards.map(({ isConnected }) => isConnected))).toEqual([true, false]);
  expect(await read(figures(page).first(), "step")).toBe(6);
});

test("problems are marked in the text, on their lines", async ({ app, page }) => {
  await app();
  await drop(
    page,
    "post.md",
    `${fence("mdoe: die\nmode: die\ndie: 1 6\n")}\n\n${fence(MAZE1.replace("5 5 6", "5 S 6"))}\n\n\`\`\`dice-maze\nThe end`,
  );
  await expect(page.locator(".spot")).toHaveText(["mdoe: die", "die: 1 6", "5 S 6", "```dice-maze"]);
  await expect(page.locator(".fault")).toContainText([
    "Line 2: “mdoe: die” is no option.",
    "Line 4",
    'Line 11: "S" is not',
    "Line 15: this fence is not closed.",
  ]);
});

test("a post's text stays text, and nothing is asked of another origin until the author says so", async ({
  app,
  page,
}) => {
  const asked = [];
  await page.route("https://blog.example/**", (route) => route.abort(asked.push(route.request().url()) && "failed"));
  await app();
  const html = '<img src="https://blog.example/a.png" onerror="window.ran=1"><script>window.ran=1</script>';
  await drop(
    page,
    "post.md",
    `${html}\n\n[x](javascript:window.ran=1) ![b](https://blog.example/b.png)\n\n<dice-maze src="https://blog.example/c"></dice-maze>`,
  );
  await expect(page.locator(".post")).toContainText(html);
  await expect(page.locator(".post :is(a, img, script, dice-maze)")).toHaveCount(0);
  await page.getByRole("button", { name: "Load pictures" }).click();
  await expect.poll(() => asked).toEqual(["https://blog.example/b.png"]);
});

test("a post past the limits, or not in UTF-8, is refused and changes nothing", async ({ app, page }) => {
  await app();
  for (const text of [POST.repeat(101), POST + "word ".repeat(900_000)]) {
    await drop(page, "big.md", text);
    await expect(page.locator(".toast")).toContainText("at most 1 MB and 200 figures");
    await button(page, "Close").click();
  }
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "gbk.md", mimeType: "text/markdown", buffer: Buffer.from(`\xd6\xd0${POST}`, "latin1") });
  await expect(page.locator(".toast")).toContainText("gbk.md is not in UTF-8");
  await expect(ownTitles(page)).toHaveCount(0);
});

test("a post comes back with pictures, and each fence that stays is reported with its line", async ({ app, page }) => {
  const bad = fence(`step: 1\n${MAZE1.replace("5 5 6", "5 S 6")}`);
  const tall = fence(`mode: die\ncaption: ${"long ".repeat(4000)}\n`);
  const post = (...parts) => `# ..\\..\\迷宫\n\n${parts.join("\n\n")}\n`;
  await app();
  await drop(
    page,
    "my post.md",
    post(
      bad,
      fence(`caption: Still\n${MAZE1}`),
      tall,
      "[on](#dice-maze:step=1)",
      fence("mode: die\nrolls: u\nautoplay: yes\ncaption: Moving\n"),
    ).replaceAll("\n", "\r\n"),
  );
  const { bytes, files } = await saveZip(page);
  await expect(page.locator("dialog [role=status] .notice")).toContainText([
    'Line 8: "S" is not',
    "Line 21: the browser could not make",
  ]);
  await expect(page.locator("img.picture")).toHaveCount(2);
  expect(Object.keys(files)).toEqual(["迷宫-2.png", "迷宫-4.gif", "迷宫.md"]);
  // The byte that says on which system the first entry was made: 3 is Unix.
  expect(bytes[bytes.indexOf("PK\x01\x02") + 5]).toBe(3);
  const still = "![DICEMAZE1: 3 by 3 squares, start (1,2) — Still](迷宫-2.png)";
  expect(strFromU8(files["迷宫.md"])).toBe(post(bad, still, tall, "on", "![A die — Moving](迷宫-4.gif)"));
  await button(page, "Copy").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(["image/png"]);
});

test("figures in other forms, and a script tag, are mentioned beside the download", async ({ app, page }) => {
  await app();
  await drop(page, "other.md", readCase("posts/other-forms.md"));
  expect(Object.keys((await saveZip(page)).files)).toHaveLength(3);
  await expect(page.locator("dialog .notice")).toContainText([
    "Line 7: this fence is indented",
    "Line 27: this element",
    "Line 3: a post of pictures",
  ]);
});

for (const language of ["en", "zh"]) {
  test(`the tutorial in ${language} converts, within what platforms take @long`, async ({ app, page }) => {
    test.slow();
    await app();
    await page.locator("input[type=file]").setInputFiles(join(root, `www/locales/${language}/tutorial.md`));
    const entries = Object.entries((await saveZip(page)).files);
    const markdown = strFromU8(entries.pop()[1]);
    expect(markdown).not.toMatch(/```dice-maze|#dice-maze/);
    expect(markdown).toContain(language === "zh" ? "![骰子" : "![A die");
    expect(entries).toHaveLength(17);
    for (const [name, bytes] of entries) {
      expect(bytes.length).toBeLessThan(5_000_000);
      if (name.endsWith(".gif")) expect(new GifReader(bytes).numFrames()).toBeLessThan(300);
    }
  });
}

test("on a phone the text and the post take turns", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app({ maze: `${MAZE2}END` });
  await page.click("#tab-write");
  await expect(figures(page).locator(".board")).toBeVisible();
  await expect(page.locator("#text")).toBeHidden();
  await button(page, "Text").click();
  await expect(page.locator("#text")).toBeInViewport();
  await expect(figures(page)).toBeHidden();
});
