// The waits that a user of the page sees, for this build and for another folder of the site.

import { serve } from "../tests/support.js";
import { inChromium } from "./frames.js";

const TRIES = 3;

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The milliseconds until the sample's GIF shows in Share, and its size. The last release has no tabs there, but a menu. */
async function sampleGif(page) {
  await button(page, "Share and embed").click();
  const opener = page.getByRole("tab", { name: "Picture" }).or(page.getByText("Picture, link"));
  await opener.click();
  return page.locator("dialog").getByText("GIF", { exact: true }).evaluate(timeGif);
}

/** Runs in the browser. */
async function timeGif(choice) {
  const gif = () => document.querySelector('img[src^="data:image/gif"]');
  const start = performance.now();
  choice.click();
  while (!gif()) await new Promise((resolve) => setTimeout(resolve, 10));
  return { milliseconds: performance.now() - start, bytes: atob(gif().src.split(",")[1]).length };
}

/** For each folder, its tries. The folders take turns. */
export const gifTimes = (folders) =>
  inChromium(async (browser) => {
    const sites = await Promise.all(folders.map((folder) => serve(folder)));
    const tries = sites.map(() => []);
    for (let round = 0; round < TRIES; round++) {
      for (const [place, { origin }] of sites.entries()) {
        const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
        await page.goto(origin);
        tries[place].push(await sampleGif(page));
        await page.close();
      }
    }
    for (const site of sites) site.close();
    return tries;
  });
