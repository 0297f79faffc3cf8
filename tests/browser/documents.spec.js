// Nobody's work is lost.

import { join } from "node:path";
import { judge } from "../../lib/api.js";
import { MAZE1, MAZE2, MAZE3, readCase, root, STATEMENT } from "../support.js";
import {
  button,
  caption,
  clipboard,
  drop,
  expect,
  expectProperty,
  expectText,
  menu,
  ownTitles,
  paste,
  test,
} from "./fixtures.js";

const toast = (page) => page.locator(".toast");

test("on a first visit a paste into the box replaces the sample, and New clears the box", async ({ app, page }) => {
  const player = await app();
  await page.click("#text");
  await paste(page, MAZE1, null);
  await expectText(page).toBe(MAZE1);
  await paste(page, MAZE3, null);
  await expectText(page).toBe(MAZE1 + MAZE3);
  await button(page, "New").click();
  await expect(page.getByText("Paste a maze, or choose an example.")).toBeVisible();
  await expect(player.getByRole("alert")).toBeHidden();
  await page.keyboard.type("HOP");
  await expect(ownTitles(page)).toHaveText(["HOP", "DICEMAZE1"]);
});

test("a sentence, a GIF and a huge file get a message, and change nothing", async ({ app, page }) => {
  await app();
  await paste(page, MAZE1);
  await page.focus("#tab-watch");
  await paste(page, "see you at six", null);
  await expect(toast(page)).toContainText("There is no maze in what you pasted.");
  await page.locator("input[type=file]").setInputFiles(join(root, "docs/dicemaze2.gif"));
  await expect(toast(page)).toContainText("dicemaze2.gif is not text.");
  await drop(page, "big.txt", " ".repeat(6 << 20), "#text");
  await expect(toast(page)).toContainText("over the limit of 5 MB");
  await page.reload();
  await expectText(page).toBe(MAZE1);
  await expect(ownTitles(page)).toHaveCount(1);
});

test("a paste outside the box, a file and a drop each make a document, and Back leads to the one before", async ({
  app,
  page,
}) => {
  await app();
  await paste(page, MAZE3, null);
  await paste(page, MAZE3, null);
  await page.locator("input[type=file]").setInputFiles(join(root, "tests/cases/pastes/read/utf-16.txt"));
  await expectText(page).toBe(STATEMENT);
  await drop(page, "maze.txt", MAZE2, "#text");
  await expect(ownTitles(page)).toHaveText(["DICEMAZE2", "DICEMAZE1", "DICEMAZE3"]);
  await page.goBack();
  await expectText(page).toBe(STATEMENT);
  await button(page, "Delete").dblclick();
  await expect(ownTitles(page)).toHaveText(["DICEMAZE2", "DICEMAZE3"]);
  await button(toast(page), "Undo").click();
  await button(page, "Delete").click();
  await menu(page).selectOption({ label: "Put back DICEMAZE1" });
  await page.reload();
  await expectText(page).toBe(STATEMENT);
});

test("each document has its own undo, which never brings in an example", async ({ app, page }) => {
  await app();
  await button(page, "New").click();
  await page.keyboard.insertText(MAZE1);
  await menu(page).selectOption("example:long");
  await page.locator("#text").press("ControlOrMeta+z");
  await expect(page.locator("#text")).toContainText("LONG46");
  await menu(page).selectOption({ label: "DICEMAZE1" });
  await page.locator("#text").press("ControlOrMeta+z");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expectText(page).toBe(MAZE1);
});

test("two tabs that change one document keep both versions", async ({ app, page, context }) => {
  await app();
  await paste(page, MAZE1);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectText(other).toBe(MAZE1);
  await page.bringToFront();
  await paste(page, MAZE2);
  await other.bringToFront();
  await paste(other, MAZE3);
  for (const [tab, text] of [
    [page, MAZE2],
    [other, MAZE3],
  ]) {
    await expect(ownTitles(tab)).toHaveText(["DICEMAZE2", "DICEMAZE3"]);
    await tab.reload();
    await expectText(tab).toBe(text);
  }
});

