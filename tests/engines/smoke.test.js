// The page and the element in Firefox and WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { svg } from "dice-maze/picture";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { MAZE2, readCase, serve } from "../support.js";

const site = await serve();
after(site.close);
site.pages.set("/post.html", {
  body: `<!doctype html><script src="dice-maze.js"></script>
  <pre><code class="language-dice-maze">autoplay: true\nspeed: 20\n${MAZE2}</code></pre>`,
});

async function firefox(extraPrefsFirefox = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_BIN,
    extraPrefsFirefox,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function webkit() {
  const spare = await serve();
  spare.close();
  // WebKit's own sandbox needs namespaces that a container does not give.
  const env = { ...process.env, ...(process.getuid?.() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" }) };
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(spare.origin).port}`], { env, stdio: "ignore" });
  driver.unref();
  process.on("exit", () => driver.kill());
  const send = async (path, body, method = "POST") => {
    const response = await fetch(spare.origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until(() => send("/status", undefined, "GET").catch(() => false), "the driver starts");
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    screenshot: () => send(`${session}/screenshot`, undefined, "GET"),
    close: () => send(session, undefined, "DELETE"),
  };
}

async function until(isDone, what) {
  for (let tries = 0; !(await isDone()); tries++) {
    assert.ok(tries < 300, what);
    await sleep(100);
  }
}

/** Runs in the browser. */
function look() {
  const player = document.querySelector("dice-maze");
  const canvas = player?.shadowRoot?.querySelector(".board canvas");
  if (!canvas?.width) return {};
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const hasDie = data.some((red, at) => at % 4 === 0 && red > 190 && data[at + 1] < 80 && data[at + 3] === 255);
  return {
    step: player.step,
    length: player.length,
    hasDie,
    sentence: player.shadowRoot.querySelector(".caption > p").textContent,
  };
}

/** Runs in the browser. */
function paste(text) {
  const clipboardData = { getData: () => text, files: [] };
  document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
}

test("firefox: with all cookies blocked the die rolls, and the page says that it has no documents", async (context) => {
  const browser = await firefox({ "network.cookie.cookieBehavior": 2 });
  context.after(browser.close);
  await browser.open(`${site.origin}/index.html`);
  await until(async () => (await browser.evaluate(`(${look})()`)).step > 0, "the page rolls");
  assert.match(await browser.evaluate("document.body.textContent"), /documents could not be read/);
});

/** The mean x of a screenshot's red pixels, which are the die's. */
function dieAt(screenshot) {
  const { data, width } = PNG.sync.read(Buffer.from(screenshot, "base64"));
  const red = [];
  for (let at = 0; at < data.length; at += 4) if (data[at] > 190 && data[at + 1] < 80) red.push((at / 4) % width);
  return red.reduce((sum, x) => sum + x, 0) / red.length;
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name}: the die of a moving SVG rolls to the left inside an img`, async (context) => {
    const browser = await launch();
    context.after(browser.close);
    const headers = { "content-type": "image/svg+xml" };
    site.pages.set("/moving.svg", { body: svg(`autoplay: true\nspeed: 2\n${MAZE2}`), headers });
    site.pages.set("/moving.html", { body: '<!doctype html><img src="moving.svg" width="400">' });
    await browser.open(`${site.origin}/moving.html`);
    const first = dieAt(await browser.screenshot());
    await until(async () => dieAt(await browser.screenshot()) < first - 20, "the die moves");
  });

  test(`${launch.name}: a fence plays to its end, and the page solves a paste`, async (context) => {
    const browser = await launch();
    context.after(browser.close);
    const sees = (isRight, what) => until(async () => isRight(await browser.evaluate(`(${look})()`)), what);

    await browser.open(`${site.origin}/post.html`);
    await sees(({ step, hasDie, sentence }) => step === 22 && hasDie && sentence.includes("Home"), "the fence plays");
    await browser.open(`${site.origin}/index.html`);
    await sees(({ step, length, hasDie }) => step > 0 && length === 22 && hasDie, "the page rolls");
    await browser.evaluate(`(${paste})(${JSON.stringify(readCase("long.in"))})`);
    await sees(({ step, length }) => step > 0 && length === 46, "the paste plays");
    const side = () => browser.evaluate('document.querySelector("main").textContent');
    await until(async () => /LONG46 · 46 rolls.*4 7 2 2 1 2/s.test(await side()), "the chips and the box fill");
  });
}
