// A post's blocks and figures. Only the blocks are parsed here, which is quick enough for each key.

import markdownIt, { type Token } from "markdown-it";
import type { Span } from "../../common/numbers";
import type { Language } from "../../locales";

/** A paragraph, a list or a fence at the top level. Its lines count from 0, and `to` is the one after its last. */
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

export interface Post {
  lines: string[];
  blocks: Block[];
  figures: PostFigure[];
  /** Every fence and every indented block of code. */
  code: (Span & { isFence: boolean })[];
  /** What the parser needs to resolve links such as [text][name]. */
  links: { references?: Record<string, { href: string; title: string }> };
  language: Language;
}

/** A post with this share of Chinese characters gets its figures in Chinese. */
const CHINESE_SHARE = 0.03;
const FRONT_MATTER = /^---\n[\w-]+:(.*\n){1,50}?---$/m;

const blockParser = markdownIt().disable(["inline", "linkify", "replacements", "smartquotes", "text_join"]);
let lastId = 0;

export function isFigure({ type, info }: Token): boolean {
  return type === "fence" && /^\s*dice-maze(?![\w-])/.test(info);
}

const linesOf = ({ map }: Token): Span => ({ from: map?.[0] ?? 0, to: map?.[1] ?? 0 });

/** A fence that lacks its closing line runs to the end of the post, or to that of the next fence. */
function isClosed(token: Token): boolean {
  const { from, to } = linesOf(token);
  const inside = token.content.replace(/\n$/, "").split("\n");
  const hasLastLine = to - from === (token.content ? inside.length : 0) + 2;
  return hasLastLine && !inside.some((line) => line.startsWith(token.markup));
}

/** Blocks that are unchanged at either end keep their ids, and those between take the ids that are left. */
function identify(blocks: Omit<Block, "id">[], before: Block[]): Block[] {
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
    return { ...block, id: (same ?? (like < 0 ? undefined : spare.splice(like, 1)[0]))?.id ?? ++lastId };
  });
}

export function readPost(markdown: string, before: Block[] = []): Post {
  const lines = markdown.split("\n");
  const links = {};
  const matter = FRONT_MATTER.exec(markdown);
  const body = matter?.index === 0 ? markdown.replace(matter[0], matter[0].replace(/.+/g, "")) : markdown;
  const tokens = blockParser.parse(body, links);
  const tops = tokens
    .filter(({ level, map }) => level === 0 && map)
    .map((token) => {
      const { from, to } = linesOf(token);
      return { from, to, source: lines.slice(from, to).join("\n"), isFence: isFigure(token) };
    });
  const blocks = identify(tops, before);
  const fences = tokens.filter(isFigure);
  const figures = fences.map((token): PostFigure => {
    const { from, to } = linesOf(token);
    const block = blocks.find((block) => block.to > from) as Block;
    const place = fences.filter((other) => linesOf(other).from >= block.from).indexOf(token);
    return { from, to, key: `${block.id}-${place}`, text: token.content, isClosed: isClosed(token) };
  });
  const code = tokens.filter(({ type }) => type === "fence" || type === "code_block");
  const chinese = markdown.length - markdown.replace(/\p{Script=Han}+/gu, "").length;
  return {
    lines,
    blocks,
    figures,
    code: code.map((token) => ({ ...linesOf(token), isFence: token.type === "fence" })),
    links,
    language: chinese > markdown.length * CHINESE_SHARE ? "zh" : "en",
  };
}

export function holds({ from, to }: Span, line: number): boolean {
  return from <= line && line < to;
}
