// Writing a post in the page, and taking it away.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { hostilePost } from "../posts.js";
import { MAZE1, MAZE2, readCase, root } from "../support.js";
import {
  button,
  caption,
  choose,
  clipboard,
  downloaded,
  drop,
  expect,
  expectOwnTitles,
  expectProperty,
  expectText,
  menu,
  openFile,
  paste,
  pick,
  read,
  set,
  test,
  valuesOf,
} from "./fixtures.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;
const POST = `# Mine\n\n${fence(`step: 2\n${MAZE1}`)}\n\nSee [roll 4](#dice-maze:step=4).\n\n${fence("mode: die\n")}\n`;
const figures = (page) => page.locator(".post dice-maze");

async function saveZip(page) {
  await button(page, "Publish").click();
  const { bytes } = await downloaded(page, button(page, "Download the zip"));
  return { bytes, files: unzipSync(bytes) };
}

test("a post starts from the maze at hand, and is saved, undone and found again", async ({ app, page }) => {
  await app({ maze: `${MAZE1}END` });
  await page.click("#tab-write");
  await expectProperty(figures(page), "length").toBe(8);
  await pick(page, "Add a figure", "The way back");
  await expect(caption(page.locator(".edited dice-maze"))).toContainText("The way back.");
  await page.getByRole("textbox", { name: "Caption" }).pressSequentially("Backwards");
  await page.getByLabel("Play by itself").focus();
  await expect(caption(figures(page).last())).toHaveText("Backwards");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(caption(figures(page).last())).toContainText("The way back.");
  await page.reload();
  await expect(figures(page)).toHaveCount(2);
  await expectOwnTitles(page, ["My post"]);
  await page.focus("#tab-write");
  await paste(page, "int main() {\n}\n", null);
  await expect(page.locator(".toast")).toContainText("Click where the text should go");
  await choose(page, "Tutorial");
  await expect(figures(page)).toHaveCount(17);
});

test("the figure at the caret or under a click gets the editor, and each control is one line and one undo @long", async ({
  app,
  page,
}) => {
  await app();
  await paste(page, POST, null);
  await page.locator("#text").getByText("mode: die").click();
  await expect(page.locator(".edited .dice")).toBeVisible();
  await caption(figures(page).first()).click();
  await expect(page.locator(".tinted").nth(1)).toHaveText("step: 2");
  await page.getByText("More options").click();
  await page.getByRole("checkbox", { name: "Graph" }).check();
  await button(page.locator(".edited"), "Step forward").click();
  await page.getByLabel("End at roll 3").check();
  await expectText(page).toBe(POST.replace("step: 2\n", "step: 2\nshow: graph\nend: 3\n"));
  await button(page, "Link to this step").click();
  await expect.poll(() => clipboard(page)).toBe("[step 3](#dice-maze:step=3)");
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page).toBe(POST.replace("step: 2\n", "step: 2\nshow: graph\n"));
  await page.getByRole("link", { name: "roll 4" }).click();
  await expectProperty(figures(page).first(), "step").toBe(4);
  // What was clicked in the preview changes no picture.
  const { files } = await saveZip(page);
  expect(strFromU8(files["Mine.md"])).toContain("— Roll 2.");
});

