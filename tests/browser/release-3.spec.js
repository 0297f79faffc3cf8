// What the third release let people write into posts and store. These tests stay for good.

import { MAZE1, MAZE3, readCase } from "../support.js";
import { choose, expect, expectText, returnTo, test, valuesOf } from "./fixtures.js";

/** Storage and history as that release left them, after a visit that used posts, a game, an output and Delete. */
const LEFT = JSON.parse(readCase("stored-by-4682f20.json"));

test("posts, deleted documents, an output and a game open whole", async ({ page, site }) => {
  await returnTo(page, site, LEFT);
  await expectText(page).toBe(LEFT.local["text:mybc6wcfkzss_post"]);
  await choose(page, "Put back 旧文章");
  await expectText(page).toBe(LEFT.local["text:mybc6vxnnpy4_post"]);
  await choose(page, "Put back DICEMAZE3");
  await expectText(page).toBe(MAZE3);
  await page.click("#tab-check");
  await choose(page, "迷宫");
  await expectText(page).toBe(LEFT.local["text:mybc6uujuh2r"]);
  await expectText(page, "#answer").toBe("DICEMAZE2\n  No Solution Possible\n");
  await page.click("#tab-play");
  const game = { mode: "play", step: 2, length: 2 };
  await expect.poll(() => valuesOf(page.locator(".viewer dice-maze"), game)).toEqual(game);
});

test("`code` and its markers, `reverse`, `visits` and `visited: none` keep their meaning", async ({ page, post }) => {
  const markers = ["start", "illegal", "seen", "taken", "home", "back", "none", "wrong"];
  const code = markers.map((marker) => `  ${marker}(); // @${marker}\n`).join("");
  await post(`<pre class="language-dice-maze">mode: search\nvisited: none\nstep: 3\ncode: |\n${code}${MAZE1}</pre>
    <dice-maze reverse show="visits" highlight="(2,2)">${MAZE1}</dice-maze>`);
  const [search, back] = [page.locator("dice-maze").first(), page.locator("dice-maze").last()];
  await expect(search.locator("code")).toHaveText(markers.map((marker) => new RegExp(`^${marker}\\(\\);\\s*✗?$`)));
  await expect(search.locator("[aria-current=step]")).toHaveText("illegal();");
  await expect(search.locator(".wrong")).toContainText("wrong();");
  expect(await valuesOf(search, { visited: 0 })).toEqual({ visited: "none" });
  expect(await valuesOf(back, { reverse: 0, length: 0 })).toEqual({ reverse: true, length: 8 });
  await expect(back.locator(".visits")).toContainText("(2,2)");
});
