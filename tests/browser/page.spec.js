import { join } from "node:path";
import { judge } from "../../lib/api.js";
import { MAZE1, MAZE2, readCase, root, STATEMENT, wildMaze } from "../support.js";
import { button, caption, clipboard, expect, expectProperty, paste, read, test } from "./fixtures.js";

const rows = (page) => page.locator(".list li:visible");

test("it opens on DICEMAZE2, already rolling", async ({ app, page }) => {
  const player = await app();
  expect(await read(player, "length")).toBe(22);
  await expectProperty(player, "step").toBeGreaterThan(0);
  await expect(rows(page)).toHaveText([/8 rolls · unique/, /22 rolls · unique/, /no solution/]);
});

test("a paste solves at once and plays, and survives a reload", async ({ app, page }) => {
  const player = await app();
  await paste(page, readCase("several.in"));
  await expect(rows(page).first()).toHaveText("TIE4 rolls · not unique");
  await expect(caption(player)).toContainText("one of several solutions");
  await rows(page).nth(1).click();
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(readCase("several.in"));
  await expectProperty(player, "length").toBe(8);
});

test("a paste outside the box counts too, and Undo takes it back", async ({ app, page }) => {
  await app();
  await page.evaluate((text) => navigator.clipboard.writeText(text), MAZE1);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(page.locator("#text")).toHaveValue(STATEMENT);
});

test("typing shows the maze that is being typed in", async ({ app, page }) => {
  await app();
  await page
    .locator("#text")
    .evaluate((box) => box.setSelectionRange(box.value.indexOf("4 5 6\n-1"), box.value.indexOf(" 5 6\n-1")));
  await page.locator("#text").press("*");
  await expect(rows(page).nth(2).getByRole("button")).toHaveAttribute("aria-current", "true");
});

test("the output follows the die, a click jumps, and all of it is copied", async ({ app, page }) => {
  const player = await app({ step: 13 });
  await expect(page.locator(".output [aria-current]")).toHaveText("(2,5)");
  await page.locator(".output").getByText("(2,2)").nth(1).click();
  expect(await read(player, "step")).toBe(10);
  await button(page, "Copy all").click();
  expect(await clipboard(page)).toBe(readCase("statement.out"));
});

test("bad text gets a message whose click selects the spot, and the good mazes stay", async ({ app, page }) => {
  const player = await app();
  const text = `🎲\n${readCase("pastes/refused/letter-in-grid.line-10.txt")}`;
  await paste(page, text);
  await button(page, 'Line 11, column 7: "S" is not a whole number.').click();
  expect(await page.locator("#text").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    "S",
  );
  await expect(rows(page)).toHaveCount(1);
  expect(await read(player, "length")).toBe(8);
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(text);
});

test("a file can be opened or dropped, and one past the limit is refused", async ({ app, page }) => {
  await app({ maze: `${MAZE1}END` });
  await page.locator("input[type=file]").setInputFiles(join(root, "tests/cases/pastes/read/utf-16.txt"));
  await expect(page.locator("#text")).toHaveValue(STATEMENT);
  const drop = async (content, times) => {
    const dataTransfer = await page.evaluateHandle(
      ([content, times]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content.repeat(times)], "maze.txt"));
        return transfer;
      },
      [content, times],
    );
    await page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  await drop(MAZE2, 1);
  await expect(page.locator("#text")).toHaveValue(MAZE2);
  await drop(" ", 6 << 20);
  await expect(page.getByText("over the limit of 5 MB")).toBeVisible();
  await expect(page.locator("#text")).toHaveValue(MAZE2);
});

test("examples and links never replace the visitor's own text", async ({ app, page }) => {
  await app();
  await paste(page, MAZE1);
  await page.getByLabel("Examples").selectOption("long");
  await expect(rows(page).last()).toContainText("302 rolls");
  await paste(page, MAZE2);
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(MAZE2);
  await page.getByLabel("Examples").selectOption("long");
  await expect(page.locator("#text")).toHaveValue(readCase("long.in"));
  await button(page, "Back to mine").click();
  await expect(page.locator("#text")).toHaveValue(MAZE1);
});

