// A figure as one SVG file. A moving one stores each look of each layer once, side by side like a strip of film,
// and a CSS animation shifts each strip to the look of the present frame.

import { clamp } from "../../common/numbers";
import { SANS } from "../../player/draw/pen";
import type { Frame } from "../frames";
import { Layout, WIDTH } from "../layout";
import { MOST_FRAMES, type Plan } from "../plan";
import { escapeXml, tag } from "./markup";
import { rounded } from "./path";
import { type Item, SvgPen } from "./pen";

/** In pixels. By default a page shows it as wide as lets it fit a laptop's screen, within these bounds. */
const SHOWN = { height: 660, narrowest: 380, widest: 560 };
/** In characters, before repeated elements are shared. A longer animation gets fewer frames. */
const MOST_SIZE = 3_000_000;
/** The distance between two looks on a strip. */
const PITCH = 500;
/** An element this long, or longer, is worth a `<use>` when it is repeated. */
const LEAST_SHARED = 70;

/** One layer through all frames: its different looks, and the index of the one that each frame shows. */
interface Strip {
  looks: Item[][];
  indexByKey: Map<string, number>;
  shown: number[];
}

/** Returns undefined if they grow too large. */
function record(pen: SvgPen, layout: Layout, frames: Frame[]): Strip[] | undefined {
  const strips: Strip[] = [];
  let size = 0;
  for (const { time } of frames) {
    layout.draw(pen, time);
    pen.takeLayers().forEach((items, layer) => {
      strips[layer] ??= { looks: [], indexByKey: new Map(), shown: [] };
      const { looks, indexByKey, shown } = strips[layer];
      const key = items.map(({ markup, transform, clip }) => markup + transform + clip).join();
      if (!indexByKey.has(key)) {
        indexByKey.set(key, looks.push(items) - 1);
        size += key.length;
      }
      shown.push(indexByKey.get(key) ?? 0);
    });
    if (size > MOST_SIZE && frames.length > 2) return;
  }
  return strips;
}

/** Gives an id to each element that is worth sharing. */
function sharedIds(strips: Strip[]): Map<string, string> {
  const seen = new Set<string>();
  const ids = new Map<string, string>();
  for (const { markup } of strips.flatMap(({ looks }) => looks.flat())) {
    if (seen.has(markup) && markup.length >= LEAST_SHARED && !ids.has(markup))
      ids.set(markup, `u${ids.size.toString(36)}`);
    seen.add(markup);
  }
  return ids;
}

/** Wraps each run of items that have the same value of `key` in one group. */
function grouped(items: Item[], key: "clip" | "transform", inner: (run: Item[]) => string): string {
  let markup = "";
  for (let from = 0, to = 0; from < items.length; from = to) {
    const value = items[from]?.[key];
    while (to < items.length && items[to]?.[key] === value) to++;
    const content = inner(items.slice(from, to));
    markup += value
      ? tag("g", key === "clip" ? { "clip-path": `url(#${value})` } : { transform: value }, content)
      : content;
  }
  return markup;
}

function keyframes(name: string, { shown }: Strip, frames: Frame[], duration: number): string {
  let elapsed = 0;
  const rules = frames.map(({ delay }, place) => {
    const rule = `${rounded((100 * elapsed) / duration, 3)}%{transform:translate(${-PITCH * (shown[place] ?? 0)}px)}`;
    elapsed += delay;
    return shown[place] === shown[place - 1] ? "" : rule;
  });
  return `#${name}{animation:${name} ${duration}ms step-end infinite}@keyframes ${name}{${rules.join("")}}`;
}

function contentOf(pen: SvgPen, strips: Strip[], frames: Frame[]): string {
  const ids = sharedIds(strips);
  const element = ({ markup }: Item): string =>
    ids.has(markup) ? tag("use", { href: `#${ids.get(markup)}` }) : markup;
  const lookOf = (items: Item[]): string =>
    grouped(items, "clip", (run) => grouped(run, "transform", (own) => own.map(element).join("")));
  const layers = strips.map(({ looks }, layer) => {
    if (looks.length === 1) return lookOf(looks[0] ?? []);
    const placed = looks.map((items, place) => tag("g", { transform: `translate(${PITCH * place})` }, lookOf(items)));
    return tag("g", { id: `s${layer}` }, placed.join(""));
  });
  const duration = frames.reduce((sum, { delay }) => sum + delay, 0);
  const animations = strips
    .map((strip, layer) => (strip.looks.length > 1 ? keyframes(`s${layer}`, strip, frames, duration) : ""))
    .join("");
  const shared = [...ids].map(([markup, id]) => markup.replace(" ", ` id="${id}" `));
  return [
    animations && tag("style", {}, `@media(prefers-reduced-motion:no-preference){${animations}}`),
    tag("defs", {}, [...pen.definitions.values(), ...shared].join("")),
    ...layers,
  ].join("");
}

export function makeSvg(plan: Plan): string {
  for (let budget = MOST_FRAMES; ; budget = Math.max(2, budget >> 1)) {
    const pen = new SvgPen(plan.look);
    const layout = new Layout(plan);
    const frames = plan.frames(budget);
    const strips = record(pen, layout, frames);
    if (!strips) continue;
    const { height } = layout;
    const width = Math.round(clamp((SHOWN.height * WIDTH) / height, SHOWN.narrowest, SHOWN.widest));
    const defaults = {
      fill: "none",
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
      "font-family": SANS,
      "text-anchor": "middle",
      // Without this, a browser lays out all text again for each size at which it shows the picture.
      "text-rendering": "geometricPrecision",
    };
    // The inner element cuts off the other looks, even in a box of another shape.
    const picture = tag("svg", { width: WIDTH, height, ...defaults }, contentOf(pen, strips, frames));
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height: Math.round((height * width) / WIDTH),
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: "img",
      lang: plan.look.words.tag,
    };
    return tag("svg", root, tag("title", {}, escapeXml(plan.description)) + picture);
  }
}

/** Not in base64, which would hide the repetitions from gzip. */
export function svgDataUrl(svg: string): string {
  return `data:image/svg+xml,${svg.replace(/[%#\n\t]/g, encodeURIComponent)}`;
}