test("typing leaves the other figures and their steps alone @long", async ({ app, page }) => {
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

test("problems are marked in the text, on their lines @long", async ({ app, page }) => {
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

test("a post's text stays text, and nothing is asked of another origin until the author says so @long", async ({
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
    `${html}\n\n$\\href{https://blog.example/}{<img src=x>}$ [x](javascript:window.ran=1) ![b](https://blog.example/b.png)\n\n<dice-maze src="https://blog.example/c"></dice-maze>`,
  );
  await expect(page.locator(".post")).toContainText("<script>window.ran=1</script>");
  await expect(page.locator(".post :is(a[href], img, script, dice-maze)")).toHaveCount(0);
  await page.getByRole("button", { name: "Load pictures" }).first().click();
  await expect.poll(() => asked.sort()).toEqual(["https://blog.example/a.png", "https://blog.example/b.png"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a figure lands where the author points, and can be given another maze, moved and deleted @long", async ({
  app,
  page,
}) => {
  await app();
  const sample = readCase("posts/sample-only.md");
  await drop(page, "sample-only.md", sample);
  await page.locator(".post").getByText("A die must roll").click();
  await pick(page, "Add a figure", "A wrong");
  const withFigure = (before, text) => sample.replace(before, `${fence(text)}\n\n${before}`);
  const options = "mode: search\nvisited: square\nshow: graph\nhide: slots queue net\n";
  await expectText(page).toBe(withFigure("```text", `${options}HOP\n1 2 1 1 5 1\n-1 5\n`));
  await button(page, "Find a maze where it fails").click();
  await figures(page).locator(".board").press("End");
  await expect(caption(figures(page))).toContainText("Wrong: it finds nothing.");
  await pick(page, "Maze", "DICEMAZE1");
  await button(page, "Move down").click();
  await expectText(page).toBe(withFigure("| top", options + MAZE1));
  await button(page, "Delete figure").click();
  await expectText(page).toBe(sample);
  await button(page.locator(".toast"), "Undo").click();
  await expectText(page).toBe(withFigure("| top", options + MAZE1));
});

test("code is pasted as it is, a click marks a line, and each setting can be taken back where it was made @long", async ({
  app,
  page,
}) => {
  await app();
  await drop(page, "a.md", `${fence(`mode: search\n${MAZE1}`)}\n`);
  await page.locator("summary", { hasText: "Your own code" }).click();
  const field = page.getByRole("textbox", { name: "Your own code" });
  await field.fill("for (;;) {\n\tq.push(n);\n\tstop(); // @hom\n}");
  await page.locator(".listing").getByText("q.push").click();
  await expect(field).toHaveValue("for (;;) {\n\tq.push(n); @taken\n\tstop(); // @hom\n}");
  await expect(page.locator(".fault")).toHaveText("Line 6: @hom is no marker.");
  await field.fill("");
  await expect(field).toBeVisible();
  await page.getByText("More options").click();
  await page.getByLabel("End at step 0").check();
  await page.getByLabel("End at step 0").uncheck();
  await expectText(page).toBe(`${fence(`mode: search\n${MAZE1}`)}\n`);
});

test("a real post is previewed whole, saved as it came, and published all three ways @long", async ({
  app,
  page,
  context,
}, info) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await app();
  const path = (name) => join(root, "tests/cases/posts", name);
  await openFile(page, path("toml-crlf-bom.md"));
  await expect(menu(page)).toContainText("toml-crlf-bom.md");
  await expect(page.locator(".post")).not.toContainText("title");
  expect(await downloaded(page, button(page, "Save"))).toEqual({
    name: "toml-crlf-bom.md",
    bytes: readFileSync(path("toml-crlf-bom.md")),
  });
  expect(asked.join()).not.toContain("formulas");

  await openFile(page, path("comments-and-details.md"));
  await expect(menu(page)).toContainText("comments-and-details.md");
  const expectWhole = async (post) => {
    await expect(post.locator("math")).toHaveCount(2);
    await expect(post.locator("details dice-maze")).toHaveCount(1);
    await expect(post.locator(".placeholder")).toContainText("my sketch");
    await expect(post).not.toContainText(/old figure|<!--|<details|drafts/);
    await expect(post.locator("details dice-maze .caption > p")).toContainText("起点");
  };
  await page.getByLabel("Figures in").selectOption("zh");
  await expectWhole(page.locator(".post"));
  await button(page, "Publish").click();

  const { name, bytes } = await downloaded(page, button(page, "One HTML file"));
  writeFileSync(info.outputPath(name), bytes);
  const reader = await context.newPage();
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.goto(String(pathToFileURL(info.outputPath("comments-and-details.html"))));
  await reader.getByText("Show the answer").click();
  await expectWhole(reader.locator("main"));
  await expect(reader.locator(".board canvas")).toBeVisible();
  expect(requests).toHaveLength(1);

  await page.bringToFront();
  await button(page, "Markdown").click();
  const blogZip = async () => unzipSync((await downloaded(page, button(page, "Download the post’s files"))).bytes);
  await expect(page.getByRole("textbox", { name: "Script tag" })).toHaveValue(/hexo.config.root/);
  expect(Object.keys(await blogZip())).toEqual([
    "source/comments-and-details-1.svg",
    "source/_posts/comments-and-details.md",
    "source/dice-maze.js",
  ]);
  await page.getByLabel("Figures as").selectOption("fences");
  await expect(page.getByRole("textbox", { name: "scripts/dice-maze.js" })).toHaveValue(/exclude_languages/);
  const markdown = strFromU8((await blogZip())["source/_posts/comments-and-details.md"]);
  expect(markdown).toBe(readCase("posts/comments-and-details.md").replace("HOP", "lang: zh\nHOP"));

  await button(page, "Copy with pictures").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.goto("about:blank");
  await page.setContent("<div contenteditable></div>");
  await page.locator("div").press("ControlOrMeta+v");
  await expect(page.locator("div img")).toHaveAttribute("alt", /HOP.*起点/);
  expect(await page.locator("div img").evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1280);
  await expect(page.locator("div").first()).toContainText("$O(r * c)$");
});

test("a post comes back with pictures, and each fence that stays is reported with its line @long", async ({
  app,
  page,
}) => {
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
  await expect(page.locator("dialog .notice")).toContainText([
    'Line 8: "S" is not',
    "Line 21: this fence gets no picture. The picture would be too tall.",
  ]);
  expect(Object.keys(files)).toEqual(["迷宫-2.png", "迷宫-4.gif", "迷宫.md"]);
  // The byte that says on which system the first entry was made: 3 is Unix.
  expect(bytes[bytes.indexOf("PK\x01\x02") + 5]).toBe(3);
  const still = "![DICEMAZE1：3 行 3 列，起点 (1,2) — Still](迷宫-2.png)";
  expect(strFromU8(files["迷宫.md"])).toBe(
    post(bad, still, tall, "on", "![骰子 — Moving](迷宫-4.gif)").replaceAll("\n", "\r\n"),
  );
});

test("no hostile post runs or loads anything, in the preview or while it is copied @long", async ({ app, page }) => {
  const asked = [];
  await page.route("https://outside.example/**", (route) => route.abort(asked.push(route.request().url()) && "failed"));
  await app();
  const posts = Array.from({ length: 60 }, (_, seed) => hostilePost(seed + 1, "https://outside.example"));
  // A comment or a script that one post leaves open must not hide the next.
  await drop(page, "post.md", `${posts.join("\n\n--></script></style>\n\n")}\n\n$last$`);
  await expect(page.locator(".post math").last()).toHaveText("last");
  expect(await page.getByRole("button", { name: "Load pictures" }).count()).toBeGreaterThan(5);
  await button(page, "Publish").click();
  await button(page, "Copy with pictures").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect([asked, await page.evaluate(() => window.ran)]).toEqual([[], undefined]);
});

const picture = (name, width) => ({
  name,
  mimeType: "image/png",
  buffer: PNG.sync.write(new PNG({ width, height: 4 })),
});
const widths = (images) => images.evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth));

test("the author's pictures fill their placeholders, outlast a reload, and go into the file and the zip @long", async ({
  app,
  page,
}) => {
  const open = (...files) => page.locator("input[type=file]").first().setInputFiles(files);
  const shown = page.locator(".post img");
  await app();
  await drop(page, "notes.md", readCase("posts/notes-and-html.md"));
  await page.getByRole("link", { name: "复杂度" }).click();
  await expect(page.getByRole("heading", { name: "复杂度" })).toBeInViewport();
  expect(page.url()).not.toContain("post-");
  await open(picture("net.png", 5), picture("unnamed.png", 6));
  await expect(page.locator(".toast")).toContainText("1 other left out");
  await open(
    { ...picture("huge.png", 1), buffer: Buffer.alloc((10 << 20) + 1) },
    { ...picture("bad.png", 1), buffer: Buffer.from("x") },
  );
  await expect(page.locator(".toast")).toContainText(/huge.png is over 10 MB.*cannot show bad.png/);
  for (const width of [7, 8]) {
    await page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
        ]),
      [...picture("", width).buffer],
    );
    await page.locator("#text").press("ControlOrMeta+v");
    await expect.poll(() => widths(shown)).toContain(width);
  }
  await page.reload();
  await expect.poll(async () => (await widths(shown)).sort()).toEqual([5, 7, 8]);

  await button(page, "Publish").click();
  await expect(page.locator("dialog")).toContainText("the picture sketch.png is missing");
  await page.locator("dialog input[type=file]").setInputFiles([picture("sketch.png", 9)]);
  await expect(page.locator("dialog")).not.toContainText("is missing");
  const html = String((await downloaded(page, button(page, "One HTML file"))).bytes);
  expect([html.match(/<img src="data:image\/png/g).length, html.includes("someone")]).toEqual([4, false]);
  const files = unzipSync((await downloaded(page, button(page, "Download the zip"))).bytes);
  expect(Object.keys(files).sort()).toEqual([
    "Notes-1.png",
    "Notes.md",
    "image-2.png",
    "image.png",
    "net.png",
    "sketch.png",
  ]);
});

test("Publish shows its pictures, follows an edit in another tab, and shows a failure inside itself @long", async ({
  app,
  page,
  context,
}) => {
  await app();
  await drop(page, "a.md", `# A\n\n${fence(MAZE1)}\n`);
  await saveZip(page);
  await expect(page.locator(".gallery img")).toHaveAttribute("alt", /Roll 8/);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator("#text").press("ControlOrMeta+End");
  await paste(other, `\n${fence("mode: die\n")}\n`, null);
  await page.bringToFront();
  await expect(page.locator(".gallery img")).toHaveCount(2);
  const { bytes } = await downloaded(page, button(page, "Download the zip"));
  expect(Object.keys(unzipSync(bytes))).toEqual(["A-1.png", "A-2.png", "A.md"]);

  await page.route("**/script-text.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await button(page, "One HTML file").click();
  await expect(page.locator("dialog").getByText("A part of the page did not load")).toBeVisible();
});

test("another maze is offered to the figures that shared the old one, and an end before the start is refused @long", async ({
  app,
  page,
}) => {
  const post = (first, second) =>
    `${fence(`step: 3\n${first}`)}\n\n${fence(`highlight: (2,2)\n${second}`)}\n\n${fence("mode: die\n")}\n`;
  await app();
  await drop(page, "a.md", post(MAZE1, MAZE1));
  await caption(figures(page).first()).click();
  await pick(page, "Maze", "DICEMAZE2");
  await button(page, "Change it in the 1 other figure with DICEMAZE1 too").click();
  await expectText(page).toBe(post(MAZE2, MAZE2));
  await button(page.locator(".edited"), "Step back").click();
  await expectProperty(figures(page).first(), "step").toBe(2);
  await page.getByText("More options").click();
  await page.getByLabel("End at roll 2").click();
  await expect(page.locator(".toast")).toContainText("It cannot end at step 2, before its start at step 3.");
  await expect(page.getByLabel("End at roll 2")).not.toBeChecked();
  await expectText(page).toBe(post(MAZE2, MAZE2));
});

test("the preview scrolls to a figure that was just added @long", async ({ app, page }) => {
  await app();
  await drop(page, "a.md", `${"A paragraph.\n\n".repeat(40)}`);
  for (const [preset, shown] of [
    ["entered twice", ".visits"],
    ["remembers the direction", ".code"],
  ]) {
    await pick(page, "Add a figure", preset);
    await expect(page.locator(`.edited dice-maze ${shown}`).first()).toBeVisible();
    await expect(page.locator(".edited .board")).toBeInViewport({ ratio: 0.99 });
  }
  expect(await valuesOf(figures(page).first(), { step: 0, highlight: "" })).toEqual({ step: 10, highlight: "(2,2)" });
});

test("a long post fills in to its end, follows the caret there, and loses nothing to an edit @long", async ({
  app,
  page,
}) => {
  await app();
  const prose = Array.from({ length: 2000 }, (_, place) => `Paragraph ${place}: ${"the die rolls. ".repeat(5)}\n\n`);
  const markdown = `${prose.join("")}${fence(MAZE1)}\n`;
  await drop(page, "long.md", markdown);
  await page.locator("#text", { hasText: "Paragraph 0" }).press("ControlOrMeta+End");
  await page.keyboard.press("ArrowUp");
  await expect(caption(page.locator(".edited dice-maze"))).toBeInViewport();
  await expect(page.locator(".post [data-block]")).toHaveCount(2001);
  await page.getByRole("textbox", { name: "Caption" }).fill("Mine");
  const { bytes } = await downloaded(page, button(page, "Save"));
  expect(String(bytes)).toBe(markdown.replace("DICEMAZE1", "caption: Mine\nDICEMAZE1"));

  const blocks = await page.evaluateHandle(() => [...document.querySelectorAll(".post [data-block]")]);
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.insertText("A new first paragraph\n\n");
  await expect(page.locator(".post [data-block]")).toHaveCount(2002);
  expect(await blocks.evaluate((all) => all.filter((block) => !block.isConnected).length), "blocks built anew").toBe(0);
});

test("the first 200 figures of a longer post are live @long", async ({ app, page }) => {
  await app();
  await drop(page, "a.md", `${fence("mode: die\n")}\n\n`.repeat(201));
  await expect(figures(page)).toHaveCount(200);
  await expect(page.locator(".post pre")).toHaveText(["mode: die"]);
});

// Both languages have the same figures, and the Chinese one also needs its font.
test("the tutorial converts, within what platforms take @long", async ({ app, page }) => {
  test.slow();
  await app();
  await openFile(page, join(root, "www/locales/zh/tutorial.md"));
  const entries = Object.entries((await saveZip(page)).files);
  const markdown = strFromU8(entries.pop()[1]);
  expect(markdown).not.toMatch(/```dice-maze|#dice-maze/);
  expect(markdown).toContain("![骰子");
  expect(entries).toHaveLength(17);
  for (const [name, bytes] of entries) {
    expect(bytes.length).toBeLessThan(5_000_000);
    if (name.endsWith(".gif")) expect(new GifReader(bytes).numFrames()).toBeLessThan(300);
  }
});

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
