import AxeBuilder from "@axe-core/playwright";
import { MAZE2, readCase } from "../support.js";
import { expect, read, test } from "./fixtures.js";

async function audit(page, what) {
  // The default mode opens a further page for each audit, which only frames from other origins need.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
    what,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${what} fits`).toBe(true);
}

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["en", "dark", 320],
  ["zh", "light", 320],
  ["zh", "dark", 1280],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    test("every tab and dialog passes axe, and nothing scrolls sideways @long", async ({ app, page }) => {
      const player = await app();
      for (const tab of ["play", "search", "check", "create", "write", "watch"]) {
        await page.click(`#tab-${tab}`);
        if (tab === "check") {
          await page.fill("#answer", readCase("statement.out").replace(",\n  ", ","));
          await page.locator(".verdict").waitFor();
        }
        await read(tab === "write" ? page.locator(".post dice-maze") : player, "length");
        await audit(page, tab);
        if (tab === "check") {
          await page.fill("#answer", readCase("traces/right.answer").replace("(4,1)", "(4,3)"));
          await page.locator(".read-as summary").click();
          await audit(page, "debug lines");
        }
        if (tab === "play" && width < 720) {
          await player.locator(".more").click();
          await audit(page, "more");
        }
        if (tab !== "write") continue;
        await page.locator(".bar .primary").click();
        await page.locator("dialog [aria-expanded]").click();
        await audit(page, "publish");
        await page.keyboard.press("Escape");
      }
      await page.click("#tab-watch");
      for (const name of ["rules", "share"]) {
        await page.click(`#${name}`);
        await read(page.locator("dialog dice-maze").last(), "length");
        await audit(page, name);
        for (const tab of await page.locator("dialog [role=tab]").all()) {
          await tab.click();
          await audit(page, await tab.textContent());
        }
        await page.keyboard.press("Escape");
      }
      await page.locator(".documents summary").click();
      await audit(page, "documents");
      await page.keyboard.press("Escape");
      await page.fill("#text", "1 2 3");
      await audit(page, "bad text");
    });

    test("the tutorial and the frame pass axe @long", async ({ page, site }) => {
      for (const path of [`tutorial.${locale}.html`, `embed.html#maze=${encodeURIComponent(MAZE2)}END`]) {
        await page.goto(`${site.origin}/${path}`);
        await read(page.locator("dice-maze").last(), "length");
        await audit(page, path);
      }
    });
  });
}
