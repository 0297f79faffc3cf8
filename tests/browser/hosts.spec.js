// The element among other people's markup.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { LONG302, MAZE1, MAZE2, readCase, root, serve } from "../support.js";
import { caption, expect, expectProperty, framesAsked, read, SCRIPT, set, test } from "./fixtures.js";

const PLAYER = `<dice-maze>\n${MAZE2}</dice-maze>`;
const AUTOPLAYER = `<dice-maze autoplay loop>\n${MAZE2}</dice-maze>`;
const FENCE = `\`\`\`dice-maze\nmode: watch\nstep: 3\nautoplay: false\n${MAZE2}\`\`\`\n`;
const isDrawn = (player) =>
  player
    .locator(".board canvas")
    .evaluate(
      (canvas) =>
        canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );

test("the script may run in the head, or twice, and asks for nothing more", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const player = await post(PLAYER + SCRIPT, { head: '<script src="/dice-maze.js"></script>' });
  expect(await read(player, "length")).toBe(22);
  expect(requests.filter((path) => !/post|dice-maze.js|favicon/.test(path))).toEqual([]);
});

test("the script may come late, after properties were set", async ({ page, post }) => {
  const player = await post(PLAYER, { head: "" });
  await player.evaluate((element, maze) => void Object.assign(element, { maze, step: 4, loop: true }), MAZE1);
  await page.addScriptTag({ url: "/dice-maze.js" });
  expect([await read(player, "length"), await read(player, "step")]).toEqual([8, 4]);
  await expect(player).toHaveAttribute("loop", "");
});

test("the script may come from another origin, into a GBK page @long", async ({ post }) => {
  const other = await serve();
  const player = await post(`<div lang="zh">${PLAYER}</div>`, {
    head: `<script src="${other.origin}/dice-maze.js"></script>`,
    headers: { "content-type": "text/html; charset=gbk" },
  });
  await expect(caption(player)).toContainText("起点。");
  other.close();
});

test("the script, the page and the frame work from file://", async ({ page }, info) => {
  const dist = pathToFileURL(join(root, "dist"));
  writeFileSync(info.outputPath("post.html"), `<script src="${dist}/dice-maze.js"></script>${PLAYER}`);
  for (const url of [
    pathToFileURL(info.outputPath("post.html")),
    `${dist}/index.html`,
    `${dist}/embed.html#maze=${encodeURIComponent(MAZE2)}END`,
  ]) {
    await page.goto(String(url));
    expect(await read(page.locator("dice-maze"), "length")).toBe(22);
  }
});

for (const [name, markup, reveal] of [
  ["closed details", `<details>${AUTOPLAYER}</details>`, (holder) => holder.setAttribute("open", "")],
  [
    "a slide that is not displayed",
    `<div style="display:none">${AUTOPLAYER}</div>`,
    (holder) => holder.removeAttribute("style"),
  ],
  [
    "an invisible slide",
    `<div style="visibility:hidden">${AUTOPLAYER}</div>`,
    (holder) => holder.removeAttribute("style"),
  ],
]) {
  test(`in ${name} it is ready, and waits to be seen`, async ({ page, post }) => {
    const player = await post(markup);
    expect(await read(player, "length")).toBe(22);
    expect([await framesAsked(page), await read(player, "paused")]).toEqual([0, true]);
    await page.locator("body > *").evaluate(reveal);
    await expectProperty(player, "step").toBeGreaterThan(0);
    expect(await isDrawn(player)).toBe(true);
  });
}

test("autoplay starts in view and rests out of it, and the wheel scrolls the page @long", async ({ page, post }) => {
  const player = await post(`<div style="height:1500px"></div>${AUTOPLAYER}<div style="height:3000px"></div>`);
  await read(player, "length");
  expect(await framesAsked(page)).toBe(0);
  await player.hover();
  await expectProperty(player, "step").toBeGreaterThan(0);
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => framesAsked(page)).toBe(0);
  const step = await read(player, "step");
  await player.scrollIntoViewIfNeeded();
  await expectProperty(player, "step").toBeGreaterThan(step);
});

