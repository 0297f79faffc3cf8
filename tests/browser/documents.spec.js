// Where a text goes, and that nobody's work is lost. The rules themselves are tested in Node.

import { join } from "node:path";
import { MAZE1, MAZE2, MAZE3, readCase, root, STATEMENT } from "../support.js";
import {
  act,
  button,
  caption,
  chips,
  choose,
  drop,
  expect,
  expectOwnTitles,
  expectProperty,
  expectText,
  menu,
  openFile,
  paste,
  switchView,
  test,
} from "./fixtures.js";

const toast = (page) => page.locator(".toast");
const HOP = "HOP\n1 2 1 1 5 1\n-1 5\n";

test("a paste into the box replaces an untouched example, and otherwise does what any editor does @long", async ({
  app,
  page,
}) => {
  const player = await app();
  await page.click("#text");
  await paste(page, MAZE1, null);
  await expectText(page).toBe(MAZE1);
  await page.locator("#text").press("ControlOrMeta+End");
  await paste(page, MAZE3.replace("4 5 6", "4 S 6"), null);
  await expect(page.locator(".fault")).toContainText("Line 9");
  // The header and the rows are selected, and corrected ones are pasted.
  await page.locator("#text").press("ControlOrMeta+End");
  for (let row = 0; row < 4; row++) await page.keyboard.press("Shift+ArrowUp");
  await paste(page, MAZE3.replace("DICEMAZE3\n", ""), null);
  await expectText(page).toBe(MAZE1 + MAZE3);
  await expectProperty(player, "maze").toBe(MAZE3);
  await page.locator("#text").getByText("5 5 6").click();
  await expectProperty(player, "maze").toBe(MAZE1);

  await paste(page, MAZE2);
  await page.reload();
  await expectOwnTitles(page, ["DICEMAZE2"]);
  await act(page, "Earlier versions");
  await expect(page.locator(".versions li").first()).toContainText("characters that went: 1");
  await button(page.locator(".versions li").first(), "Put back, replacing the text").click();
  await expectText(page).toBe(MAZE1 + MAZE3);
});

test("a selected part of an example is edited, and a phone's keyboard pastes like any other @long", async ({
  app,
  page,
}) => {
  await app();
  await page.locator("#text").getByText("5 5 6").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+ArrowLeft");
  await paste(page, "-1", null);
  await expectText(page).toBe(STATEMENT.replace("5 5 6", "5 5 -1"));
  await choose(page, "Long walks");
  await page.click("#text");
  await page.keyboard.insertText(HOP);
  await expectText(page).toBe(HOP);
});

test("Paste a maze reads the clipboard, or opens an empty box where the browser refuses @long", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const player = await app();
  for (const maze of [MAZE1, MAZE3, HOP]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), maze);
    await button(page, "Paste a maze").click();
    await expectProperty(player, "maze").toBe(maze);
    for (const part of [player.locator(".bar"), chips(page), button(page, "Paste a maze")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await page.evaluate(() => Object.assign(navigator.clipboard, { readText: () => Promise.reject(new Error("No")) }));
  await button(page, "Paste a maze").click();
  await expect(page.locator("#text")).toBeFocused();
  await expect(page.locator("#text")).toBeInViewport();
  await page.keyboard.type("NEW");
  await expectOwnTitles(page, ["NEW", "HOP", "DICEMAZE3", "DICEMAZE1"]);
});

test("files and drops make documents, Back leads to the one before, and Delete can be undone @long", async ({
  app,
  page,
}) => {
  await app();
  await paste(page, MAZE3, null);
  await openFile(page, join(root, "docs/dicemaze2.gif"));
  await expect(toast(page)).toContainText("dicemaze2.gif is not text.");
  await drop(page, "big.txt", " ".repeat(6 << 20), "#text");
  await expect(toast(page)).toContainText("over the limit of 5 MB");
  await openFile(page, join(root, "tests/cases/pastes/read/utf-16.txt"));
  await expectText(page).toBe(STATEMENT);
  await drop(page, "maze.txt", MAZE2, "#text");
  await expectText(page).toBe(MAZE2);
  await expectOwnTitles(page, ["DICEMAZE2", "DICEMAZE1", "DICEMAZE3"]);
  await page.goBack();
  await expectText(page).toBe(STATEMENT);
  await menu(page).click();
  await button(page, "Delete").dblclick();
  await expectOwnTitles(page, ["DICEMAZE2", "DICEMAZE3"]);
  await button(toast(page), "Undo").click();
  await expectText(page).toBe(STATEMENT);
});

test("Ctrl+Z in the box undoes that document's edits, and outside it does nothing @long", async ({ app, page }) => {
  await app();
  await paste(page, MAZE1);
  await page.locator("#text").press("ControlOrMeta+End");
  await paste(page, MAZE3, null);
  await switchView(page, "Flat view");
  await page.keyboard.press("ControlOrMeta+z");
  await page.click("#tab-check");
  await paste(page, "DICEMAZE1", null);
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, "#answer").toBe("DICEMAZE1");
  await expectText(page).toBe(MAZE1 + MAZE3);
  await choose(page, "Long walks");
  await page.locator("#text").press("ControlOrMeta+z");
  await expect(page.locator("#text")).toContainText("LONG46");
  await choose(page, "DICEMAZE1");
  for (const _ of [1, 2]) await page.locator("#text").press("ControlOrMeta+z");
  await expectText(page).toBe(MAZE1);
});

