import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { STATEMENT, serve } from "../tests/support.js";

const POST = '<!doctype html><meta name="viewport" content="width=device-width"><p>A post</p>';
const VISITS = 9;
const FRAMES = 400;
/** Each maze is played from these shares of its walk, so that long trails count. */
const STARTS = [0.1, 0.5, 0.9];

/** Runs in the browser. */
async function play({ maze, share, frames }) {
  const player = Object.assign(document.querySelector("dice-maze"), { maze });
  await player.ready;
  player.step = player.length * share;
  const request = window.requestAnimationFrame;
  const times = [];
  await new Promise((done) => {
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        if (times.push(performance.now() - start) === frames || player.paused) done();
      });
    player.play();
  });
  player.pause();
  window.requestAnimationFrame = request;
  return times;
}

export async function inChromium(work) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  const result = await work(browser, site);
  await browser.close();
  site.close();
  return result;
}

/** For each maze, the milliseconds that the player's script took in each frame. */
export const frameTimes = (mazes) =>
  inChromium(async (browser, site) => {
    // Only an isolated page gets a clock finer than a tenth of a millisecond.
    site.pages.set("/bench.html", {
      body: '<!doctype html><script src="dice-maze.js"></script><dice-maze style="width:760px"></dice-maze>',
      headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
    });
    const page = await browser.newPage();
    await page.goto(`${site.origin}/bench.html`);
    const times = mazes.map(() => []);
    for (const share of STARTS) {
      for (const [index, maze] of mazes.entries())
        times[index].push(...(await page.evaluate(play, { maze, share, frames: FRAMES })));
    }
    return times;
  });

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true };
/** 1.6 Mbit/s with 150 ms. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Serves each post with its script, and gives their addresses. */
export function postsOf(site, posts) {
  return posts.map(({ script, body }, place) => {
    const headers = { "content-encoding": "gzip" };
    site.pages.set(`/${place}.js`, { body: gzipSync(script), headers });
    site.pages.set(`/${place}.html`, {
      body: gzipSync(`${POST}<script src="${place}.js" defer></script>${body}`),
      headers,
    });
    return `${site.origin}/${place}.html`;
  });
}

/** Runs in the browser. */
async function frameRate(share) {
  const player = document.querySelector("dice-maze");
  await player.ready;
  player.step = player.length * share;
  player.play();
  const start = await new Promise(requestAnimationFrame);
  let frames = 1;
  while ((await new Promise(requestAnimationFrame)) < start + 4000) frames++;
  return frames / 4;
}

/** For each script, the frames a second of several spells of playing on a slow phone. */
export const frameRates = (scripts, maze) =>
  inChromium(async (browser, site) => {
    const page = await browser.newPage(PHONE);
    const session = await page.context().newCDPSession(page);
    const posts = postsOf(
      site,
      scripts.map((script) => ({ script, body: `<dice-maze>${maze}</dice-maze>` })),
    );
    const rates = posts.map(() => []);
    for (const share of [...STARTS, ...STARTS]) {
      for (const [place, post] of posts.entries()) {
        await page.goto(post);
        await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        rates[place].push(await page.evaluate(frameRate, share));
      }
    }
    return rates;
  });