test("it follows a resize, survives a move, and stops when removed", async ({ page, post }) => {
  const player = await post(`<main>${AUTOPLAYER}</main><aside style="width:300px"></aside>`);
  await set(player, { step: 5 });
  await player.evaluate((element) => document.querySelector("aside").append(element));
  await expect.poll(() => player.locator(".board canvas").evaluate((canvas) => canvas.width)).toBeLessThan(300);
  await expectProperty(player, "step").toBeGreaterThan(5);
  const handle = await player.elementHandle();
  await handle.evaluate((element) => element.remove());
  expect(await framesAsked(page)).toBe(0);
  await handle.evaluate((element) => document.body.append(element));
  expect(await read(player, "step")).toBeGreaterThan(5);
});

test("a thousand players come and go, and neither they nor the wasm's memory stay @long", async ({ page, post }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      window.engine = await instantiate(...values);
      return window.engine;
    };
  });
  await post("");
  const comeAndGo = async (maze) => {
    window.gone ??= [];
    for (let round = 0; round < 5; round++) {
      const players = Array.from({ length: 20 }, (_, place) =>
        Object.assign(document.createElement("dice-maze"), {
          maze: place % 5 ? maze : "1 2 3",
          mode: place % 2 ? "search" : "watch",
        }),
      );
      document.body.append(...players);
      await Promise.all(players.map(({ ready }) => ready));
      for (const player of players) player.remove();
      window.gone.push(...players.map((player) => new WeakRef(player)));
    }
    return Object.values(window.engine.exports).find((one) => one instanceof WebAssembly.Memory).buffer.byteLength;
  };
  const alive = () =>
    page.requestGC().then(() => page.evaluate(() => window.gone.filter((player) => player.deref()).length));
  const sizes = [];
  for (let batch = 0; batch < 10; batch++) {
    sizes.push(await page.evaluate(comeAndGo, LONG302));
    await expect.poll(alive).toBeLessThan(5);
  }
  // Kept alive, each batch would add as much as the first.
  expect(sizes.at(-1)).toBeLessThan(sizes[0] * 1.5);
});

test("a player that returns is as it was left", async ({ post }) => {
  const player = await post(`<dice-maze mode="play" path="(2,6),(2,5),(2,4)" step="1">${MAZE2}</dice-maze>`);
  await player.locator(".board").press("ArrowRight");
  await player.locator(".board").press("y");
  const seen = await player.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
    await element.ready;
    return [element.step, element.length];
  });
  expect(seen).toEqual([2, 2]);
});

test("twenty on a page each keep their own step, and all are drawn without being seen", async ({ page, post }) => {
  await post(Array.from({ length: 20 }, (_, step) => `<dice-maze step="${step}">${MAZE2}</dice-maze>`).join(""));
  for (const [step, player] of (await page.locator("dice-maze").all()).entries()) {
    expect(await read(player, "step")).toBe(step);
    await expect.poll(() => isDrawn(player)).toBe(true);
  }
});

test("of many figures those in sight are built first, and the rest follow without moving them", async ({
  page,
  post,
}) => {
  await post(`${PLAYER.repeat(12)}<p id="here">Here</p>${PLAYER.repeat(12)}`, {
    head: "<style>html{overflow-anchor:none}dice-maze:not(:defined){display:block;height:320px}</style>",
  });
  await page.locator("#here").evaluate((here) => here.scrollIntoView());
  const { builtAtFirst, tops, lengths } = await page.evaluate(async () => {
    const players = [...document.querySelectorAll("dice-maze")];
    const top = () => Math.round(document.querySelector("#here").getBoundingClientRect().top);
    document.head.append(Object.assign(document.createElement("script"), { src: "/dice-maze.js" }));
    await customElements.whenDefined("dice-maze");
    await players[12].ready;
    await new Promise(requestAnimationFrame);
    const builtAtFirst = players.flatMap(({ length }, place) => (length ? place : []));
    const first = top();
    await Promise.all(players.map(({ ready }) => ready));
    return { builtAtFirst, tops: [first, top()], lengths: players.map(({ length }) => length) };
  });
  expect(builtAtFirst).toEqual([12]);
  // The page scrolls by whole pixels, so each of the twelve above may leave half of one.
  expect(Math.abs(tops[1] - tops[0])).toBeLessThanOrEqual(6);
  expect(lengths).toEqual(Array(24).fill(22));
});

