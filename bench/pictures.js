// Linked pictures against the last release's fences, in cold visits on a slow phone.

import { gzipSync } from "node:zlib";
import { svg } from "dice-maze/picture";
import { MAZE2 } from "../tests/support.js";
import { coldVisit, fencesOf, figuresOf, inChromium, PHONE, postsOf, withProse } from "./frames.js";

const VISITS = 7;
/** How long a visit goes on after its pictures have loaded and its players are built, in milliseconds. */
const SETTLING_TIME = 500;

/** Runs in the browser, before the page. */
function watchPictureAndTasks() {
  window.blocked = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.blocked += duration - 50;
  }).observe({ type: "longtask" });
  const look = () =>
    document.images[0]?.naturalWidth
      ? setTimeout(() => Object.assign(window, { shown: performance.now() }))
      : requestAnimationFrame(look);
  requestAnimationFrame(look);
}

function linkedPictures(count, sourceOf) {
  const linked = (fence, place) => {
    const options = [...fence.matchAll(/^(\w+): (.*)$/gm)].map(([, name, value]) => [name, value]);
    const href = `#dice-maze:${new URLSearchParams([...options, ["maze", `${MAZE2}END`]])}`;
    const source = sourceOf(svg(fence), place);
    return `<p><a href="${href}"><img alt="A figure" style="max-width:100%" src="${source}"></a></p>`;
  };
  return withProse(fencesOf(MAZE2, count).map(linked));
}

/** For each kind of post, its visits: when the picture is shown, when it is playable, and how long input is blocked. */
export const pictureVisits = (script, oldScript) =>
  inChromium(async (browser, site) => {
    const inline = (text) => `data:image/svg+xml;base64,${Buffer.from(text).toString("base64")}`;
    const asFile = (text, place) => {
      const headers = { "content-type": "image/svg+xml", "content-encoding": "gzip" };
      site.pages.set(`/${place}.svg`, { body: gzipSync(text), headers });
      return `${place}.svg`;
    };
    const posts = {
      fence: { script: oldScript, body: figuresOf(MAZE2, 1) },
      file: { script, body: linkedPictures(1, asFile) },
      inline: { script, body: linkedPictures(1, inline) },
      twentyFences: { script: oldScript, body: figuresOf(MAZE2, 20) },
      twentyFiles: { script, body: linkedPictures(20, asFile) },
    };
    const addresses = postsOf(site, Object.values(posts));
    const visits = Object.fromEntries(Object.keys(posts).map((kind) => [kind, []]));
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [place, kind] of Object.keys(posts).entries()) {
        const page = await browser.newPage(PHONE);
        await page.addInitScript(watchPictureAndTasks);
        const playable = await coldVisit(page, addresses[place]);
        await page.waitForLoadState();
        await page.evaluate(() => Promise.all([...document.querySelectorAll("dice-maze")].map(({ ready }) => ready)));
        await page.waitForTimeout(SETTLING_TIME);
        visits[kind].push({
          playable,
          ...(await page.evaluate(() => ({ shown: window.shown, blocked: window.blocked }))),
        });
        await page.close();
      }
    }
    return visits;
  });
