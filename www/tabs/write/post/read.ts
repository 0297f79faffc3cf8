// A post as blocks of HTML, with its figures and the lines on which everything stands.

import type { Token } from "markdown-it";
import type { Span } from "../../../common/numbers";
import type { Language } from "../../../locales";
import { isFigure, type Parsed, parser } from "./parser";

/** The fields that match a block with the same block in the previous version of the post. */
interface Identity {
  source: string;
  isFence: boolean;
}

/**
 * A paragraph, a list, a fence or a whole `<details>` at the top level. Its lines count from 0, and `to` is the one
 * after its last.
 */
export interface Block extends Span, Identity {
  /** It stays the same while the block is edited or moves, so that a figure keeps its player. */
  id: number;
  /** Not yet sanitized: `render` does that. Each `data-leaf` attribute is an index into `leaves`. */
  html: string;
  leaves: Leaf[];
}

export interface PostFigure extends Span {
  key: string;
  /** The text between the markers, without the indent of a quote or a list. */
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

/** The inline tokens of a paragraph, a heading, a table cell or an HTML block. */
export interface Run {
  line: number;
  source: string;
  tokens: Token[];
}

export interface Post {
  lines: string[];
  blocks: Block[];
  leaves: Leaf[];
  figures: PostFigure[];
  runs: Run[];
  /** The first line of each top-level block. */
  starts: number[];
  /** What the parser needs to resolve links such as [text][name]. */
  links: { references?: Record<string, { href: string; title: string }> };
}

const LEAVES = /^(paragraph_open|heading_open|table_open|fence|code_block|html_block|hr|front_matter)$/;
const PROSE = /^(paragraph|heading|table)_open$/;
/** The language is guessed from this many runs. */
const SAMPLED_RUNS = 12;

const linesOf = ({ map }: Token): Span => ({ from: map?.[0] ?? 0, to: map?.[1] ?? 0 });
const byLine = (a: Span, b: Span): number => a.from - b.from;

/** A fence that lacks its closing line runs to the end of the post, or to that of the next fence. */
function isClosed(token: Token): boolean {
  const { from, to } = linesOf(token);
  const inside = token.content.replace(/\n$/, "").split("\n");
  const hasLastLine = to - from === (token.content ? inside.length : 0) + 2;
  return hasLastLine && !inside.some((line) => line.startsWith(token.markup));
}

/** Unchanged blocks at the start and the end keep their ids, and the changed ones between reuse the remaining ids. */
function identify(blocks: Identity[], before: Block[], newId: () => number): number[] {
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
    return (same ?? (like < 0 ? undefined : spare.splice(like, 1)[0]))?.id ?? newId();
  });
}

/** The tokens of each top-level block. The footnotes come last. */
function topsOf(tokens: Token[]): Token[][] {
  const tops: Token[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (!depth) tops.push([]);
    tops.at(-1)?.push(token);
    depth += token.nesting;
  }
  return tops;
}

/** Merges the blocks between an HTML tag and its closing tag. An unclosed tag ends with its own block. */
function joinedByTags(tops: Token[][]): Token[][] {
  const firsts: number[] = [];
  const opened = new Map<unknown, number[]>();
  tops.forEach((top, place) => {
    firsts.push(place);
    const marked = top.flatMap(({ content, children }) => (content.includes("<") && children) || []);
    for (const { meta } of marked.filter(({ type }) => type === "tag")) {
      const places = opened.get(meta?.name) ?? [];
      opened.set(meta?.name, places);
      if (!meta?.closes) places.push(place);
      else for (const first = places.pop() ?? place; (firsts.at(-1) ?? 0) > first; ) firsts.pop();
    }
  });
  return firsts.map((first, place) => tops.slice(first, firsts[place + 1]).flat());
}

/** The footnotes' block is collected from all over the post, and has no lines of its own. */
function spanOf(tokens: Token[]): Span {
  const placed = tokens.filter(({ map, level }) => map && (level === 0 || tokens[0]?.map)).map(linesOf);
  return { from: placed[0]?.from ?? 0, to: placed.reduce((most, { to }) => Math.max(most, to), 0) };
}

function runsOf(tokens: Token[]): Run[] {
  let line = 0;
  return tokens.flatMap(({ map, content, children }) => {
    line = map?.[0] ?? line;
    return children ? { line, source: content, tokens: children } : [];
  });
}

/** Reads one version of a post after another, and keeps the ids of the blocks between them. */
export class PostReader {
  #blocks: Block[] = [];
  #parsed: Parsed | undefined;
  #lastId = 0;
  /** The latest reading, which may be unfinished. */
  #reading: { markdown: string; steps: Generator<void, Post>; post?: Post | undefined } | undefined;

  read(markdown: string): Post {
    return this.step(markdown) ?? this.read(markdown);
  }