test("printing builds and draws every figure at once", async ({ page, post }) => {
  await post(PLAYER.repeat(24), { head: "" });
  const drawn = await page.evaluate(async () => {
    const players = [...document.querySelectorAll("dice-maze")];
    document.head.append(Object.assign(document.createElement("script"), { src: "/dice-maze.js" }));
    await customElements.whenDefined("dice-maze");
    await players[0].ready;
    await new Promise(requestAnimationFrame);
    dispatchEvent(new Event("beforeprint"));
    return players.filter(({ shadowRoot }) => shadowRoot.querySelector("canvas")?.width).length;
  });
  expect(drawn).toBe(24);
});

test("a change on the page that leaves the look alone draws nothing", async ({ page, post }) => {
  const player = await post(PLAYER);
  await expect.poll(() => isDrawn(player)).toBe(true);
  const drawsAfter = (style) =>
    page.evaluate(async (style) => {
      // A draw that is due comes within these frames, however slow the machine is.
      const someFrames = async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      };
      let draws = 0;
      await someFrames();
      CanvasRenderingContext2D.prototype.clearRect = () => draws++;
      document.documentElement.style.cssText = style;
      await someFrames();
      return draws;
    }, style);
  expect(await drawsAfter("--scroll: 5")).toBe(0);
  expect(await drawsAfter("--dice-maze-die: blue")).toBeGreaterThan(0);
});

test("the board keeps its size in a shrink-to-fit parent, and in a low player", async ({ page, post }) => {
  await post(`<div style="float:left">${PLAYER}</div><div style="display:inline-flex">${PLAYER}</div>
    <dice-maze mode="search" style="height:250px;width:330px">${MAZE2}</dice-maze>
    <dice-maze mode="search" show="graph code" style="height:250px">${MAZE2}</dice-maze>`);
  for (const player of await page.locator("dice-maze").all()) {
    const { width, height } = await player.locator(".board").boundingBox();
    expect(width > 300 && height > 140, `${width} × ${height}`).toBe(true);
  }
});

test("a browser that is too old keeps the maze readable, and is told the true cause", async ({ page, post }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  const player = await post(markdownIt().render(FENCE));
  await expect(player.getByRole("alert")).toContainText("This browser is too old");
  await expect(player.locator("pre")).toContainText("6 4 6 0 2 6 4");
});

test("a fence's node stays for its owner, and the player follows its changes and its removal", async ({
  page,
  post,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const player = await post(markdownIt().render(FENCE));
  expect(await read(player, "length")).toBe(22);
  await expect(page.locator("body > pre")).toBeHidden();
  await page.locator("code").evaluate((code, text) => code.replaceChildren(text), `sped: 2\n${MAZE1}`);
  await expectProperty(player, "length").toBe(8);
  expect(warnings).toEqual([expect.stringContaining("sped: 2")]);
  await page.evaluate(() => document.body.removeChild(document.querySelector("pre")));
  await expect(player).toHaveCount(0);
});

test("host styles do not leak in", async ({ post }) => {
  const looks = async (body) => {
    const player = await post(body);
    await expect.poll(() => isDrawn(player)).toBe(true);
    return player.locator(".frame").evaluate((frame) =>
      [frame, ...frame.querySelectorAll("*")].map((element) => {
        const style = getComputedStyle(element);
        return [...style]
          .map((name) => `${name}: ${style.getPropertyValue(name)}`)
          .sort()
          .concat(element.toDataURL?.());
      }),
    );
  };
  const plain = await looks(PLAYER);
  const style =
    "html{font:italic 40px/3 serif;letter-spacing:9px;text-transform:uppercase;text-align:right;white-space:pre;color:red}button,canvas,p{display:none}";
  expect(await looks(`<style>${style}</style>${PLAYER}`)).toEqual(plain);
});

test("the text below never moves, and every sentence fits @long", async ({ page, post }) => {
  for (const [width, attributes] of [320, 600].flatMap((width) =>
    ["", 'lang="zh"', 'mode="search" search="dfs"'].map((more) => [width, more]),
  )) {
    await page.setViewportSize({ width, height: 800 });
    const player = await post(`<dice-maze ${attributes}>${MAZE2}</dice-maze>`);
    const seen = await player.evaluate(async (element) => {
      await element.ready;
      const sentence = element.shadowRoot.querySelector(".caption > p");
      return Array.from({ length: element.length + 1 }, (_, step) => {
        element.step = step;
        return `${element.offsetHeight} ${sentence.scrollHeight <= sentence.clientHeight + 1}`;
      });
    });
    expect([...new Set(seen)], `${width} ${attributes}`).toEqual([expect.stringContaining("true")]);
  }
});

test("the theme is the page's, not the system's", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const player = await post(`<style>.night{background:oklch(20% 0 0)}</style>${PLAYER}`);
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(27, 31, 39)");
  await set(player, { theme: "light" });
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a strict policy works once it allows wasm, and says so until then", async ({ page, post }) => {
  const policy = (extra) => ({
    headers: {
      "content-security-policy": `default-src 'none'; require-trusted-types-for 'script'; script-src 'self' ${extra}`,
    },
  });
  const player = await post(PLAYER, policy(""));
  await expect(player.getByRole("alert")).toContainText("wasm-unsafe-eval");
  await expect(player.locator("pre")).toContainText("6 4 6 0 2 6 4");

  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await post(PLAYER + markdownIt().render(FENCE), policy("'wasm-unsafe-eval'"));
  await expect(page.locator("dice-maze .frame")).toHaveCount(2);
  expect([await read(player, "length"), await isDrawn(player)]).toEqual([22, true]);
  expect(complaints.filter((text) => !text.includes("favicon") && !text.includes("willReadFrequently"))).toEqual([]);
});

