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
      await page.locator("#text").waitFor();
      await read(page.locator(".viewer dice-maze"), "length");
      return page.locator(".viewer dice-maze");
    });
  },
});

/** A property of a player, once it is ready. */
export const read = async (player, name) => (await valuesOf(player, { [name]: true }))[name];

export const expectProperty = (player, name) => expect.poll(() => read(player, name));

export const set = (player, properties) =>
  player.evaluate(async (element, values) => {
    await customElements.whenDefined("dice-maze");
    await Object.assign(element, values).ready;
  }, properties);

export const caption = (player) => player.locator(".caption > p");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Pastes over all that is in a box, or with `null` wherever the focus is. */
export async function paste(page, text, box = "#text") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  if (box) await page.locator(box).press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** A box draws only the lines near its window, so this suits short texts. */
export const expectText = (page, box = "#text") =>
  expect.poll(async () => (await page.locator(`${box} .cm-line`).allTextContents()).join("\n"));

export const menu = (page) => page.getByLabel("Your documents and the examples");

/** Opens the document whose entry in the menu begins with this label. The visitor's own come first. */
export async function choose(page, label) {
  await menu(page).click();
  await page
    .locator(".documents .menu fieldset button", { hasText: new RegExp(`^${label}`) })
    .first()
    .click();
}

/** Presses one of the actions in the documents' menu. */
export async function act(page, name) {
  await menu(page).click();
  await button(page.locator(".documents .actions"), name).click();
}

/** Flips one of the switches in the View menu. */
export async function switchView(page, name) {
  await page.locator(".view summary").click();
  await page.locator(".view").getByText(name).click();
}

export async function expectOwnTitles(page, titles) {
  await menu(page).click();
  await expect(page.locator(".documents legend", { hasText: "Examples" })).toBeVisible();
  await expect(page.locator(".own button")).toHaveText(titles);
  await page.keyboard.press("Escape");
}

export const chips = (page) => page.locator(".chips button:visible");

/** As the file chooser of the documents, or with `within` that of another part of the page. */
export const openFile = (page, file, within = ".side") =>
  page.locator(`${within} input[type=file]`).setInputFiles(file);

/** Chooses an entry of one of the page's menus. */
export async function pick(scope, menu, entry) {
  await scope.locator(`.menu > summary:is(:has-text("${menu}"), [title="${menu}"])`).click();
  await scope.locator(".menu[open]").getByRole("button", { name: entry }).click();
}

export async function drop(page, name, content, target = "h1") {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent(target, "drop", { dataTransfer });
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 300_000 }), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** How many frames the page asks for in the next third of a second. */
export const framesAsked = (page) =>
  page.evaluate(async () => {
    const before = window.frames_;
    await new Promise((resolve) => setTimeout(resolve, 350));
    return window.frames_ - before;
  });

/** The middle of a square, in the board's own coordinates, found from where a highlight is painted. */
export const centreOf = (player, square) =>
  player.evaluate(async (element, square) => {
    const pixels = async (highlight) => {
      element.highlight = highlight;
      await element.ready;
      const canvas = element.shadowRoot.querySelector(".board canvas");
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    };
    await element.ready;
    const ringed = await pixels(`(${square})`);
    const plain = await pixels(null);
    const [one, other, changed] = [ringed.data, plain.data, []];
    for (let at = 1; at < one.length; at += 4) if (one[at] !== other[at]) changed.push(at);
    const mean = (part) => changed.reduce((sum, at) => sum + part(at >> 2), 0) / changed.length / devicePixelRatio;
    return { x: mean((at) => at % ringed.width), y: mean((at) => Math.floor(at / ringed.width)) };
  }, square);

/** The properties of a player that `like` has keys for, once it is ready. */
export const valuesOf = (player, like) =>
  player.evaluate(async (element, names) => {
    await customElements.whenDefined("dice-maze");
    await element.ready;
    return Object.fromEntries(names.map((name) => [name, element[name]]));
  }, Object.keys(like));

/** Runs in the browser. It creates the database with these stores and records. A picture is given in base64. */
function restoreDatabase({ version, stores }) {
  const opening = indexedDB.open("dice-maze", version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [index, keys] of Object.entries(indexes)) store.createIndex(index, keys);
      for (const { key, value } of records) {
        const { base64, name, type } = value.picture ?? {};
        if (base64)
          value.picture = new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type });
        store.put(value, keyPath ? undefined : key);
      }
    }
  };
  return new Promise((resolve) => opening.addEventListener("success", () => resolve(opening.result.close())));
}

/** Leaves storage and history as an earlier release did, and then opens the page. */
export async function returnTo(page, site, left) {
  site.pages.set("/before.html", { body: "<!doctype html>" });
  await page.goto(`${site.origin}/before.html`);
  if (left.database) await page.evaluate(restoreDatabase, left.database);
  await page.evaluate(({ local = {}, session = {}, state = null, fragment = "" }) => {
    for (const [key, value] of Object.entries(local)) localStorage.setItem(`dice-maze:${key}`, value);
    for (const [key, value] of Object.entries(session)) sessionStorage.setItem(`dice-maze:${key}`, value);
    history.replaceState(state, "", `index.html${fragment}`);
  }, left);
  await page.reload();
}