test("a second tab follows the first's typing and its game, cannot undo them, and outlasts a Delete @long", async ({
  app,
  page,
  context,
}) => {
  const player = await app();
  await paste(page, MAZE1, null);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectText(other).toBe(MAZE1);
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("MY_");
  await expectText(other).toBe(`MY_${MAZE1}`);
  await other.locator("#text").press("ControlOrMeta+z");
  for (const tab of [other, page]) await tab.click("#tab-play");
  await player.locator(".board").press("ArrowDown");
  await expect(caption(other)).toContainText("Roll 1.");
  await expectText(other).toBe(`MY_${MAZE1}`);
  await act(page, "Delete");
  await expectOwnTitles(other, []);
  await expect(menu(other)).toHaveText("MY_DICEMAZE1");
});

test("the arrow keys move through the menu, and open nothing", async ({ app, page }) => {
  await app();
  await menu(page).press("Enter");
  await expect(button(page, "Long walks")).toBeVisible();
  for (const _ of ["New", "Open a file", "The sample", "Long walks"]) await page.keyboard.press("ArrowDown");
  await expect(button(page, "Long walks")).toBeFocused();
  await expectText(page).toBe(STATEMENT);
  await page.keyboard.press("Enter");
  await expect(page.locator("#text")).toContainText("LONG46");
});

test("a game outlasts another maze and a reload, and the tab stays where it was put @long", async ({ app, page }) => {
  const player = await app();
  await page.locator("#tab-play").press("Enter");
  for (const key of ["ArrowLeft", "ArrowLeft", "z"]) await page.locator("#tab-play").press(key);
  await chips(page).first().click();
  await expect(caption(player)).toContainText("Your turn.");
  await page.click("#tab-watch");
  await page.reload();
  await chips(page).nth(1).click();
  await expectProperty(player, "length").toBe(22);
  await page.click("#tab-play");
  await expect(caption(player)).toContainText("Roll 1. The die is on (2,5)");
  await expectProperty(player, "length").toBe(2);
});

test("a paragraph that one key has replaced is an earlier version, after a reload too @long", async ({ app, page }) => {
  await app();
  const paragraph = "A long paragraph that stands on a single line of the post.";
  await drop(page, "post.md", `# Mine\n\n${paragraph}\n`);
  await page.locator(".cm-line", { hasText: "A long" }).click({ clickCount: 3 });
  await page.keyboard.press("x");
  await page.reload();
  await expect(page.locator(".post")).toHaveText(/^Mine\s*x\s*$/);
  await act(page, "Earlier versions");
  await expect(page.locator(".versions")).toContainText(paragraph);
});

/** Whether leaving the page would ask first. */
const promptsToStay = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("with a full storage an unsaved text says so, deleted or not, until it is saved again @long", async ({
  app,
  page,
}) => {
  await app();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await paste(page, readCase("several.in"), null);
  await act(page, "Delete");
  await expect(page.locator(".side")).toContainText("will not survive a reload");
  expect(await promptsToStay(page)).toBe(true);
  await page.evaluate(() => Object.assign(window, { isFull: false }) && 0);
  await button(page, "Save again").click();
  await expect.poll(() => promptsToStay(page)).toBe(false);
  await page.reload();
  await choose(page, "Put back TIE");
  await expectText(page).toBe(readCase("several.in"));
});

test("clearing the site's storage is said at once, and a blocked storage still lets the page work @long", async ({
  app,
  page,
  site,
}) => {
  await app();
  await paste(page, MAZE1, null);
  await expectOwnTitles(page, ["DICEMAZE1"]);
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "all" });
  await expect(page.locator(".side")).toContainText("will not survive a reload");
  expect(await promptsToStay(page)).toBe(true);
  await button(page, "Save again").click();
  await expect.poll(() => promptsToStay(page)).toBe(false);

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.reload();
  await expectText(page).toBe(STATEMENT);
  await paste(page, MAZE3, null);
  await expectText(page).toBe(MAZE3);
  await expect(toast(page)).toContainText("will not survive a reload");
});

test("deleted documents are erased only when the visitor confirms it @long", async ({ app, page }) => {
  await app();
  await paste(page, MAZE1, null);
  await act(page, "Delete");
  for (const [answer, count] of [
    ["dismiss", 1],
    ["accept", 0],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await choose(page, "Erase");
    await menu(page).click();
    await expect(page.getByRole("button", { name: /^Put back/ })).toHaveCount(count);
    await page.keyboard.press("Escape");
  }
});

test("a text without a maze gets one message and no document, and a maze after END its own name", async ({
  app,
  page,
}) => {
  await app();
  await paste(page, "milk\neggs", null);
  await expect(page.getByRole("alert").filter({ hasText: "no maze", visible: true })).toHaveCount(1);
  await expectOwnTitles(page, []);
  await paste(page, `${MAZE1}END`, null);
  await page.locator("#text").press("ControlOrMeta+End");
  await paste(page, HOP, null);
  await expect(chips(page)).toHaveText([/^DICEMAZE1/, /^HOP/]);
});
