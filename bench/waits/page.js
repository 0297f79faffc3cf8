// The waits on the page. Each takes a new browser tab with the page open, and returns its milliseconds.

import { readFileSync, writeFileSync } from "node:fs";
import { LONG302, MAZE2, ringMaze, STATEMENT, wildMaze } from "../../tests/support.js";
import { MANY_MAZES, wrongAnswer } from "./inputs.js";

/** In milliseconds. By then a post of 1 MB has all its blocks and figures. */
const SETTLING_TIME = 7000;

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs in the browser. It starts the clock at the next event of this type, and stops it after the frame that shows the result. */
function watch([type, selector, text]) {
  const isDone = () => [...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text ?? ""));
  window.wait = new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true })).then(
    async ({ timeStamp }) => {
      do await new Promise(requestAnimationFrame);
      while (!isDone());
      await document.querySelector(".viewer dice-maze")?.ready;
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - timeStamp;
    },
  );
}

async function timed(page, type, act, selector, text) {
  await page.evaluate(watch, [type, selector, text]);
  await act();
  return page.evaluate(() => window.wait);
}

const click = (page, target, ...result) => timed(page, "click", () => target.click(), ...result);

function open(page, name, text, ...result) {
  const within = name === "output.txt" ? ".answer" : ".side";
  // A real file, since Playwright would unpack a buffer on the page's main thread.
  const file = `build/${name}`;
  writeFileSync(file, text);
  return timed(page, "change", () => page.locator(`${within} input[type=file]`).setInputFiles(file), ...result);
}

/** Until the board shows the first maze, and the output is there. */
const openMazes = (text) => (page) => {
  const named = `FIRST_${text}`;
  return open(page, "mazes.txt", named, "pre.output", named.split("\n", 1)[0]);
};

const search = (maze) => async (page) => {
  await openMazes(maze)(page);
  return click(page, page.locator("#tab-search"), ".viewer dice-maze[mode=search]");
};

const check = (mazes) => async (page) => {
  await openMazes(mazes)(page);
  await page.click("#tab-check");
  return open(page, "output.txt", wrongAnswer(`FIRST_${mazes}`), ".results", "accepted");
};

/** The last release has no tabs in Share, but a menu. */
const picture = (format, maze) => async (page) => {
  if (maze) await openMazes(maze)(page);
  await button(page, "Share and embed").click();
  const opener = page.getByRole("tab", { name: "Picture" }).or(page.getByText("Picture, link"));
  const shown = `dialog img[src^="data:image/${format.toLowerCase()}"]`;
  if (format === "PNG") return click(page, opener, shown);
  await opener.click();
  await page.waitForTimeout(500);
  return click(page, page.locator("dialog").getByText(format, { exact: true }), shown);
};

const openPost = (markdown) => (page) => open(page, "post.md", markdown, ".post dice-maze");

/** From the click on Publish until the file is there. */
const publish =
  (markdown, ...buttons) =>
  async (page) => {
    await openPost(markdown)(page);
    await page.waitForTimeout(1000);
    const start = performance.now();
    const download = page.waitForEvent("download", { timeout: 0 });
    for (const name of ["Publish", ...buttons]) await button(page, name).click();
    await download;
    return performance.now() - start;
  };

/** The longest task in the seconds after a post is opened, and after the next start. */
const longestTask = (markdown) => async (page) => {
  const longestIn = async (tab) => {
    await tab.locator(".post dice-maze").first().waitFor();
    await tab.waitForTimeout(SETTLING_TIME);
    const longest = await tab.evaluate(() => window.longest);
    await tab.close();
    return longest;
  };
  const [context, url] = [page.context(), page.url()];
  await page.evaluate(watchTasks);
  await openPost(markdown)(page);
  const first = await longestIn(page);
  const next = await context.newPage();
  await next.addInitScript(watchTasks);
  await next.goto(url);
  return Math.max(first, await longestIn(next));
};

/** Runs in the browser, which reports only tasks of over 50 ms. */
function watchTasks() {
  window.longest = 50;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

const SHORT_POST = `# A post\n\nThe die rolls.\n\n\`\`\`dice-maze\nautoplay: true\n${MAZE2}\`\`\`\n`;
const TUTORIAL = readFileSync("www/locales/en/tutorial.md", "utf8");
/** The tutorial again and again, with a number in each sentence, so that no paragraph is like another. */
const MEGABYTE = Array.from({ length: 100 }, (_, copy) => TUTORIAL.replaceAll(". ", ` (${copy}). `))
  .join("\n")
  .slice(0, 1_000_000);

/** The size of the GIF that Share shows. */
export const gifBytes = (page) =>
  page.locator('img[src^="data:image/gif"]').evaluate(({ src }) => atob(src.split(",")[1]).length);

/** What is timed, and then its small and its large input, each with its name. */
export const PAGE_WAITS = [
  ["Open mazes", ["the sample", openMazes(STATEMENT)], ["10,000 mazes", openMazes(MANY_MAZES)]],
  ["Open one maze", ["LONG302", openMazes(LONG302)], ["1000 × 1000", openMazes(ringMaze(1000))]],
  ["Search", ["DICEMAZE2", search(MAZE2)], ["100 × 100, all wild", search(wildMaze(100))]],
  ["Check", ["the sample", check(STATEMENT)], ["10,000 mazes", check(MANY_MAZES)]],
  ["PNG", ["DICEMAZE2", picture("PNG")], ["LONG302", picture("PNG", LONG302)]],
  ["GIF", ["DICEMAZE2", picture("GIF")], ["LONG302", picture("GIF", LONG302)]],
  ["SVG", ["DICEMAZE2", picture("SVG")], ["LONG302", picture("SVG", LONG302)]],
  ["Open a post", ["the tutorial", openPost(TUTORIAL)], ["1 MB", openPost(MEGABYTE)]],
  ["Its longest task", ["100 kB", longestTask(MEGABYTE.slice(0, 100_000))], ["1 MB", longestTask(MEGABYTE)]],
  ...[
    ["Publish one HTML file", "One HTML file"],
    ["Publish for a blog", "Markdown", "Download the post’s files"],
    ["Publish as pictures", "Download the zip"],
  ].map(([what, ...buttons]) => [
    what,
    ["one figure", publish(SHORT_POST, ...buttons)],
    ["the tutorial", publish(TUTORIAL, ...buttons)],
  ]),
];
