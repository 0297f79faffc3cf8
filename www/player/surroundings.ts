// What a player takes from the page around it.

import { type Language, languageOf } from "../locales";
import { h } from "./dom";

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

/** An element and all that holds it, across shadow roots. */
function lineage(element: Element | null | undefined): Element[] {
  return element
    ? [element, ...lineage(element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host)]
    : [];
}

export function languageAround(element: Element): Language {
  return languageOf(
    lineage(element)
      .find((holder) => holder.hasAttribute("lang"))
      ?.getAttribute("lang"),
  );
}

let swatch: CanvasRenderingContext2D | null | undefined;

/** A canvas reads every notation that CSS has. */
function measure(colour: string): { isDark: boolean; isOpaque: boolean } {
  swatch ??= h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });
  if (swatch) swatch.fillStyle = colour;
  swatch?.clearRect(0, 0, 1, 1);
  swatch?.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch?.getImageData(0, 0, 1, 1).data ?? [];
  return { isDark: 0.3 * red + 0.6 * green + 0.1 * blue < 128, isOpaque: alpha > 127 };
}

/** By the nearest background, or, where the page sets none, by the colour of its text. */
export function isDarkAround(element: Element): boolean {
  if (!element.isConnected) return false;
  const backgrounds = lineage(element).map((holder) => measure(getComputedStyle(holder).backgroundColor));
  return backgrounds.find(({ isOpaque }) => isOpaque)?.isDark ?? !measure(getComputedStyle(element).color).isDark;
}

/** Calls `changed` whenever the page's language or theme may have, until the result is called. */
export function watchSurroundings(changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  for (const root of [document.documentElement, document.body]) {
    if (root) observer.observe(root, { attributes: true });
  }
  scheme.addEventListener("change", changed);
  return () => {
    observer.disconnect();
    scheme.removeEventListener("change", changed);
  };
}
