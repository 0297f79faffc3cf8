// Changes to a post's text. Each leaves every other character as it is.

import type { Span } from "../../../common/numbers";
import { readFence } from "../../../figure/fence";
import { fenceAround, withOptions } from "../../../figure/figure";
import { PROSE_LINK } from "../../../figure/link";
import { holds, isProse, type Leaf, type Post, type PostFigure } from "./read";

/** Code, which stays, or a label with the URL or the name of its link. */
const CODE_OR_LINK =
  /(`+)[^`].*?\1|\\.|\[((?:[^[\]\\]|\\.|\[[^[\]]*\])*)\](?:\(\s*<?((?:[^()]|\([^()]*\))*)\)|\[([^[\]]*)\])?/gs;
const DEFINITION = /^ {0,3}\[[^\]]+\]:\s*<?#dice-maze:.*$/gm;

/** The quote marks, bullets and indent before a block's first line, and the prefix that its further lines need. */
function marginsOf({ lines }: Post, { from }: Span): { first: string; next: string } {
  const first = /^([ \t>]|([-*+]|\d+[.)])[ \t])*/.exec(lines[from] ?? "")?.[0] ?? "";
  return { first, next: first.replace(/[^>\t]/g, " ") };
}

/** The post with another text in one fence. The lines that both texts share are not touched. */
export function withFence(post: Post, figure: PostFigure, text: string): string {
  const old = figure.text.split("\n");
  const { next } = marginsOf(post, figure);
  const asItStands = new Map(old.slice(0, -1).map((line, place) => [line, post.lines[figure.from + 1 + place]]));
  const inside = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => asItStands.get(line) ?? (line ? next + line : next.trimEnd()));
  // The author's code may hold a line that would close the fence.
  const [marker = ""] = /`+|~+/.exec(post.lines[figure.from] ?? "") ?? [];
  const runs = text.match(new RegExp(`^\\s*${marker}+`, "gm")) ?? [];
  const longer = runs.reduce(
    (longest, run) => (run.trim().length < longest.length ? longest : run.trim() + marker[0]),
    marker,
  );
  const edge = (line: number): string => (post.lines[line] ?? "").replace(runs.length ? /`+|~+/ : marker, longer);
  return [
    ...post.lines.slice(0, figure.from),
    edge(figure.from),
    ...(text ? inside : []),
    edge(figure.to - 1),
    ...post.lines.slice(figure.to),
  ].join("\n");
}

/** A post's new text, and the line on which the figure that it is about begins. */
export interface Rewritten {
  markdown: string;
  line: number;
}

const isBlank = (line = ""): boolean => !/[^\s>]/.test(line);

/** Puts a block after a leaf, inside the same quotes and list items; or at a line of the top level. */
function withBlockAfter(post: Post, place: Leaf | number, block: string): Rewritten {
  const { lines } = post;
  const at = typeof place === "number" ? place : place.to;
  const margin = typeof place !== "number" && place.isNested ? marginsOf(post, place).next : "";
  const before = [...lines.slice(0, at), ...(isBlank(lines[at - 1]) ? [] : [margin.trimEnd()])];
  const after = [...(at < lines.length && isBlank(lines[at]) ? [] : [margin.trimEnd()]), ...lines.slice(at)];
  return { markdown: [...before, block.replace(/^/gm, margin), ...after].join("\n"), line: before.length };
}

/** The post with a new block after the paragraph, or other leaf, at `line`. */
export function withBlock(post: Post, line: number, block: string): Rewritten {
  // After a fence that is not closed, the new block would only be more of its text.
  const unclosed = post.figures.find(({ from, to, isClosed }) => !isClosed && from <= line && line <= to);
  if (unclosed) return withBlockAfter(post, unclosed.from, block);
  const isInBlock = post.blocks.some((block) => holds(block, line));
  const leaf = post.leaves.findLast(({ from }) => from <= line);
  return withBlockAfter(post, leaf && (isInBlock || holds(leaf, line)) ? leaf : line, block);
}

/** The post's lines without a figure, mended so that the text around it reads as before. `gap` is the first line after it. */
function removalOf(post: Post, figure: PostFigure): { rest: string[]; gap: number } {
  const { lines } = post;
  const { from, to } = figure;
  const { first, next } = marginsOf(post, figure);
  const replacing = (start: number, end: number, ...left: string[]): { rest: string[]; gap: number } => ({
    rest: [...lines.slice(0, start), ...left, ...lines.slice(end)],
    gap: start + left.length,
  });
  // The figure begins a list item, which keeps its bullet.
  if (first !== next) return replacing(from, to, first.trimEnd());
  const [isFreeAbove, isFreeBelow] = [isBlank(lines[from - 1]), isBlank(lines[to])];
  if (isFreeAbove && isFreeBelow)
    return to < lines.length ? replacing(from, to + 1) : replacing(Math.max(0, from - 1), to);
  const beginsItem = marginsOf(post, { from: to, to }).first.replace(/[\s>]/g, "");
  return isFreeAbove || isFreeBelow || (next && beginsItem) ? replacing(from, to) : replacing(from, to, next.trimEnd());
}

export function withoutFigure(post: Post, figure: PostFigure): string {
  return removalOf(post, figure).rest.join("\n");
}

/**
 * The post with a figure moved to the next blank line above or below it that is in no list or quote, if there is one.
 * Anywhere else it would need blank lines of its own, which change how a list reads.
 */
