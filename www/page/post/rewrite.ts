// Changes to a post's text. Each leaves every other character as it is.

import type { Span } from "../../common/numbers";
import { readFence } from "../../figure/fence";
import { fenceAround, withOptions } from "../../figure/figure";
import { PROSE_LINK } from "../../figure/link";
import { holds, isProse, type Leaf, type Post, type PostFigure } from "./read";

/** Code, which stays, or a label with the address or the name of its link. */
const CODE_OR_LINK =
  /(`+)[^`].*?\1|\\.|\[((?:[^[\]\\]|\\.|\[[^[\]]*\])*)\](?:\(\s*<?((?:[^()]|\([^()]*\))*)\)|\[([^[\]]*)\])?/gs;
const DEFINITION = /^ {0,3}\[[^\]]+\]:\s*<?#dice-maze:.*$/gm;

/** What stands before a block's first word, and what keeps a further line inside the same quotes and list items. */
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

/** Puts a fence after a leaf, inside the same quotes and list items; or at a line of the top level. */
function withFenceAfter(post: Post, place: Leaf | number, text: string): Rewritten {
  const { lines } = post;
  const at = typeof place === "number" ? place : place.to;
  const margin = typeof place !== "number" && place.isNested ? marginsOf(post, place).next : "";
  const before = [...lines.slice(0, at), ...(isBlank(lines[at - 1]) ? [] : [margin.trimEnd()])];
  const after = [...(at < lines.length && isBlank(lines[at]) ? [] : [margin.trimEnd()]), ...lines.slice(at)];
  const fence = fenceAround(text).replace(/^/gm, margin);
  return { markdown: [...before, fence, ...after].join("\n"), line: before.length };
}

/** The post with a new figure after the paragraph, or other leaf, at `line`. */
export function withFigure(post: Post, line: number, text: string): Rewritten {
  // After a fence that is not closed, the new one would only be more of its text.
  const unclosed = post.figures.find(({ from, to, isClosed }) => !isClosed && from <= line && line <= to);
  if (unclosed) return withFenceAfter(post, unclosed.from, text);
  const isInBlock = post.blocks.some((block) => holds(block, line));
  const leaf = post.leaves.findLast(({ from }) => from <= line);
  return withFenceAfter(post, leaf && (isInBlock || holds(leaf, line)) ? leaf : line, text);
}

export function withoutFigure({ lines }: Post, { from, to }: PostFigure): string {
  const hasTwoBlanks = isBlank(lines[from - 1]) && isBlank(lines[to]) && to < lines.length;
  return [...lines.slice(0, from), ...lines.slice(to + Number(hasTwoBlanks))].join("\n");
}

/** The post with a figure moved past the leaf above or below it, if there is one. */
export function withFigureMoved(
  post: Post,
  figure: PostFigure,
  by: -1 | 1,
  read: (markdown: string) => Post,
): Rewritten | undefined {
  const place = post.leaves.findIndex(({ from }) => from === figure.from);
  const passed = post.leaves[place + by];
  if (!passed || passed.type === "front_matter") return;
  const without = read(withoutFigure(post, figure));
  return withFenceAfter(without, without.leaves[place + by - 1] ?? 0, figure.text);
}

/** The post with a language in each fence that has none, so that no host's `lang` changes it. */
export function withLanguage(post: Post, lang: string): string {
  const bare = post.figures.filter(({ text, isClosed }) => isClosed && !readFence(text).options.lang);
  // From the last on, so that the lines of the others stay where they are.
  const add = (lines: string[], figure: PostFigure): string[] =>
    withFence({ ...post, lines }, figure, withOptions(figure.text, { lang })).split("\n");
  return bare.reduceRight(add, post.lines).join("\n");
}

function withoutProseLinks(prose: string, { links }: Post): string {
  const unlink = (whole: string, _code?: string, label?: string, address?: string, name?: string): string => {
    const target = address ?? links.references?.[(name || label || "").trim().replace(/\s+/g, " ").toUpperCase()]?.href;
    return target?.startsWith(PROSE_LINK) ? (label ?? "") : whole;
  };
  // Neither code nor a link runs past the end of its paragraph.
  return prose
    .replace(DEFINITION, "")
    .split(/(\n\s*\n)/)
    .map((paragraph) => paragraph.replace(CODE_OR_LINK, unlink))
    .join("");
}

/** The post with these pictures in place of their fences, and with its links to figures as plain text. */
export function withPictures(
  post: Post,
  pictures: { figure: PostFigure; description: string; file: string }[],
): string {
  const { lines } = post;
  const code = post.leaves.filter((leaf) => !isProse(leaf));
  const pieces: string[] = [];
  const addProse = (from: number, to: number): unknown =>
    from < to && pieces.push(withoutProseLinks(lines.slice(from, to).join("\n"), post));
  for (const [place, { from, to }] of code.entries()) {
    addProse(code[place - 1]?.to ?? 0, from);
    const picture = pictures.find(({ figure }) => figure.from === from);
    if (!picture) {
      pieces.push(lines.slice(from, to).join("\n"));
      continue;
    }
    const { first, next } = marginsOf(post, picture.figure);
    // Braces too: blog engines read {{ and {% as their own.
    const alt = picture.description.replace(/\s+/g, " ").replace(/[\\[\]<>*_`&{}$]/g, "\\$&");
    // A picture needs blank lines around it, to stay a block of its own.
    const blankBeside = (line: number): string[] => (isBlank(lines[line]) ? [] : [next]);
    pieces.push(...blankBeside(from - 1), `${first}![${alt}](${picture.file})`, ...blankBeside(to));
  }
  addProse(code.at(-1)?.to ?? 0, lines.length);
  return pieces.join("\n");
}
