// A post as it is published: the body of one HTML file, rich text, Markdown for a blog, or a zip.

import { zipSync } from "fflate";
import { h } from "../../../common/dom";
import type { Image } from "../../../pictures/image";
import type { LinkedPicture } from "../../../pictures/linked";
import { linkedPicture } from "../../../pictures/linked";
import { svgDataUrl } from "../../../pictures/svg";
import { fileName } from "../../../share/snippets";
import { asSaved } from "../../../store/text";
import { hardenCode } from "../post/code";
import { figureProblems, spoilsPicture } from "../post/problems";
import type { Post, PostFigure } from "../post/read";
import { type RenderOptions, render } from "../post/render";
import { withPictures } from "../post/rewrite";
import { fileNameIn } from "../post/urls";
import type { Publication } from "./publication";
import { withFileNames } from "./publication";

/** In pixels: the displayed width of a figure's picture. The image itself is wider. */
const PICTURE_WIDTH = 480;
/** Entries that are marked as made on MS-DOS get their Chinese names garbled by Debian's unzip. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

/** The picture of each figure that has one, by the text of its fence. */
export type FigureImages = ReadonlyMap<string, Image>;
type Own = Pick<RenderOptions, "pictures" | "placeholder">;

/** The result belongs to an inert document, so its pictures do not load. */
function renderAll(
  post: Post,
  options: Omit<RenderOptions, "figure">,
  standFor: (figure: PostFigure) => Node,
): HTMLElement {
  const { body } = document.implementation.createHTMLDocument();
  const figures = new Map(post.figures.map((figure) => [figure.key, figure]));
  const figure = (key: string): Node => standFor(figures.get(key) as PostFigure);
  for (const block of post.blocks) body.append(render(block, { ...options, figure }));
  for (const element of body.querySelectorAll("[data-leaf]")) element.removeAttribute("data-leaf");
  return body;
}

/** Undefined for a fence whose picture could lose words or mazes. */
export function linkedPictureOf(figure: PostFigure, language: string): LinkedPicture | undefined {
  return figureProblems(figure).some(spoilsPicture) ? undefined : linkedPicture(figure.text, language);
}

/** With leading zeros, so that the files sort in the post's order. */
export function figureFileName(
  title: string,
  { figures }: Post,
  figure: PostFigure,
  extension: string,
  isTaken: (name: string) => boolean,
): string {
  const number = String(figures.indexOf(figure) + 1).padStart(String(figures.length).length, "0");
  let name = fileName(title, `-${number}.${extension}`);
  while (isTaken(name)) name = `x${name}`;
  return name;
}

/** The figures are linked pictures, or fences where they have a fault. A picture on another site is a link. */
export function fileBodyOf(post: Post, options: Own & Pick<RenderOptions, "typeset">, language: string): HTMLElement {
  const remote = (href: string, label: string): Node => h("a", { className: "placeholder", href }, label);
  return renderAll(post, { ...options, remote }, (figure) => {
    const picture = linkedPictureOf(figure, language);
    if (!picture) return h("pre", { className: "language-dice-maze" }, figure.text);
    const image = h("img", { src: svgDataUrl(picture.svg), alt: picture.description });
    return h("p", { className: "figure" }, h("a", { href: picture.href }, image));
  });
}

/** Editors drop MathML, so a formula stays as its source. */
export function richTextOf(post: Post, own: Own, images: FigureImages): string {
  const body = renderAll(post, own, ({ text }) => {
    const image = images.get(text);
    if (!image) return h("pre", {}, text);
    return h("p", {}, h("img", { src: image.dataUrl, alt: image.description, width: PICTURE_WIDTH }));
  });
  for (const image of body.querySelectorAll("img")) image.style.maxWidth = "100%";
  body.querySelectorAll("pre").forEach(hardenCode);
  for (const link of body.querySelectorAll(".footnote-backref")) link.remove();
  // A browser resolves a relative link against our page as it copies, so only the link's words stay.
  for (const link of body.querySelectorAll("a"))
    if (!/^(https?|mailto):/i.test(link.getAttribute("href") ?? "")) link.replaceWith(...link.childNodes);
  return body.innerHTML;
}

export async function zipOf(files: ReadonlyMap<string, Blob>): Promise<Blob> {
  // Other files are pictures, which are compressed already.
  const levelOf = (name: string): number => (/\.(svg|md|js)$/.test(name) ? 6 : 0);
  const entries = [...files].map(async ([name, blob]) => [
    name,
    [new Uint8Array(await blob.arrayBuffer()), { level: levelOf(name) }],
  ]);
  const zip = zipSync(Object.fromEntries(await Promise.all(entries)), UNIX_FILE);
  return new Blob([zip], { type: "application/zip" });
}

/** The Markdown with pictures for its figures, and all those files. `saved` is the post's text with its own line ends. */
export function filesOf(
  { shown: post, title = "post", pictures }: Publication,
  saved: string,
  images: FigureImages,
): Map<string, Blob> {
  const files = new Map(pictures);
  const named = withFileNames(post, (url) => files.has(fileNameIn(url)));
  const links = named.figures.flatMap((figure) => {
    const image = figure.isClosed && images.get(figure.text);
    if (!image) return [];
    const file = figureFileName(title, named, figure, image.format, (name) => files.has(name));
    files.set(file, image.blob);
    return { figure, file, description: image.description };
  });
  return files.set(fileName(title, ".md"), new Blob([asSaved(withPictures(named, links), saved)]));
}
