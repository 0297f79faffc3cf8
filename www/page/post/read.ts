// A post's blocks and figures. Only the blocks are parsed here, which is quick enough for each key.

import type { Token } from "markdown-it";
import type { Span } from "../../common/numbers";
import type { Language } from "../../locales";
import { isFigure, makeParser, piecesOf } from "./parser";

/** A paragraph, a list, a fence or a whole `<details>` at the top level. Its lines count from 0, and `to` is the one after its last. */
export interface Block extends Span {
  /** It stays the same while the block is edited or moves, so that a figure keeps its player. */
  id: number;
  source: string;
  isFence: boolean;
}

export interface PostFigure extends Span {
  key: string;
  /** What stands between the markers, without the margin of a quote or a list. */
  text: string;
  isClosed: boolean;
}

/** A block with no other inside it, however deep in lists and quotes it stands. */
export interface Leaf extends Span {
  /** The type of markdown-it's token. */
  type: string;
  content: string;
  isNested: boolean;
}

export interface Post {
  lines: string[];
  blocks: Block[];
  leaves: Leaf[];
  figures: PostFigure[];
  /** What the parser needs to resolve links such as [text][name]. */
  links: { references?: Record<string, { href: string; title: string }> };
}

const LEAVES = /^(paragraph_open|heading_open|table_open|fence|code_block|html_block|math_block|hr|front_matter)$/;
const PROSE = /^(paragraph|heading|table)_open$/;
/** The language is taken from so many paragraphs. */
const SAMPLED_LEAVES = 12;

const linesOf = ({ map }: Token): Span => ({ from: map?.[0] ?? 0, to: map?.[1] ?? 0 });

/** A fence that lacks its closing line runs to the end of the post, or to that of the next fence. */
function isClosed(token: Token): boolean {
  const { from, to } = linesOf(token);
  const inside = token.content.replace(/\n$/, "").split("\n");
  const hasLastLine = to - from === (token.content ? inside.length : 0) + 2;
  return hasLastLine && !inside.some((line) => line.startsWith(token.markup));
}

/** Blocks that are unchanged at either end keep their ids, and those between take the ids that are left. */
function identify(blocks: Omit<Block, "id">[], before: Block[], newId: () => number): Block[] {
  const most = Math.min(blocks.length, before.length);
  let head = 0;
  let tail = 0;
  while (head < most && blocks[head]?.source === before[head]?.source) head++;
  while (head + tail < most && blocks.at(-1 - tail)?.source === before.at(-1 - tail)?.source) tail++;
  const spare = before.slice(head, before.length - tail);
  return blocks.map((block, place) => {
    const same =
      place < head ? before[place] : blocks.length - place <= tail ? before.at(place - blocks.length) : undefined;
    const like = same ? -1 : spare.findIndex(({ isFence }) => isFence === block.isFence);
    return { ...block, id: (same ?? (like < 0 ? undefined : spare.splice(like, 1)[0]))?.id ?? newId() };
  });
}

/** The lines of each top-level token. Those within a `<details>` go together, so that it can be rendered as one. */
function topsOf(tokens: Token[]): (Span & { isFence: boolean })[] {
  const tops: (Span & { isFence: boolean })[] = [];
  let depth = 0;
  for (const token of tokens.filter(({ level, map, hidden }) => level === 0 && map && !hidden)) {
    const open = depth > 0 ? tops.at(-1) : undefined;
    if (open) open.to = linesOf(token).to;
    else tops.push({ ...linesOf(token), isFence: isFigure(token) });
    const pieces = token.type === "html_block" ? piecesOf(token.content) : [];
    for (const { tag, nesting } of pieces) if (tag === "details") depth = Math.max(0, depth + nesting);
  }
  return tops;
}

/** Reads one version of a post after another, and keeps the ids of the blocks between them. */
export class PostReader {
  /** Parses everything. */
  readonly parser = makeParser();
  readonly #blockParser = makeParser().disable(["inline", "linkify", "replacements", "smartquotes", "text_join"]);
  #blocks: Block[] = [];
  #lastId = 0;

  read(markdown: string): Post {
    const lines = markdown.split("\n");
    const links = { isWhole: true };
    const tokens = this.#blockParser.parse(markdown, links);
    const tops = topsOf(tokens).map((top) => ({ ...top, source: lines.slice(top.from, top.to).join("\n") }));
    const blocks = identify(tops, this.#blocks, () => ++this.#lastId);
    this.#blocks = blocks;
    const fences = tokens.filter(isFigure);
    const figures = fences.map((token): PostFigure => {
      const { from, to } = linesOf(token);
      const block = blocks.find((block) => block.to > from) as Block;
      const place = fences.filter((other) => linesOf(other).from >= block.from).indexOf(token);
      return { from, to, key: `${block.id}-${place}`, text: token.content, isClosed: isClosed(token) };
    });
    const leaves = tokens.flatMap((token, place): Leaf[] => {
      const { type, level } = token;
      const content = (isProse(token) ? tokens[place + 1] : token)?.content ?? "";
      return LEAVES.test(type) ? [{ ...linesOf(token), type, content, isNested: level > 0 }] : [];
    });
    return { lines, blocks, leaves, figures, links: links as Post["links"] };
  }

  /** The tokens within a paragraph or a heading. */
  inlineTokens({ content }: Leaf): Token[] {
    return this.parser.parseInline(content, {})[0]?.children ?? [];
  }

  /** Chinese if its prose has as many Chinese characters as Latin words. Code and formulas do not count. */
  languageOf({ leaves }: Post): Language {
    const tokens = leaves
      .filter(isProse)
      .slice(0, SAMPLED_LEAVES)
      .flatMap((leaf) => this.inlineTokens(leaf));
    const prose = tokens.map(({ type, content }) => (type === "text" ? content : "")).join(" ");
    return (prose.match(/\p{Script=Han}/gu)?.length ?? -1) >= (prose.match(/[a-z]+/gi)?.length ?? 0) ? "zh" : "en";
  }
}

export function isProse({ type }: { type: string }): boolean {
  return PROSE.test(type);
}

export function holds({ from, to }: Span, line: number): boolean {
  return from <= line && line < to;
}
