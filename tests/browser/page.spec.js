import { judge } from "../../lib/api.js";
import { LONG302, MAZE1, MAZE2, readCase, STATEMENT, wildMaze } from "../support.js";
import {
  button,
  caption,
  centreOf,
  chips,
  choose,
  clipboard,
  expect,
  expectProperty,
  expectText,
  paste,
  read,
  switchView,
  test,
} from "./fixtures.js";

test("it opens on DICEMAZE2, already rolling", async ({ app, page }) => {
  const player = await app();
  expect(await read(player, "length")).toBe(22);
  await expectProperty(player, "step").toBeGreaterThan(0);
  await expect(chips(page)).toHaveText(["DICEMAZE1", "DICEMAZE2 · 22 rolls", "DICEMAZE3"]);
});

test("a paste solves at once and plays, and survives a reload", async ({ app, page }) => {
  const player = await app();
  await paste(page, readCase("several.in"));
  await expect(chips(page).first()).toHaveText("TIE · 4 rolls · not unique");
  await expect(caption(player)).toContainText("one of several solutions");
  await chips(page).nth(1).click();
  await page.reload();
  await expectText(page).toBe(readCase("several.in"));
  await expectProperty(player, "length").toBe(8);
});

test("the goal shows without a script, the die rolls without the tools, and an early paste is kept", async ({
  page,
  site,
}) => {
  const held = [];
  await page.route(/page(-tools.*)?\.js/, (route) => held.push(route));
  await page.goto(site.origin, { waitUntil: "commit" });
  await expect(page.getByText("Get the die back to its start.")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  const player = page.locator("dice-maze");
  await expect(caption(player)).toContainText("Roll 1.");
  const top = (await player.boundingBox()).y;
  await paste(page, MAZE1, null);
  await expectProperty(player, "length").toBe(8);
  await page.click("#tab-check");
  await paste(page, judge(MAZE1), null);
  await held[1].continue();
  await expect(page.locator(".verdict")).toContainText("✓ accepted");
  await page.click("#tab-watch");
  expect((await player.boundingBox()).y).toBe(top);
  const tabs = await page.locator("#tab-write").boundingBox();
  await page.click("#tab-write");
  await page.locator(".editor").waitFor();
  expect(await page.locator("#tab-write").boundingBox()).toEqual(tabs);
});

test("an example that comes with the tools is there again after a reload", async ({ app, page }) => {
  const player = await app();
  await choose(page, "Long walks");
  await chips(page).last().click();
  await page.reload();
  await expectProperty(player, "length").toBe(302);
});

test("after a click on a maze, a position or an example, the keys move the die", async ({ app, page }) => {
  const player = await app({ step: 0 });
  for (const click of [
    () => chips(page).first().click(),
    () => page.locator(".output").getByText("(2,2)").click(),
    () => choose(page, "Long walks"),
  ]) {
    await page.focus("#tab-watch");
    await click();
    await expect(player).toBeFocused();
    await page.keyboard.press("End");
    expect(await read(player, "step")).toBe(await read(player, "length"));
  }
});

test("a tab keeps its own speed, the view holds for all, and Search gets its graph with a wrong “visited”", async ({
  app,
  page,
}) => {
  const player = await app();
  await player.getByLabel("Speed").selectOption("16");
  await switchView(page, "Flat view");
  await page.click("#tab-play");
  expect([await read(player, "speed"), await read(player, "view")]).toEqual([1, "flat"]);
  await page.click("#tab-search");
  await expect(player.locator(".graph, .code")).toHaveClass([/code/]);
  await player.getByLabel("“Visited” remembers").selectOption("square");
  await expect(player.locator(".graph, .code")).toHaveCount(2);
  await switchView(page, "Visited marks");
  await expectProperty(player, "hide").toBe("");
  await page.click("#tab-watch");
  expect(await read(player, "speed")).toBe(16);
});

test("the output follows the die, a click jumps, and all of it is copied", async ({ app, page }) => {
  const player = await app({ step: 13 });
  await expect(page.locator(".output [aria-current]")).toHaveText("(2,5),");
  await page.locator(".output").getByText("(2,2)").nth(1).click();
  expect(await read(player, "step")).toBe(10);
  await button(page, "Copy all").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await clipboard(page)).toBe(readCase("statement.out"));
});

