// What the fourth release let people write into posts and store. These tests stay for good.

import { MAZE3, readCase } from "../support.js";
import { button, caption, chips, choose, downloaded, expect, expectText, returnTo, test } from "./fixtures.js";

/** Storage and history as that release left them, after a visit with a post's file, a figure, an output, a game and Delete. */
const LEFT = JSON.parse(readCase("stored-by-927bdcd.json"));
const left = (pattern) => Object.entries(LEFT.local).find(([key]) => pattern.test(key))[1];

test("a figure's options, an output, a game, a deleted document and a post with its name and language open whole", async ({
  page,
  site,
}) => {
  await returnTo(page, site, LEFT);
  const player = page.locator(".viewer dice-maze");
  await page.click("#tab-play");
  await expect(caption(player)).toContainText("Roll 1. The die is on (1,1)");
  await page.click("#tab-watch");
  await chips(page).nth(1).click();
  await expect(caption(player)).toHaveText("Mine");
  await page.click("#tab-check");
  await expectText(page, "#answer").toBe(left(/^answer/));
  await choose(page, "Put back DICEMAZE3");
  await expectText(page).toBe(MAZE3);
  await choose(page, "骰子.md");
  await expect(page.locator(".post dice-maze caption")).toContainText("正面");
  const { name, bytes } = await downloaded(page, button(page, "Save"));
  expect([name, String(bytes)]).toEqual(["骰子.md", left(/^text.*_post/)]);
});
