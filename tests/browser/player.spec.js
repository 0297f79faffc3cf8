import { CHOICES } from "../../www/figure/options.ts";
import { LONG302, MAZE1, MAZE2, MAZE3, readCase, ringMaze, STATEMENT } from "../support.js";
import { button, caption, expect, expectProperty, framesAsked, read, set, test } from "./fixtures.js";

const element = (maze, attributes = "") => `<dice-maze ${attributes}>\n${maze}</dice-maze>`;
const picture = (player) => player.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());

test("the buttons and the scrubber move the die, and a sentence says why", async ({ post }) => {
  const player = await post(element(MAZE2));
  await button(player, "Step forward").click();
  await expect(caption(player)).toHaveText(
    "Roll 1. On (2,5), 5 is on top, so the die may roll onto a 5 or a star. It goes left.",
  );
  await player.getByRole("slider").fill("10");
  await button(player, "Step back").click();
  await expect(caption(player)).toContainText("Roll 9.");
  await player.getByLabel("Speed").selectOption("64");
  await button(player, "Play").click();
  await expect(caption(player)).toContainText("Home, by the only solution.");
});

test("keys work only while it has the focus", async ({ page, post }) => {
  const player = await post(element(MAZE2));
  await read(player, "length");
  await page.keyboard.press("ArrowRight");
  expect(await read(player, "step")).toBe(0);
  await page.keyboard.press("Tab");
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["End", 22],
    ["ArrowLeft", 21],
    ["Alt+ArrowRight", 21],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    expect(await read(player, "step")).toBe(step);
  }
  for (const paused of [false, true]) {
    await page.keyboard.press("Space");
    expect(await read(player, "paused")).toBe(paused);
  }
});

test("events follow the walk from `step` to `end`, and none bubbles", async ({ post }) => {
  const player = await post(element(MAZE1, 'step="1" end="3" speed="50"'));
  const heard = await player.evaluate(async (element) => {
    await element.ready;
    const heard = [];
    for (const type of ["play", "pause", "ended", "stepchange"]) {
      element.addEventListener(type, ({ detail }) => heard.push(detail ?? type));
      document.addEventListener(type, () => heard.push("bubbled"));
    }
    element.play();
    await new Promise((resolve) => element.addEventListener("ended", resolve));
    return heard;
  });
  const poses = [
    { step: 2, row: 2, column: 3, top: 4, front: 5, direction: "right" },
    { step: 3, row: 3, column: 3, top: 2, front: 4, direction: "down" },
  ];
  expect(heard).toEqual(["play", ...poses, "pause", "ended"]);
  await expect(player).toHaveAttribute("step", "1");
});

test("what is asked before it is ready holds afterwards", async ({ page, post }) => {
  await post("");
  const seen = await page.evaluate(async (maze) => {
    const make = async (properties, act) => {
      const player = document.body.appendChild(
        Object.assign(document.createElement("dice-maze"), { maze }, properties),
      );
      act(player);
      player.scrollIntoView();
      await player.ready;
      await new Promise((resolve) => setTimeout(resolve, 100));
      return player;
    };
    const unchanged = Object.assign(await make({ step: 5 }, () => {}), { visited: "square", search: "bfs" });
    return [
      (await make({ autoplay: true }, (player) => player.pause())).paused,
      (await make({ step: 7 }, (player) => player.setAttribute("step", "2"))).step,
      (await make({ step: 22 }, (player) => player.play())).paused,
      unchanged.step,
    ];
  }, MAZE2);
  expect(seen).toEqual([true, 2, false, 5]);
});

for (const isProperty of [false, true])
  test(`a loop starts again at its first step, set as ${isProperty ? "a property" : "an attribute"}`, async ({
    page,
    post,
  }) => {
    await post("");
    const steps = await page.evaluate(
      async ([maze, isProperty]) => {
        const element = Object.assign(document.createElement("dice-maze"), { maze, end: 4, speed: 20, loop: true });
        if (isProperty) element.step = 2;
        else element.setAttribute("step", "2");
        document.body.append(element);
        await element.ready;
        const steps = [];
        element.play();
        await new Promise((done) =>
          element.addEventListener("stepchange", ({ detail }) => steps.push(detail.step) === 5 && done()),
        );
        return steps.slice(0, 5);
      },
      [MAZE1, isProperty],
    );
    expect(steps).toEqual([3, 4, 2, 3, 4]);
  });

test("it asks for frames only while it plays", async ({ page, post }) => {
  const player = await post(element(LONG302, "autoplay"));
  await expectProperty(player, "paused").toBe(false);
  expect(await framesAsked(page)).toBeGreaterThan(0);
  await player.evaluate((element) => element.pause());
  expect(await framesAsked(page)).toBe(0);
});

test("with reduced motion it waits, and steps without tumbling", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const player = await post(element(MAZE2, "autoplay"));
  await read(player, "length");
  expect(await framesAsked(page)).toBe(0);
  await player.locator(".board").press("ArrowRight");
  const stepped = await picture(player);
  await set(player, { step: 0 });
  await set(player, { step: 1 });
  expect(await picture(player)).toBe(stepped);
});

test("attributes take effect at once, and nonsense gives the default", async ({ post }) => {
  const player = await post(element(STATEMENT, 'index="x" speed="-1" mode="constructor" order="uuuu" step="1.5"'));
  const all = (...names) => Promise.all(names.map((name) => read(player, name)));
  expect(await all("index", "speed", "mode", "order", "step", "length")).toEqual([1, 1, "watch", "udlr", 0, 8]);
  await set(player, { index: 2, step: 5 });
  expect(await all("length", "step")).toEqual([22, 5]);
  await set(player, { maze: readCase("several.in"), search: "dfs", order: "drul" });
  expect(await all("length", "step")).toEqual([10, 0]);
  await set(player, { lang: "zh-TW", controls: "none" });
  await expect(caption(player)).toContainText("起点");
  await expect(player.getByRole("slider")).toBeHidden();
  await set(player, { index: 4 });
  expect(await player.evaluate(({ error, length }) => [error.code, length])).toEqual(["no-such-maze", 0]);
});

