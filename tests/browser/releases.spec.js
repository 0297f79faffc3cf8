// Runs the table in releases.js.

import { MAZE2 } from "../support.js";
import { caption, expect, test, valuesOf } from "./fixtures.js";
import { RELEASES } from "./releases.js";

const escaped = (text) => text.replaceAll("<", "&lt;");

async function expectEveryForm({ page, post, site }, { maze, options, gives }) {
  const spelled = (spell) => Object.entries(options).map(spell).join("");
  const fence = escaped(spelled(([name, value]) => `${name}: ${value}\n`) + maze);
  const attributes = spelled(([name, value]) => ` ${name}="${value}"`);
  site.pages.set("/maze.txt", { body: maze });
  await post(`<dice-maze${attributes}>${maze}</dice-maze>
    <dice-maze${attributes} maze="${maze}"></dice-maze>
    <dice-maze${attributes} src="maze.txt"></dice-maze>
    <pre><code class="language-dice-maze">${fence}</code></pre>
    <pre class="language-dice-maze">${fence}</pre>
    <div class="language-dice-maze"><pre>${fence}</pre></div>
    <pre><code class="dice-maze">${fence}</code></pre>`);
  const players = page.locator("dice-maze");
  const expected = { ...options, ...gives };
  await expect(players).toHaveCount(7);
  for (const player of await players.all()) {
    expect(await valuesOf(player, expected)).toEqual(expected);
    await expect(player).toBeVisible();
  }
  await page.goto(
    `${site.origin}/embed.html#${new URLSearchParams({ ...options, ...(maze && { maze: `${maze}END` }) })}`,
  );
  expect(await valuesOf(players, expected)).toEqual(expected);
  if (options.caption) await expect(caption(players)).toHaveText(options.caption);
}

for (const [place, { commit, defaults, figure, fences = {}, links = {}, tests }] of RELEASES.entries()) {
  test.describe(`release ${place + 1}, ${commit}`, () => {
    if (defaults) {
      test("a bare element has its defaults", async ({ post }) => {
        expect(await valuesOf(await post(`<dice-maze>${MAZE2}</dice-maze>`), defaults)).toEqual(defaults);
      });
    }
    if (figure) {
      test("markup, fences and the frame take its options", ({ page, post, site }) =>
        expectEveryForm({ page, post, site }, figure));
    }
    for (const [name, [text, expected]] of Object.entries(fences)) {
      test(`a fence: ${name}`, async ({ post }) => {
        expect(await valuesOf(await post(`<pre class="language-dice-maze">${text}</pre>`), expected)).toEqual(expected);
      });
    }
    for (const [name, { fragment, player, texts = {}, title }] of Object.entries(links)) {
      test(`a link: ${name}`, async ({ page, site }) => {
        await page.goto(`${site.origin}/index.html#${fragment}`);
        if (player) await expect.poll(() => valuesOf(page.locator("dice-maze"), player)).toEqual(player);
        for (const [selector, text] of Object.entries(texts)) await expect(page.locator(selector)).toContainText(text);
        if (title) await expect(page).toHaveTitle(title);
      });
    }
    for (const [name, body] of Object.entries(tests)) test(name, body);
  });
}
