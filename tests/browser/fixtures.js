import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../support.js";

export { expect };

export const SCRIPT = '<script src="/dice-maze.js" defer></script>';

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Any uncaught error fails the test. Frames are counted in `window.frames_`. */
  page: async ({ page }, use) => {
    const errors = [];
    await page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.frames_ = 0;
      window.requestAnimationFrame = (callback) => {
        window.frames_++;
        return request(callback);
      };
    });
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a blog post with this body, and gives its first player. */
  post: async ({ page, site }, use) => {
    let count = 0;
    await use(async (body, { head = SCRIPT, headers } = {}) => {
      const path = `/post-${count++}.html`;
      site.pages.set(path, {
        body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${head}<body>${body}`,
        headers,
      });
      await page.goto(site.origin + path);
      return page.locator("dice-maze").first();
    });
  },

  /** Opens the page with these link options, and gives its player. */
  app: async ({ page, site }, use) => {
    await use(async (link) => {
      await page.goto(`${site.origin}/index.html${link ? `#${new URLSearchParams(link)}` : ""}`);
      await read(page.locator("dice-maze"), "length");
      return page.locator("dice-maze");
    });
  },
});

/** A property of a player, once it is ready. */
export const read = (player, name) => player.evaluate((element, name) => element.ready.then(() => element[name]), name);

export const expectProperty = (player, name) => expect.poll(() => read(player, name));

export const set = (player, properties) =>
  player.evaluate((element, values) => Object.assign(element, values).ready, properties);

export const caption = (player) => player.locator(".caption > p");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export async function paste(page, text, box = "#text") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus(box);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 110_000 }), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** How many frames the page asks for in the next third of a second. */
export const framesAsked = (page) =>
  page.evaluate(async () => {
    const before = window.frames_;
    await new Promise((resolve) => setTimeout(resolve, 350));
    return window.frames_ - before;
  });

/** The middle of a square, in the board's own coordinates, found from where the tiles were painted. */
export const centreOf = (player, [row, column], [rows, columns]) =>
  player.locator(".board canvas").evaluate(
    (canvas, { row, column, rows, columns }) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const [xs, ys] = [new Set(), new Set()];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] === 255 && data[at] > 230 && data[at + 1] > 225) {
          xs.add((at / 4) % width);
          ys.add(Math.floor(at / 4 / width));
        }
      }
      const middle = (seen, place, count) =>
        (Math.min(...seen) + ((Math.max(...seen) - Math.min(...seen)) * (place - 0.5)) / count) / devicePixelRatio;
      return { x: middle(xs, column, columns), y: middle(ys, row, rows) };
    },
    { row, column, rows, columns },
  );