test("a text that cannot be stored says so, and still outlasts an example", async ({ app, page }) => {
  await app();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await paste(page, MAZE1);
  await page.getByLabel("Examples").selectOption("long");
  await button(page, "Back to mine").click();
  await expect(page.locator("#text")).toHaveValue(MAZE1);
  await expect(page.getByText("will not survive a reload")).toBeVisible();
});

test("Ctrl+Z in the box undoes an edit on the board, and the deletion of a long text", async ({ app, page }) => {
  const player = await app();
  await paste(page, MAZE1);
  await page.click("#tab-create");
  await player.locator(".board").press("3");
  await page.locator("#text").press("ControlOrMeta+z");
  await expect(page.locator("#text")).toHaveValue(MAZE1);
  await paste(page, MAZE2.repeat(2000));
  for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+z"]) await page.locator("#text").press(key);
  await page.reload();
  await expect(page.getByRole("heading", { name: "2,000 mazes" })).toBeVisible();
});

test("on a phone, choosing a maze brings the board into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const player = await app();
  await rows(page).last().click();
  await expect(player.locator(".board")).toBeInViewport();
});

test("what the first release stored and linked still opens", async ({ page, site }) => {
  await page.addInitScript((text) => {
    const stored = { text, index: "2", language: "zh", answer: "LONG46" };
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`dice-maze:${key}`, value);
  }, readCase("long.in"));
  await page.goto(site.origin);
  await expectProperty(page.locator("dice-maze"), "length").toBe(302);
  await expect(page.locator("#answer")).toHaveValue("LONG46");
  await page.goto(`${site.origin}/index.html#index=2&step=1&maze=A%0A1+1+1+1+5+1%0A0%0AB%0A1+2+1+1+5+1%0A-1+5%0AEND`);
  await expect(caption(page)).toContainText("第 1 步。顶面是 5，(1,2) 是 5");
});

test("a link that is cut short shows what it can, and says so", async ({ app, page }) => {
  const player = await app({ maze: STATEMENT.slice(0, 70) });
  await expect(page.getByText("may have been cut short")).toBeVisible();
  expect(await read(player, "length")).toBe(8);
});

test("a name stays text", async ({ app, page }) => {
  await app({ maze: readCase("edges.in"), index: 11 });
  await expect(rows(page).last()).toContainText('<b>&"x"</b>');
  await expect(page.locator(".output")).toContainText('<b>&"x"</b>');
});

test("of ten thousand mazes only a part is laid out, and none is lost", async ({ app, page }) => {
  const text = Array.from({ length: 10_000 }, (_, number) => wildMaze(10).replace("WILD", `M${number}`)).join("");
  await app();
  await paste(page, text);
  await expect(page.getByRole("heading", { name: "10,000 mazes" })).toBeVisible({ timeout: 60_000 });
  expect(await page.locator("#text").evaluate((box) => box.value.length)).toBeLessThan(50_000);
  await page.getByLabel("Go to").fill("7001");
  await page.getByLabel("Go to").blur();
  await page
    .locator("#text")
    .evaluate((box) => box.setSelectionRange(box.value.indexOf("M7000"), box.value.indexOf("M7000")));
  await page.locator("#text").press("X");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  const edited = text.replace("M7000", "XM7000");
  expect((await clipboard(page)) === edited).toBe(true);
  await button(page, "Copy all").click({ timeout: 60_000 });
  expect((await clipboard(page)) === judge(edited)).toBe(true);
});

test("on the largest maze it says that it is working", async ({ app, page }) => {
  const player = await app();
  await page.evaluate(() => {
    window.headings = [];
    const heading = document.querySelector(".list h2");
    new MutationObserver(() => window.headings.push(heading.textContent)).observe(heading, {
      characterData: true,
      subtree: true,
    });
  });
  await paste(page, wildMaze(1000));
  await expect(caption(player)).toContainText("the start is empty", { timeout: 60_000 });
  expect(await page.evaluate(() => window.headings)).toContain("Solving… 0 of 1");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("it speaks Chinese until it is switched", async ({ app, page }) => {
    const player = await app({ step: 1 });
    await expect(caption(player)).toContainText("向左滚动");
    await button(page, "English").click();
    await expect(caption(player)).toContainText("rolls left");
    await page.reload();
    await expect(page.getByRole("tab").first()).toHaveText("Watch");
  });
});