/** Runs in the browser, before the page. It waits for the end of the first frame that has the first figure's board. */
function timeFirstFigure() {
  const board = () => document.querySelector("dice-maze")?.shadowRoot?.querySelector(".board canvas");
  window.firstFigure = new Promise((resolve) => {
    const look = () =>
      board()?.width > 300 ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/** The milliseconds to the first figure, with a slow network and processor and without a cache. */
export async function coldVisit(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCacheDisabled", { cacheDisabled: true });
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(timeFirstFigure);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(() => window.firstFigure);
}

/** Runs in the browser, on the page. */
function storeDocuments({ text, count }) {
  for (let place = 0; place < count; place++) localStorage.setItem(`dice-maze:text:${place}`, text);
}

/** For each post, then for the page, and then for the page with 1,000 documents: the milliseconds to the first figure in several cold visits on a slow phone. */
export const firstFigures = (posts) =>
  inChromium(async (browser, site) => {
    for (const name of readdirSync("dist").filter((name) => /\.(js|css|html)$/.test(name))) {
      site.pages.set(`/${name}`, {
        body: gzipSync(readFileSync(`dist/${name}`)),
        headers: { "content-encoding": "gzip" },
      });
    }
    const addresses = [...postsOf(site, posts), `${site.origin}/index.html`, `${site.origin}/index.html`];
    // The page moves these into its database at its first visit. The network's cache is switched off below.
    const returning = await browser.newContext(PHONE);
    const filler = await returning.newPage();
    await filler.goto(`${site.origin}/embed.html`);
    await filler.evaluate(storeDocuments, { text: STATEMENT, count: 1000 });
    await filler.goto(site.origin);
    await filler.locator("#text").waitFor({ timeout: 120_000 });
    await filler.close();
    const times = addresses.map(() => []);
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [place, address] of addresses.entries()) {
        const page = await (place === addresses.length - 1 ? returning.newPage() : browser.newPage(PHONE));
        times[place].push(await coldVisit(page, address));
        await page.close();
      }
    }
    return times;
  });

const KINDS = [
  "",
  "mode: search\nshow: graph code\n",
  "mode: play\n",
  "mode: die\nshow: table\n",
  "show: graph\nstep: 10\n",
];

export const fencesOf = (maze, count) =>
  Array.from({ length: count }, (_, place) => KINDS[place % KINDS.length] + maze);

export const withProse = (figures) =>
  figures.map((figure) => `${figure}<p>${"The die rolls on, and the post says why. ".repeat(6)}</p>`).join("");

/** A post of so many fences of mixed kinds, with a paragraph after each. */
export const figuresOf = (maze, count) =>
  withProse(fencesOf(maze, count).map((fence) => `<pre class="language-dice-maze">${fence}</pre>`));

/** The milliseconds for which each key holds the main thread, while a post is written: in its prose and in a fence. */
export const keyTimes = (markdown) =>
  inChromium(async (browser, site) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(site.origin);
    await page
      .locator(".side input[type=file]")
      .setInputFiles({ name: "post.md", mimeType: "text/markdown", buffer: Buffer.from(markdown) });
    await page
      .locator(".post dice-maze")
      .last()
      .evaluate(({ ready }) => ready);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const busy = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const times = [];
    for (const line of ["# Post", "caption:"]) {
      await page.locator(".cm-line", { hasText: line }).first().click();
      await page.keyboard.press("End");
      for (const key of "everyfigureasyouwrite") {
        await page.waitForTimeout(150);
        const before = await busy();
        await page.keyboard.press(key);
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
        times.push(((await busy()) - before) * 1000);
      }
    }
    return times;
  });

/** 50 figures of mixed kinds, and about 100 kB. */
export function longPost(maze) {
  const paragraph = `${"The die *rolls* on, and [the post](#dice-maze:step=1) says `why`. ".repeat(5)}\n\n`;
  const section = (_, place) =>
    `\`\`\`dice-maze\ncaption: A\n${KINDS[place % KINDS.length]}${maze}\`\`\`\n\n${paragraph.repeat(6)}`;
  return `# Post\n\n${Array.from({ length: 50 }, section).join("")}`;
}

/** The milliseconds from opening an output until its finding shows, for several tries. */
export const replayTimes = (maze, output) =>
  inChromium(async (browser, site) => {
    const times = [];
    for (let visit = 0; visit < 5; visit++) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(`${site.origin}/index.html#${new URLSearchParams({ answer: "", maze })}`);
      await page.locator(".verdict").waitFor();
      const work = async (output) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", output);
        const start = performance.now();
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        while (!document.querySelector(".answer .tinted")) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      };
      times.push(await page.evaluate(work, output));
      await page.close();
    }
    return times;
  });