test("bad text shows its message in place, as text, until it is mended", async ({ post }) => {
  const player = await post("<dice-maze>\nA\n1 2 1 1 5 1\n-1 &lt;b&gt;</dice-maze>");
  await expect(player.getByRole("alert")).toHaveText('Line 3, column 4: "<b>" is not a whole number.');
  expect(await player.evaluate(({ error }) => [error.code, error.line, error.column])).toEqual(["not-a-number", 3, 4]);
  await set(player, { textContent: MAZE1 });
  expect([await read(player, "error"), await read(player, "length")]).toEqual([null, 8]);
});

test("element boundaries count as line breaks", async ({ post }) => {
  const lines = MAZE2.trim().split("\n");
  for (const inside of [lines.join("<br>"), lines.map((line) => `<p>${line}</p>`).join("")]) {
    expect(await read(await post(`<dice-maze>${inside}</dice-maze>`), "length")).toBe(22);
  }
});

for (const [engine, render] of [
  ["markdown-it", (text) => markdownIt({ html: true, breaks: true }).render(text)],
  ["marked", (text) => marked.parse(text, { breaks: true })],
]) {
  test(`a fence and an element pass through ${engine}, at load and after it`, async ({ page, post }) => {
    const html = render(`${FENCE}\n<dice-maze step="3">\n\n${MAZE2}\n</dice-maze>\n`);
    await post(html);
    await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", `<article>${html}</article>`), html);
    await expect(page.locator("dice-maze")).toHaveCount(4);
    for (const player of await page.locator("dice-maze").all()) {
      expect([await read(player, "length"), await read(player, "step"), await read(player, "autoplay")]).toEqual([
        22,
        3,
        false,
      ]);
    }
  });
}

test("a fence is found by the class on its pre or its wrapper, through a highlighter's spans", async ({
  page,
  post,
}) => {
  const spans = MAZE2.replace(/\S+/g, "<span>$&</span>");
  await post(
    `<pre class="language-dice-maze">${spans}</pre><pre><code class="highlight dice-maze">${MAZE2}</code></pre><div class="language-dice-maze"><pre>1\n2\n3</pre><div><pre><code>${spans}</code></pre></div></div>`,
  );
  await expect(page.locator("dice-maze")).toHaveCount(3);
  for (const player of await page.locator("dice-maze").all()) expect(await read(player, "length")).toBe(22);
});

