// Renders a post for the preview, the HTML file and the clipboard, which differ only in their `RenderOptions`.

import purifier from "dompurify";
import { h } from "../../../common/dom";
import { PROSE_LINK } from "../../../figure/link";
import { ATTRIBUTES, CLASSES, STYLES, TAGS } from "./allowed";
import { colourCode } from "./code";
import { isLocal } from "./local-paths";
import { FIGURE, FORMULA, idOf } from "./parser";
import type { Block } from "./read";
import { decoded, fileNameIn, kindOf } from "./urls";

/** MathML, or nothing for a formula that cannot be read. */
export type Typeset = (tex: string, isDisplay: boolean) => string | undefined;

export interface RenderOptions {
  /** Returns the node for the figure with this key. */
  figure(key: string): Node;
  /** Without it, formulas stay as their source. */
  typeset?: Typeset | undefined;
  /** The data URL of each of the author's pictures, by its file name. */
  pictures: ReadonlyMap<string, string>;
  /** The text shown in place of a missing picture. */
  placeholder(alt: string, name: string): string;
  /** Whether each `<details>` is open. */
  unfolds?: boolean;
  /** Returns the node for a picture on another site. By default the picture itself is shown. */
  remote?: ((url: string, label: string) => Node) | undefined;
}

/** Keeps a post's ids apart from the page's. */
export const ID_PREFIX = "post-";
/** The class of an element that the author has coloured, for a light page. */
export const OWN_COLOURS = "own-colours";

function keepPlainLooks(element: HTMLElement): void {
  const { style, classList } = element;
  const kept = STYLES.filter((name) => style.getPropertyValue(name)).map(
    (name) => `${name}:${style.getPropertyValue(name)}`,
  );
  const classes = [...classList].filter((name) => CLASSES.test(name));
  for (const name of ["style", "class"]) element.removeAttribute(name);
  if (kept.length) element.setAttribute("style", kept.join(";"));
  if (classes.length) element.className = classes.join(" ");
}

function pointLink(link: Element): void {
  const href = link.getAttribute("href") ?? "";
  if (href.startsWith(PROSE_LINK)) return;
  if (isLocal(href)) link.removeAttribute("href");
  else if (href.startsWith("#")) link.setAttribute("href", `#${ID_PREFIX}${idOf(decoded(href))}`);
  else Object.assign(link, { target: "_blank", rel: "noreferrer" });
}

function formulaOf(standIn: Element, { typeset }: RenderOptions): Node {
  const tex = standIn.textContent ?? "";
  const isDisplay = standIn.hasAttribute("data-display");
  const mark = isDisplay ? "$$" : "$";
  // Temml escapes all text, and unless it is told to trust the source, it makes no link and loads nothing.
  const innerHTML = typeset?.(tex, isDisplay);
  if (!innerHTML) return h("span", {}, mark + tex + mark);
  return h("span", { className: isDisplay ? "formula" : "", innerHTML });
}

function placePicture(image: HTMLImageElement, { pictures, placeholder, remote }: RenderOptions): void {
  const url = image.getAttribute("src") ?? "";
  const kind = kindOf(url);
  const name = fileNameIn(url);
  const label = placeholder(image.alt, name);
  const own = kind === "file" && pictures.get(name);
  if (own) image.src = own;
  else if (kind === "file") image.replaceWith(h("span", { className: "placeholder" }, label));
  else if (kind === "remote" && remote) image.replaceWith(remote(url, label));
  else image.setAttribute("referrerpolicy", "no-referrer");
}

/** DOMPurify builds it in a document that loads nothing, and no picture's URL is left unchecked when it comes out. */
export function render({ html }: Block, options: RenderOptions): DocumentFragment {
  const block = purifier.sanitize(html, {
    ALLOWED_TAGS: [...TAGS, FIGURE, FORMULA],
    ALLOWED_ATTR: [...ATTRIBUTES, "data-key", "data-display", "data-leaf"],
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    // A local path must get as far as `placePicture`, and ids get their prefix below.
    ADD_URI_SAFE_ATTR: ["src"],
    SANITIZE_DOM: false,
    RETURN_DOM_FRAGMENT: true,
  }) as DocumentFragment;
  const all = <Found extends Element>(selector: string): Found[] => [...block.querySelectorAll<Found>(selector)];
  for (const element of all<HTMLElement>("[hidden], [style]")) {
    const { display, visibility } = element.style;
    if (element.hasAttribute("hidden") || display === "none" || visibility === "hidden") element.remove();
  }
  for (const element of all("[id], [name]")) {
    element.id = ID_PREFIX + idOf(element.id || (element.getAttribute("name") ?? ""));
    element.removeAttribute("name");
  }
  for (const element of all("[src]:not(img)")) element.removeAttribute("src");
  all<HTMLElement>("[style], [class]").forEach(keepPlainLooks);
  for (const element of all('[style*="color"], [color]')) element.classList.add(OWN_COLOURS);
  all("a[href]").forEach(pointLink);
  all("pre > code").forEach(colourCode);
  for (const details of all<HTMLDetailsElement>("details")) details.open ||= Boolean(options.unfolds);
  // The keyboard must be able to scroll them.
  for (const element of all<HTMLElement>("pre, table")) element.tabIndex = 0;
  for (const image of all<HTMLImageElement>("img")) placePicture(image, options);
  for (const standIn of all(FORMULA)) standIn.replaceWith(formulaOf(standIn, options));
  for (const standIn of all<HTMLElement>(FIGURE)) standIn.replaceWith(options.figure(standIn.dataset.key ?? ""));
  return block;
}