  /** Does the next part of the reading, so that a caller can pause between the parts. Returns the post after the last. */
  step(markdown: string): Post | undefined {
    const reading = this.#reading?.markdown === markdown ? this.#reading : { markdown, steps: this.#steps(markdown) };
    // A step that throws ends its generator, which must then not be used again.
    this.#reading = undefined;
    const post = reading.post ?? reading.steps.next().value ?? undefined;
    this.#reading = { ...reading, post };
    return post;
  }

  *#steps(markdown: string): Generator<void, Post> {
    const lines = markdown.split("\n");
    const links: Post["links"] & { parsed: Parsed | undefined } = { parsed: this.#parsed };
    // This is `parser.parse`, with a pause after each rule.
    const state = new parser.core.State(markdown, parser, links);
    for (const rule of parser.core.ruler.getRules("")) {
      rule(state);
      yield;
    }
    const { tokens } = state;
    this.#parsed = links.parsed;
    const tops = topsOf(tokens);
    const parts = joinedByTags(tops).map((tokens) => {
      const { from, to } = spanOf(tokens);
      return { tokens, from, to, source: lines.slice(from, to).join("\n"), isFence: isFigure(tokens[0] as Token) };
    });
    const ids = identify(parts, this.#blocks, () => ++this.#lastId);
    yield;
    const figures: PostFigure[] = [];
    const blocks = parts.map(({ tokens, ...part }, place): Block => {
      const id = ids[place] as number;
      figures.push(...markFigures(tokens, id));
      const leaves = markLeaves(tokens);
      return { ...part, id, leaves, html: parser.renderer.render(tokens, parser.options, links) };
    });
    yield;
    this.#blocks = blocks;
    return {
      lines,
      blocks: blocks.filter(({ html }) => html.trim()),
      leaves: blocks.flatMap(({ leaves }) => leaves).sort(byLine),
      figures: figures.sort(byLine),
      runs: runsOf(tokens),
      starts: tops.flatMap(([first]) => (first?.map && !first.level && !first.hidden ? first.map[0] : [])),
      links,
    };
  }
}

/** Gives the token of each closed figure its key. One that is not closed is rendered as code. */
function markFigures(tokens: Token[], blockId: number): PostFigure[] {
  return tokens.filter(isFigure).map((token, place) => {
    const figure = { ...linesOf(token), key: `${blockId}-${place}`, text: token.content, isClosed: isClosed(token) };
    if (figure.isClosed) token.meta = { figure: figure.key };
    return figure;
  });
}

/** Marks each element with the index of its first leaf, so that a click can find its source line. */
function markLeaves(tokens: Token[]): Leaf[] {
  const leaves: Leaf[] = [];
  tokens.forEach((token, place) => {
    const { type, level, map, nesting } = token;
    if (map && nesting > 0 && (isProse(token) || type === "list_item_open"))
      token.attrSet("data-leaf", `${leaves.length}`);
    const content = (isProse(token) ? tokens[place + 1] : token)?.content ?? "";
    if (map && LEAVES.test(type)) leaves.push({ ...linesOf(token), type, content, isNested: level > 0 });
  });
  return leaves;
}

/** Chinese if its prose has as many Chinese characters as Latin words. Code and formulas do not count. */
export function proseLanguage({ runs }: Post): Language {
  const tokens = runs.slice(0, SAMPLED_RUNS).flatMap(({ tokens }) => tokens);
  const prose = tokens.map(({ type, content }) => (type === "text" ? content : "")).join(" ");
  return (prose.match(/\p{Script=Han}/gu)?.length ?? -1) >= (prose.match(/[a-z]+/gi)?.length ?? 0) ? "zh" : "en";
}

/** Everything that `find` returns for the post's inline tokens, each with its line. */
export function foundIn(
  { runs }: Post,
  find: (token: Token, source: string) => string[],
): { line: number; text: string }[] {
  return runs.flatMap(({ line, source, tokens }) => {
    let at = 0;
    return tokens.flatMap((token) => {
      // Tokens have no position. Their content stands in the source in their order, unless it had an escape in it.
      const start = source.indexOf(token.content, at);
      const from = Math.max(at, start);
      at = start < 0 ? at : start + token.content.length;
      return find(token, source).map((text) => {
        const before = source.slice(0, Math.max(from, source.indexOf(text, from)));
        return { line: line + before.split("\n").length - 1, text };
      });
    });
  });
}

export function hasFormulas({ runs }: Post): boolean {
  return runs.some(({ source, tokens }) => source.includes("$") && tokens.some(({ type }) => type.startsWith("math_")));
}

export function isProse({ type }: { type: string }): boolean {
  return PROSE.test(type);
}

export function holds({ from, to }: Span, line: number): boolean {
  return from <= line && line < to;
}
