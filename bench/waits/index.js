// How long users wait for each feature, through each interface, on a small and on a large input.

import { serve } from "../../tests/support.js";
import { inChromium } from "../frames.js";
import { median } from "../timing.js";
import { ELEMENT_WAITS } from "./element.js";
import { BINARY } from "./inputs.js";
import { gifBytes, PAGE_WAITS } from "./page.js";
import { API_WAITS, COMMAND_WAITS } from "./programs.js";

const TRIES = 3;
const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** The median of each measure. They take turns. */
async function medians(measures, tries = TRIES) {
  const times = measures.map(() => []);
  for (let round = 0; round < tries; round++)
    for (const [place, measure] of measures.entries()) times[place].push(await measure());
  return times.map(median);
}

/** Does the work in a new tab with this address, once the page has started. */
async function inTab(browser, url, work) {
  const context = await browser.newContext(LAPTOP);
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "networkidle" });
  const result = await work(page);
  await context.close();
  return result;
}

function asTime(time) {
  if (time < 0.1) return "< 0.1 ms";
  return time < 1000 ? `${time.toFixed(time < 10 ? 1 : 0)} ms` : `${(time / 1000).toFixed(1)} s`;
}

/** The rows of a table: the interface, the feature, and each input with its wait. */
export const waits = () =>
  inChromium(async (browser, { origin, pages }) => {
    pages.set("/post.html", { body: '<!doctype html><script src="dice-maze.js"></script><body style="width:760px">' });
    const interfaces = [
      ["Page", PAGE_WAITS, (wait) => inTab(browser, origin, wait)],
      ["Element", ELEMENT_WAITS, (wait) => inTab(browser, `${origin}/post.html`, wait)],
      ["API", API_WAITS, (wait) => wait()],
      ["Command", COMMAND_WAITS, (wait) => wait()],
    ];
    const rows = [];
    for (const [name, features, measure] of interfaces) {
      for (const [feature, ...inputs] of features) {
        const times = await medians(inputs.map((input) => () => measure(input[1])));
        rows.push([name, feature, ...inputs.flatMap(([input], place) => [input, asTime(times[place])])]);
      }
    }
    return rows;
  });

const waitOf = (features, feature, size) => features.find(([name]) => name === feature)[size === "small" ? 1 : 2][1];

/** The waits that have a bar, against the release that is built in `folder`. */
export const waitsAgainst = (folder, release) =>
  inChromium(async (browser, site) => {
    const oldSite = await serve(`${folder}/dist`);
    const onPages = (wait, sites = [site, oldSite]) =>
      sites.map(
        ({ origin }) =>
          () =>
            inTab(browser, origin, wait),
      );
    const faster = ([now, before]) => `${(before / now).toFixed(1)}× (${asTime(now)} against ${asTime(before)})`;

    const gif = waitOf(PAGE_WAITS, "GIF", "small");
    const sizes = await medians(
      onPages((page) => gif(page).then(() => gifBytes(page))),
      1,
    );
    const kilobytes = sizes.map((bytes) => `${(bytes / 1000).toFixed(0)} kB`).join(" against ");
    const gifs = await medians(onPages(gif));
    const tutorials = await medians(onPages(waitOf(PAGE_WAITS, "Publish as pictures", "large")));
    const [short, long] = await medians(
      ["small", "large"].flatMap((size) => onPages(waitOf(PAGE_WAITS, "Its longest task", size), [site])),
    );
    oldSite.close();
    const twoFaults = waitOf(COMMAND_WAITS, "`run`", "large");
    const runs = [BINARY, `${folder}/${BINARY}`].map(twoFaults);
    return [
      [`\`run\` on an overrun and a hang, against ${release}`, faster(runs), "5×", "10×"],
      [`The sample's GIF, against ${release}`, `${faster(gifs)}; ${kilobytes}`, "2.5×, no larger", "5×"],
      [`The tutorial as pictures, against ${release}`, faster(tutorials), "3×", "6×"],
      [
        "The longest task of opening 1 MB, against 100 kB",
        `${(long / short).toFixed(2)}× (${asTime(long)} against ${asTime(short)})`,
        "2×",
        "100 ms",
      ],
    ];
  });