test("`path` is walked up to its first illegal roll", async ({ post }) => {
  const player = await post(element(MAZE1, 'path="(1,2),(2,2),(2,1),(1,1)" step="9"'));
  await expect(caption(player)).toHaveText("Roll 2 is not allowed. Top is 6, but (2,1) shows 5.");
  expect(await read(player, "length")).toBe(1);
});

test("`src` is read as UTF-16 too, and a missing file is an error", async ({ post, site }) => {
  site.pages.set("/maze.txt", { body: Buffer.from(`\ufeff${MAZE2}`, "utf16le") });
  const player = await post('<dice-maze src="maze.txt"></dice-maze>');
  expect(await read(player, "length")).toBe(22);
  await set(player, { src: "gone.txt" });
  await expect(player.getByRole("alert")).toContainText("HTTP 404");
  site.pages.set("/gone.txt", { body: MAZE1 });
  await set(player, { src: "gone.txt" });
  expect(await read(player, "length")).toBe(8);
});

test("while `src` loads it says so, and a request that is replaced is aborted", async ({ page, post }) => {
  await page.route("**/slow.txt", () => {});
  const player = await post('<dice-maze src="slow.txt"></dice-maze>');
  await expect(player.getByRole("status")).toHaveText("Loading the maze…");
  const [request] = await Promise.all([page.waitForEvent("requestfailed"), set(player, { maze: MAZE1 })]);
  expect(request.url()).toContain("slow.txt");
});

test("random changes and calls never break a playing element @long", async ({ post }) => {
  const player = await post(element(MAZE2, 'mode="search" autoplay speed="4"'));
  const values = {
    ...CHOICES,
    maze: [MAZE1, MAZE2, MAZE3, "1 2 3", STATEMENT],
    index: [1, 2],
    step: [0, 5, 999],
    end: [0, 3, null],
    loop: [true, false],
    lang: ["en", "zh"],
    order: ["udlr", "drul"],
    path: ["", "(2,6),(2,5),(9,9)"],
    rolls: ["", "ruld"],
    show: ["", "graph code", "mirror table"],
    hide: ["", "board", "net caption slots"],
    highlight: ["", "(2,2),(99,99)"],
  };
  const strayed = await player.evaluate(async (element, values) => {
    let seed = 1;
    const pick = (choices) => {
      seed = (seed * 48271) % 0x7fffffff;
      return choices[seed % choices.length];
    };
    const change = () => {
      const name = pick(Object.keys(values));
      element[name] = pick(values[name]);
    };
    const actions = [
      change,
      change,
      change,
      () => element.play(),
      () => element.pause(),
      () => pick([...element.shadowRoot.querySelectorAll("button"), element]).click(),
      () => element.addEventListener("stepchange", change, { once: true }),
      () => document.body.append(element),
      () => new Promise(requestAnimationFrame),
      () => element.ready,
    ];
    for (let round = 0; round < 1500; round++) {
      const result = pick(actions)();
      if (!result) continue;
      await result.then(() => element.ready);
      if (element.paused && element.step > element.length) return round;
    }
  }, values);
  expect(strayed).toBe(undefined);
  await set(player, { maze: MAZE2, index: 1, mode: "watch", path: "", hide: "", lang: "en" });
  await expectProperty(player, "length").toBe(22);
});

test("a camera follows the die, and only visible squares are drawn", async ({ post }) => {
  const player = await post(element(ringMaze(300), 'style="width: 900px"'));
  expect(await read(player, "length")).toBe(4 * 299);
  const written = await player.evaluate((element) => {
    const written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => written.push(text);
    element.step = 598;
    return written;
  });
  expect(written.filter((text) => text === "300")).toHaveLength(2);
  expect(written.length).toBeLessThan(600);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's, and takes a height from CSS", async ({ post }) => {
    const player = await post(element(LONG302, 'style="height: 400px"'));
    await read(player, "length");
    expect(await player.locator(".board canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    const [outer, text] = [await player.boundingBox(), await caption(player).boundingBox()];
    expect(outer.height).toBe(400);
    expect(text.y + text.height).toBeLessThan(outer.y + 400);
  });
});

test("a frame that repaints only the die's neighbourhood equals one that repaints all @long", async ({
  page,
  post,
}) => {
  await page.clock.install();
  for (const attributes of ["", 'view="flat"', 'mode="search" search="dfs"']) {
    const player = await post(element(LONG302, `step="148" ${attributes}`));
    await read(player, "length");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await player.evaluate((element) => element.play());
    for (let look = 0; look < 8; look++) {
      await page.clock.runFor(270);
      const differing = await player.evaluate(async (element) => {
        // Over white, so that a faint smear where the frame should be clear counts too.
        const pixels = () => {
          const canvas = element.shadowRoot.querySelector(".board canvas");
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return data.map((value, at) => 255 - ((255 - value) * data[at | 3]) / 255);
        };
        const patched = pixels();
        element.toggleAttribute("loop");
        await element.ready;
        return pixels().filter((value, at) => Math.abs(value - patched[at]) > 40).length;
      });
      expect(differing, `${attributes} ${look}`).toBeLessThan(10);
    }
    await page.clock.resume();
  }
});