export function withFigureMoved(post: Post, figure: PostFigure, by: -1 | 1): Rewritten | undefined {
  const { lines, starts } = post;
  const end = lines.findLastIndex((line) => line.trim()) + 1;
  const places = [
    ...starts.filter((line, place) => !place || !lines[line - 1]?.trim()),
    ...(post.figures.at(-1)?.isClosed ? [end] : []),
  ];
  const isNested = post.leaves.some(({ from, isNested }) => from === figure.from && isNested);
  const ahead =
    by < 0 ? places.filter((line) => line < figure.from).reverse() : places.filter((line) => line >= figure.to);
  // Going down, the first place is where the figure stands now.
  const isHere = (line: number): boolean => by > 0 && !isNested && !lines.slice(figure.to, line).join("").trim();
  const at = ahead.find((line) => !isHere(line));
  if (at === undefined) return;
  const fence = isNested ? fenceAround(figure.text).split("\n") : lines.slice(figure.from, figure.to);
  const added = at === end ? ["", ...fence] : [...fence, ""];
  const { rest, gap } = removalOf(post, figure);
  const line = by < 0 ? at : Math.max(gap, at - (lines.length - rest.length));
  return {
    markdown: [...rest.slice(0, line), ...added, ...rest.slice(line)].join("\n"),
    line: line + Number(at === end),
  };
}

/** The post with another text in each of these fences. */
export function withFences(post: Post, figures: PostFigure[], change: (text: string) => string): string {
  // From the last on, so that the lines of the others stay where they are.
  const changeOne = (lines: string[], figure: PostFigure): string[] =>
    withFence({ ...post, lines }, figure, change(figure.text)).split("\n");
  return figures.reduceRight(changeOne, post.lines).join("\n");
}

/** The post with a language in each fence that has none, so that no host's `lang` changes it. */
export function withLanguage(post: Post, lang: string): string {
  const bare = post.figures.filter(({ text, isClosed }) => isClosed && !readFence(text).options.lang);
  return withFences(post, bare, (text) => withOptions(text, { lang }));
}

/** The post with other URLs for its pictures, in Markdown, in HTML and in definitions. Code stays as it is. */
export function withUrls({ lines, leaves }: Post, urls: ReadonlyMap<string, string>): string {
  const code = leaves.filter(({ type }) => type === "fence" || type === "code_block");
  // Markdown lets a backslash stand before any sign.
  const patternOf = (url: string): string => url.replace(/[!-/:-@[-`{-~]/g, "\\\\?\\$&");
  const changes = [...urls].map(([old, url]) => ({
    pattern: new RegExp(`(^\\s*|[(<"'=]\\s*|\\]:\\s*)${patternOf(old)}(?=[\\s)>"']|$)`, "g"),
    url,
  }));
  const change = (line: string): string =>
    changes.reduce((text, { pattern, url }) => text.replace(pattern, (_, before) => before + url), line);
  return lines.map((line, place) => (code.some((leaf) => holds(leaf, place)) ? line : change(line))).join("\n");
}

function withoutProseLinks(prose: string, { links }: Post): string {
  const unlink = (whole: string, _code?: string, label?: string, url?: string, name?: string): string => {
    const target = url ?? links.references?.[(name || label || "").trim().replace(/\s+/g, " ").toUpperCase()]?.href;
    return target?.startsWith(PROSE_LINK) ? (label ?? "") : whole;
  };
  // Neither code nor a link runs past the end of its paragraph.
  return prose
    .replace(DEFINITION, "")
    .split(/(\n\s*\n)/)
    .map((paragraph) => paragraph.replace(CODE_OR_LINK, unlink))
    .join("");
}

/**
 * The post with these pictures in place of their fences. `link` wraps a picture's Markdown in its link. Unless they
 * are linked, links to figures become plain text.
 */
export function withPictures(
  post: Post,
  pictures: { figure: PostFigure; description: string; file: string; link?(image: string): string }[],
  areLinked = false,
): string {
  const { lines } = post;
  const code = post.leaves.filter((leaf) => !isProse(leaf));
  const pieces: string[] = [];
  const addProse = (from: number, to: number): void => {
    const prose = lines.slice(from, to).join("\n");
    if (from < to) pieces.push(areLinked ? prose : withoutProseLinks(prose, post));
  };
  for (const [place, { from, to }] of code.entries()) {
    addProse(code[place - 1]?.to ?? 0, from);
    const picture = pictures.find(({ figure }) => figure.from === from);
    if (!picture) {
      pieces.push(lines.slice(from, to).join("\n"));
      continue;
    }
    const { first, next } = marginsOf(post, picture.figure);
    // Braces too: blog engines read {{ and {% as their own.
    const alt = picture.description.replace(/\s+/g, " ").replace(/[\\[\]<>*_`&{}$|]/g, "\\$&");
    // A picture needs blank lines around it, to stay a block of its own.
    const blankBeside = (line: number): string[] => (isBlank(lines[line]) ? [] : [next]);
    const image = `![${alt}](${picture.file})`;
    pieces.push(...blankBeside(from - 1), first + (picture.link?.(image) ?? image), ...blankBeside(to));
  }
  addProse(code.at(-1)?.to ?? 0, lines.length);
  return pieces.join("\n");
}