test("bad text gets a message whose click selects the spot, and the good mazes stay", async ({ app, page }) => {
  const player = await app();
  const text = `🎲\n${readCase("pastes/refused/letter-in-grid.line-10.txt")}`;
  await paste(page, text);
  await button(page, 'Line 11, column 7: "S" is not a whole number.').click();
  await expect(page.locator(".spot")).toHaveText("S");
  expect(await page.evaluate(() => String(getSelection()))).toBe("S");
  await expect(chips(page)).toHaveCount(1);
  expect(await read(player, "length")).toBe(8);
  await page.reload();
  await expectText(page).toBe(text);
});

test("copying works where there is no clipboard API, as on plain http", async ({ app, page }) => {
  await app();
  await page.evaluate(() => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await button(page, "Copy all").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => window.realClipboard.readText())).toBe(readCase("statement.out"));
});

test("Ctrl+Z undoes an edit on the board from the board, its buttons and the box, and the deletion of a long text @long", async ({
  app,
  page,
}) => {
  const player = await app();
  await paste(page, MAZE1);
  await page.click("#tab-create");
  for (const focused of ["#text", ".tools button >> nth=0", ".board"]) {
    await player.locator(".board").press("3");
    await expectText(page).toBe(MAZE1.replace("-1", "3"));
    await page.locator(focused).press("ControlOrMeta+z");
    await expectText(page).toBe(MAZE1);
  }
  await paste(page, MAZE2.repeat(2000));
  for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+z"]) await page.locator("#text").press(key);
  await page.reload();
  await expect(page.getByText("of 2,000 mazes")).toBeVisible();
});

test("on a large screen the board takes the window", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const player = await app({ maze: `${LONG302}END` });
  expect((await player.locator(".board").boundingBox()).height).toBeGreaterThan(700);
  await expect(page.locator(".output")).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a choice or a paste brings the board into view, and a faulty paste its error", async ({ app, page }) => {
    const player = await app();
    await chips(page).last().click();
    await expect(player.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await paste(page, LONG302);
    await expect(player.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await paste(page, LONG302.replace("3 3 1 4", "3 x 1 4"), null);
    await expect(page.locator(".fault")).toBeInViewport({ ratio: 0.99 });
    await player.focus();
    await paste(page, MAZE1.replace("5 5 6", "5 5"), null);
    await expect(page.locator(".fault")).toContainText("Row 2");
    await expect(page.locator(".fault")).toBeInViewport({ ratio: 0.99 });
  });

  test("the box stays under the visitor's fingers while a typo is mended and made again @long", async ({
    app,
    page,
  }) => {
    await app();
    await paste(page, MAZE1.replace(/-1\n$/, "x"));
    await page.locator("#text").getByText("6 -1").click();
    await page.keyboard.press("End");
    const top = () =>
      page.locator(".box").evaluate(async (box) => {
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return Math.round(box.getBoundingClientRect().top);
      });
    const before = await top();
    for (const key of ["Backspace", "1", "Backspace", "-", "1"]) {
      await page.keyboard.press(key);
      expect(Math.abs((await top()) - before), key).toBeLessThan(3);
    }
  });

  test("every control is 44 px high @long", async ({ app, page }) => {
    await app();
    for (const tab of ["search", "play", "check", "create", "write"]) {
      await page.click(`#tab-${tab}`);
      if (tab === "write") await page.locator(".editor").waitFor();
      for (const control of await page.locator(":is(button, select, .button, .switch, [type=range]):visible").all()) {
        expect((await control.boundingBox()).height, await control.textContent()).toBeGreaterThanOrEqual(44);
      }
    }
  });

  test("on its side, a 10 × 10 board and its controls fit", async ({ app, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    const player = await app();
    await paste(page, LONG302);
    await expect(player.locator(".board")).toHaveAttribute("aria-label", /LONG302/);
    for (const part of [".board", ".bar"]) await expect(player.locator(part)).toBeInViewport({ ratio: 0.99 });
    // With a camera, the far corner would not be painted.
    expect((await centreOf(player, [10, 10])).y).toBeLessThan(360);
  });
});

