// Reads and observes the host page: its language, its colours, and the player's visibility.

import { h } from "../common/dom";
import { type Language, languageOf } from "../locales";

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

/** An element and its ancestors, across shadow roots. */
function ancestors(element: Element | null | undefined): Element[] {
  return element
    ? [element, ...ancestors(element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host)]
    : [];
}

export function languageAround(element: Element): Language {
  return languageOf(
    ancestors(element)
      .find((holder) => holder.hasAttribute("lang"))
      ?.getAttribute("lang"),
  );
}

interface Shade {
  isDark: boolean;
  isOpaque: boolean;
}

const shades = new Map<string, Shade>();

/** Paints the colour on a canvas, which parses every notation that CSS has. */
function measure(colour: string): Shade {
  let shade = shades.get(colour);
  if (!shade) {
    const swatch = h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });
    if (swatch) swatch.fillStyle = colour;
    swatch?.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = swatch?.getImageData(0, 0, 1, 1).data ?? [];
    shade = { isDark: 0.3 * red + 0.6 * green + 0.1 * blue < 128, isOpaque: alpha > 127 };
    shades.set(colour, shade);
  }
  return shade;
}

/** By the nearest background, or, where the page sets none, by the colour of its text. */
export function isDarkAround(element: Element): boolean {
  if (!element.isConnected) return false;
  const backgrounds = ancestors(element).map((holder) => measure(getComputedStyle(holder).backgroundColor));
  return backgrounds.find(({ isOpaque }) => isOpaque)?.isDark ?? !measure(getComputedStyle(element).color).isDark;
}

/** With more players than this, those far from sight are drawn less sharply, since phones limit the memory of canvases. */
const MANY = 40;
let watched = 0;

/** Whether an element is on the screen, or within so many screens of it. */
function isWithin(screens: number, element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > -screens * innerHeight && top < (screens + 1) * innerHeight;
}

export const isInSight = (element: Element): boolean => isWithin(0, element);
export const isNearSight = (element: Element): boolean => isWithin(1, element);
export const isCrowded = (): boolean => watched > MANY;

export interface Watcher {
  /** The page's language or theme may have changed. */
  restyled(): void;
  resized(): void;
  printing(isPrinting: boolean): void;
  cameNear(isNear: boolean): void;
  cameInView(isInView: boolean): void;
}

/** Calls `watcher` on changes around `host`. Returns a function that stops this. */
export function watchSurroundings(host: Element, watcher: Watcher): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const mutations = new MutationObserver(watcher.restyled);
  mutations.observe(document, { subtree: true, attributeFilter: ["lang"] });
  for (const root of [document.documentElement, document.body]) {
    if (root) mutations.observe(root, { attributes: true });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", watcher.restyled, { signal });
  // A background that fades still has its old colour when the page's attribute changes.
  const faded = ({ target }: Event): unknown => (target as Node).contains(host) && watcher.restyled();
  document.addEventListener("transitionend", faded, { signal });
  addEventListener("beforeprint", () => watcher.printing(true), { signal });
  addEventListener("afterprint", () => watcher.printing(false), { signal });

  const sight = (report: (isIn: boolean) => void, rootMargin: string): IntersectionObserver =>
    new IntersectionObserver((entries) => report(entries.at(-1)?.isIntersecting ?? false), { rootMargin });
  // Deferred, because resizing an element inside a ResizeObserver's callback raises an error.
  const resizes = new ResizeObserver(() => setTimeout(watcher.resized));
  const observers = [resizes, sight(watcher.cameNear, "100%"), sight(watcher.cameInView, "0px")];
  for (const observer of observers) observer.observe(host);
  watched++;
  return () => {
    watched--;
    listeners.abort();
    for (const observer of [mutations, ...observers]) observer.disconnect();
  };
}