test("a game outlasts another maze and a reload", async ({ app, page }) => {
  const player = await app();
  await page.click("#tab-play");
  for (const key of ["ArrowLeft", "ArrowLeft", "z"]) await player.locator(".board").press(key);
  for (const [name, sentence] of [
    ["DICEMAZE1", "Your turn."],
    ["DICEMAZE2", "Roll 1."],
  ]) {
    await page.locator(".list").getByText(name).click();
    await expect(caption(player)).toContainText(sentence);
  }
  await page.reload();
  await expect(caption(player)).toContainText("Roll 1. The die is on (2,5)");
  await expectProperty(player, "length").toBe(2);
});

test("an answer to the test pack is still right after a reload", async ({ app, page }) => {
  await app();
  await page.click("#tab-check");
  await button(page, "Copy").click();
  await paste(page, judge(await clipboard(page)), "#answer");
  await page.reload();
  await expect(page.locator(".results h2")).toHaveText(/^(\d{3}) of \1 accepted$/);
});

test("a text that cannot be stored says so, and still outlasts an example", async ({ app, page }) => {
  await app();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await paste(page, readCase("several.in"));
  await menu(page).selectOption("example:long");
  await expect(page.getByText("will not survive a reload")).toBeVisible();
  await menu(page).selectOption({ label: "TIE" });
  await expectText(page).toBe(readCase("several.in"));
});

test("undo never takes a pasted maze back into the example", async ({ app, page }) => {
  await app();
  await page.click("#text");
  await paste(page, MAZE1, null);
  await page.keyboard.press("ControlOrMeta+z");
  await page.click("#tab-play");
  await page.getByLabel("Flat view").click();
  await page.keyboard.press("ControlOrMeta+z");
  await page.reload();
  await expectText(page).toBe(MAZE1);
});

test("Ctrl+Z after Delete puts the document back, and so does the menu after a reload", async ({ app, page }) => {
  await app();
  await paste(page, MAZE1, null);
  await paste(page, MAZE3, null);
  await button(page, "Delete").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page).toBe(MAZE3);
  await expect(ownTitles(page)).toHaveText(["DICEMAZE3", "DICEMAZE1"]);
  await button(page, "Delete").click();
  await page.reload();
  await menu(page).selectOption({ label: "Put back DICEMAZE3" });
  await expectText(page).toBe(MAZE3);
});

test("a game is stored under its own maze alone", async ({ app, page }) => {
  const player = await app();
  await paste(page, MAZE1 + MAZE1.replace("DICEMAZE1", "TWIN"));
  await page.click("#tab-play");
  await player.locator(".board").press("ArrowDown");
  await page.reload();
  await page.locator(".list").getByText("TWIN").click();
  await page.reload();
  await expect(caption(player)).toContainText("Your turn.");
  await page.locator(".list").getByText("DICEMAZE1").click();
  await expect(caption(player)).toContainText("Roll 1.");
});

test("a second tab follows a maze that is renamed in the first", async ({ app, page, context }) => {
  await app();
  await paste(page, MAZE1);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectText(other).toBe(MAZE1);
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("MY_");
  await expectText(other).toBe(`MY_${MAZE1}`);
  await expect(ownTitles(other)).toHaveText(["MY_DICEMAZE1"]);
});

test("the sample pasted over the sample becomes the visitor's own, and plays from its first maze", async ({
  app,
  page,
}) => {
  const player = await app();
  await paste(page, STATEMENT);
  await expect(ownTitles(page)).toHaveText(["DICEMAZE1"]);
  await expectProperty(player, "maze").toBe(MAZE1);
});

test("a maze that is pasted or typed in at once lands between mazes, and a number is an ordinary edit", async ({
  app,
  page,
}) => {
  const player = await app();
  await page.locator("#text").getByText("5 5 6").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+ArrowLeft");
  await paste(page, "-1", null);
  const edited = STATEMENT.replace("5 5 6", "5 5 -1");
  await expectText(page).toBe(edited);
  // As a phone's keyboard does, without a paste event.
  await page.keyboard.insertText("HOP\n1 2 1 1 5 1\n-1 5");
  await expectText(page).toBe(edited.replace("DICEMAZE2", "HOP\n1 2 1 1 5 1\n-1 5\nDICEMAZE2"));
  await expectProperty(player, "maze").toMatch(/^HOP/);
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page).toBe(edited);
});