test("a link that is cut short shows what it can, and says so", async ({ app, page }) => {
  const player = await app({ maze: STATEMENT.slice(0, 70) });
  await expect(page.getByText("may have been cut short")).toBeVisible();
  expect(await read(player, "length")).toBe(8);
});

test("a link with trail=none gives nothing away beside the board either", async ({ app, page }) => {
  await app({ trail: "none", maze: `${MAZE1}END` });
  await expect(chips(page)).toHaveText(["DICEMAZE1"]);
  await expect(page.locator(".output")).toHaveCount(0);
  await switchView(page, "Drop the figure’s options");
  await expect(page.locator(".output")).toContainText("(3,3)");
});

test("a name stays text", async ({ app, page }) => {
  await app({ maze: readCase("edges.in"), index: 11 });
  await expect(chips(page).last()).toContainText('<b>&"x"</b>');
  await expect(page.locator(".output")).toContainText('<b>&"x"</b>');
});

test("of ten thousand mazes only a part is laid out, and none is lost @long", async ({ app, page }) => {
  const text = Array.from({ length: 10_000 }, (_, number) => wildMaze(10).replace("WILD", `M${number}`)).join("");
  await app();
  await paste(page, text);
  await expect(page.getByText("of 10,000 mazes")).toBeVisible({ timeout: 60_000 });
  expect(await page.locator(".cm-line").count()).toBeLessThan(500);
  await page.getByLabel("Go to").fill("7001");
  await page.getByLabel("Go to").blur();
  await page.locator("#text").getByText("M7000").click();
  await page.keyboard.press("Home");
  await page.keyboard.press("X");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  const edited = text.replace("M7000", "XM7000");
  expect((await clipboard(page)) === edited).toBe(true);
  await button(page, "Copy all").click();
  await expect(button(page, "Copied")).toBeVisible({ timeout: 60_000 });
  expect((await clipboard(page)) === judge(edited)).toBe(true);
});

test("on the largest maze it says that it is working @long", async ({ app, page }) => {
  const player = await app();
  await player.evaluate(({ shadowRoot }) => {
    window.notes = [];
    const note = () => window.notes.push(shadowRoot.querySelector("[role=status]")?.textContent);
    new MutationObserver(note).observe(shadowRoot, { childList: true, subtree: true });
  });
  await paste(page, wildMaze(1000));
  await expect(player.locator(".counter")).toContainText("/ 120", { timeout: 60_000 });
  await expect(chips(page)).toHaveText(["WILD · no solution"], { timeout: 60_000 });
  expect(await page.evaluate(() => window.notes)).toContain("Solving…");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("it speaks Chinese until it is switched", async ({ app, page }) => {
    const player = await app({ step: 1 });
    await expect(caption(player)).toContainText("所以能滚到");
    await button(page, "English").click();
    await expect(caption(player)).toContainText("may roll onto");
    await page.reload();
    await expect(page.getByRole("tab").first()).toHaveText("Watch");
  });
});

