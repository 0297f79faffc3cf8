// The files for the author's own blog, laid out as its tool wants them.

import { yieldToBrowser } from "../../../common/dom";
import { escapeHtml } from "../../../common/html";
import { fileName } from "../../../share/snippets";
import { frontMatterLength } from "../../../store/front-matter";
import { asSaved } from "../../../store/text";
import { replaceSpans, sourceOf } from "../post/mask";
import type { Post } from "../post/read";
import { withLanguage, withPictures } from "../post/rewrite";
import { fileNameIn } from "../post/urls";
import type { BlogTool } from "./blog-tools";
import { figureFileName, linkedPictureOf } from "./outputs";
import { type Publication, readPost, withFileNames } from "./publication";

export interface BlogChoices {
  tool: BlogTool;
  /** If false, the figures stay fences. */
  linksPictures: boolean;
  language: string;
  /** The post's file name without its extension, and its text with its own line ends. */
  name: string;
  saved: string;
  /** The text of dice-maze.js. */
  script: string;
}

/** Moves a first heading into the front matter, and gives that its opening line. */
function withTitleInFrontMatter({ lines, leaves }: Post, { title, isTitleInFrontMatter }: Publication): string {
  const length = frontMatterLength(lines.join("\n"));
  const own = length ? lines.slice(0, length) : ["---", "---"];
  const [opening = "", ...rest] = /^(---|\+\+\+)/.test(own[0] ?? "") ? own : ["---", ...own];
  if (isTitleInFrontMatter || !title) return [opening, ...rest, ...lines.slice(length)].join("\n");
  const first = leaves.find(({ from }) => from >= length);
  const body = lines.slice(first?.type === "heading_open" && lines[first.from]?.[1] !== "#" ? first.to : length);
  return [opening, `title${opening.startsWith("+") ? " =" : ":"} ${JSON.stringify(title)}`, ...rest, ...body].join(
    "\n",
  );
}

/** Jekyll stops at `{{` in C++. An author who has dealt with that already has a `raw` tag. */
function withLiquidEscaped(post: Post): string {
  const { markdown, code } = sourceOf(post);
  if (/\{%-?\s*raw|^render_with_liquid/m.test(markdown)) return markdown;
  return replaceSpans(markdown, code, (text) => text.replace(/\{[{%]/g, '{{ "$&" }}'));
}

function linkTo(href: string, image: string, { decodedEscapes }: BlogTool): string {
  return decodedEscapes?.test(href) ? `<a href="${escapeHtml(href)}">${image}</a>` : `[${image}](${href})`;
}

export async function blogFiles(publication: Publication, choices: BlogChoices): Promise<Map<string, Blob>> {
  const { tool, linksPictures, language, saved, script } = choices;
  const head = publication.whole.lines.slice(0, frontMatterLength(publication.whole.lines.join("\n"))).join("\n");
  const [, dateInName, bareName = ""] = /^(?:(\d{4}-\d\d-\d\d)-)?(.*)/.exec(choices.name) ?? [];
  // Sweden writes a local date as YYYY-MM-DD.
  const date = /^date\W+(\d{4}-\d\d-\d\d)/m.exec(head)?.[1] ?? dateInName ?? new Date().toLocaleDateString("sv");
  const name = fileName(bareName === "index" ? (publication.title ?? "") : bareName, "");
  const folder = tool.pictures(name, date);

  // Posts may share a folder of pictures, and every pasted one is called image.png.
  const renamed = (own: string): string => `${name}-${own}`;
  const files = new Map([...publication.pictures].map(([own, picture]) => [folder + renamed(own), picture]));
  const post = withFileNames(publication.whole, (url) => publication.pictures.has(fileNameIn(url)), renamed);
  const links = [];
  for (const figure of linksPictures ? post.figures : []) {
    const picture = linkedPictureOf(figure, language);
    if (!picture) continue;
    const file = figureFileName(name, post, figure, "svg", (taken) => files.has(folder + taken));
    files.set(folder + file, new Blob([picture.svg]));
    links.push({ ...picture, figure, file, link: (image: string) => linkTo(picture.href, image, tool) });
    await yieldToBrowser();
  }

  let markdown = linksPictures ? withPictures(post, links, true) : withLanguage(post, language);
  if (tool.showsTitle) markdown = withTitleInFrontMatter(readPost(markdown), publication);
  if (tool.hasLiquid) markdown = withLiquidEscaped(readPost(markdown));
  files.set(tool.post(name, date), new Blob([asSaved(markdown, saved)]));
  return files.set(`${tool.script}dice-maze.js`, new Blob([script]));
}