test("a fence or a link sets the listed options and nothing else", async ({ page, post, site }) => {
  const hostile = { onclick: "alert()", src: "/secret", style: "color:red", speed: "2" };
  const lines = Object.entries(hostile)
    .reverse()
    .map(([name, value]) => `${name}: ${value}\n`);
  const player = await post(markdownIt().render(`\`\`\`dice-maze\n${lines.join("")}${MAZE1}\`\`\``));
  expect(await player.evaluate((element) => [element.getAttributeNames().sort(), element.style.color])).toEqual([
    ["speed", "style"],
    "",
  ]);
  await page.goto(`${site.origin}/embed.html#${new URLSearchParams({ ...hostile, loop: "0", maze: `${MAZE1}END` })}`);
  // The frame sets the style by which it fits the figure.
  await expect(player).toHaveAttribute("style", /^--scale: [\d.]+;$/);
  expect(await player.evaluate((element) => element.getAttributeNames().sort())).toEqual(["maze", "speed", "style"]);
});

test("the frame fills its iframe, and warns of a link that is cut short", async ({ page, post }) => {
  const link = `/embed.html#${new URLSearchParams({ step: 2, maze: `${MAZE1}${MAZE2}END` })}`;
  await post(
    `<iframe src="${link}" width="600" height="400"></iframe><iframe src="${link.slice(0, -30)}" height="500"></iframe>`,
  );
  const [whole, cut] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  expect(await whole.locator("dice-maze").boundingBox()).toMatchObject({ width: 600, height: 400 });
  await expect(whole.locator("main > p")).toBeEmpty();
  await expect(cut.locator("main > p")).toContainText("cut short");
  await expect(caption(cut)).toContainText("Roll 2.");
});

for (const language of ["en", "zh"]) {
  test(`the tutorial in ${language} is made of working players @long`, async ({ page, site }) => {
    await page.goto(`${site.origin}/tutorial.${language}.html`);
    await expect(page.locator(".figure img")).toHaveCount(17);
    for (const figure of await page.locator(".figure").all()) {
      await figure.scrollIntoViewIfNeeded();
      expect(await read(figure.locator("dice-maze"), "error")).toBe(null);
    }
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute("content", /.{20}/);
    expect(await page.evaluate(() => [...document.scripts].map((script) => script.getAttribute("src")))).toEqual([
      "dice-maze.js",
    ]);
    await page.locator('a[href="#dice-maze:step=4"]').click();
    await expect(caption(page.locator("dice-maze").nth(5))).toContainText("(2,2)");
    await page.locator("main a").last().click();
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
    await expect(page.getByRole("tablist")).toBeVisible();
  });
}

test("the player follows a background that fades", async ({ page, post }) => {
  const player = await post(readCase("hosts/dark-switch-fades.html"), { head: "" });
  for (const colour of ["rgb(27, 31, 39)", "rgb(255, 255, 255)"]) {
    await page.getByText("Switch").click();
    await page.evaluate(() => Promise.all(document.body.getAnimations().map(({ finished }) => finished)));
    await expect(player.locator(".frame")).toHaveCSS("background-color", colour);
  }
});

test("a theme's box around a fence gives way to the player", async ({ page, post }) => {
  const player = await post(readCase("hosts/theme-wraps-fence.html"), { head: "" });
  await page.getByText("Change page").click();
  await expect(page.locator("main > dice-maze")).toBeVisible();
  await expect(page.locator(".box")).toBeHidden();
  await expect(player.locator(".bar")).toBeInViewport();
});

test("an author's own box keeps its fence's player, and a box that comes late goes too", async ({ page, post }) => {
  const fence = markdownIt().render(FENCE);
  await post(`<div class="own">${fence}</div><div class="own">Look: ${fence}</div>
    <div class="own"><img alt="">${fence}</div><section>${fence}</section>`);
  await expect(page.locator(".own > dice-maze:visible")).toHaveCount(3);
  await page.locator("section pre").evaluate((pre) => {
    pre.insertAdjacentHTML("beforebegin", '<div id="late"><div></div><i class="fold"></i></div>');
    document.querySelector("#late div").append(pre);
  });
  await expect(page.locator("#late")).toBeHidden();
  await expect(page.locator("section > dice-maze")).toBeVisible();
});