test("while the die plays, the counter, the sentence and the output's mark agree @long", async ({ app, page }) => {
  const player = await app({ speed: 2, step: 0 });
  await page.locator(".output [aria-current]").waitFor();
  const seen = await player.evaluate(async (element) => {
    const seen = new Set();
    const number = (selector) => Number(/\d+/.exec(element.shadowRoot.querySelector(selector).textContent));
    element.play();
    while (element.step < 8) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const marked = Number(document.querySelector(".output [aria-current]").dataset.step);
      seen.add([number(".counter"), number(".caption > p b"), marked].map((step) => step - element.step).join());
    }
    return [...seen];
  });
  expect(seen).toEqual(["0,0,0"]);
});

test("a menu of Search keeps the focus, and its choice outlasts a reload @long", async ({ app, page }) => {
  const player = await app();
  await page.click("#tab-search");
  await player.getByLabel("“Visited” remembers").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(player.getByLabel("“Visited” remembers")).toBeFocused();
  await page.reload();
  expect([await read(player, "visited"), await read(player, "order")]).toEqual(["square-direction", "udlr"]);
});

test("with a fault in a later maze, Copy all copies nothing and says why", async ({ app, page }) => {
  await app();
  await paste(page, STATEMENT.replace("6 4 6 0", "6 x 6 0"));
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await button(page, "Copy all").click();
  await expect(button(page, "Could not copy")).toBeVisible();
  await expect(page.locator(".toast")).toContainText("Mend the mazes first");
  expect(await clipboard(page)).toBe("before");
});

test("the output stays where the visitor scrolls it, and Go to shows the chosen chip @long", async ({ app, page }) => {
  const player = await app({ maze: `${LONG302}END`, speed: 4 });
  const output = page.locator(".output");
  await output.locator("[aria-current]").waitFor();
  await output.evaluate((box) => box.scrollTo(0, 300));
  await expectProperty(player, "step").toBeGreaterThan((await read(player, "step")) + 3);
  expect(await output.evaluate((box) => box.scrollTop)).toBe(300);

  await paste(page, Array.from({ length: 120 }, (_, place) => MAZE1.replace("DICEMAZE1", `M${place + 1}`)).join(""));
  await expect(chips(page)).toHaveCount(7);
  await page.getByLabel("Go to").fill("77");
  await page.keyboard.press("Enter");
  await expect(page.locator(".chips [aria-current=true]")).toHaveText("M77 · 8 rolls");
});

test("a script that does not arrive gets a plain message, and a way on", async ({ page, site }) => {
  await page.route("**/page-tools.*.js", (route) => route.abort(), { times: 1 });
  await page.goto(site.origin);
  await expect(page.getByText("A part of the page did not load.")).toBeVisible();
  await paste(page, STATEMENT, null);
  await button(page, "Reload").click();
  await expectText(page).toBe(STATEMENT);
});

test("without page.js the page says so too, and its later scripts carry their hash @long", async ({ page, site }) => {
  const scripts = [];
  page.on("request", (request) => request.url().includes("/page-") && scripts.push(request.url()));
  await page.route("**/page.js", (route) => route.abort(), { times: 1 });
  await page.goto(site.origin);
  await expect(page.getByText("A part of the page did not load.")).toBeVisible();
  await button(page, "Reload").click();
  await expectText(page).toBe(STATEMENT);
  await expect(page.getByText("A part of the page did not load.")).toBeHidden();
  expect(scripts.length > 0 && scripts.every((url) => /\.[0-9a-f]{8}\.js$/.test(url))).toBe(true);
});

test("the header has no button until the page has opened, so no press is lost", async ({ page, site }) => {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => {
      window.release = resolve;
    });
    for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
      const usual = WebAssembly[name];
      WebAssembly[name] = (...given) => released.then(() => usual(...given));
    }
  });
  await page.goto(site.origin);
  await expect(page.locator("header button")).toHaveCount(0);
  await Promise.all([page.click("#tab-play"), page.evaluate(() => window.release())]);
  await expect(page.locator("#tab-play")).toHaveAttribute("aria-selected", "true");
  await expect(button(page, "Paste a maze")).toBeEnabled();
});
