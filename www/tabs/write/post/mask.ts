// Finds a post's code and comments in its source, so that a search of the rest can edit the source by offsets.

import type { Span } from "../../../common/numbers";
import { isProse, type Post } from "./read";
import { COMMENT } from "./rules";

const CODE_ELEMENT = /<(?:code|pre)\b[^<>]*>[\s\S]*?<\/(?:code|pre)>/;
const IN_HTML = new RegExp(`(?<comment>${COMMENT.source})|(?<code>${CODE_ELEMENT.source})`, "gi");
const CODE_SPAN = /(?<span>(?<!`)(?<ticks>`+)(?!`)[\s\S]*?(?<!`)\k<ticks>(?!`))/;
/** An escaped character begins neither. */
const IN_MARKDOWN = new RegExp(`\\\\.|${IN_HTML.source}|${CODE_SPAN.source}`, "gi");

export interface Source {
  markdown: string;
  /** These are offsets in `markdown`. */
  code: Span[];
  comments: Span[];
  /** Converts a span of lines to offsets. */
  offsetsOf(lines: Span): Span;
}

export function sourceOf({ lines, leaves }: Post): Source {
  const markdown = lines.join("\n");
  const starts = [0];
  for (const { length } of lines) starts.push((starts.at(-1) ?? 0) + length + 1);
  const offsetsOf = ({ from, to }: Span): Span => ({
    from: starts[from] ?? 0,
    to: Math.min(starts[to] ?? Infinity, markdown.length),
  });
  const source: Source = { markdown, code: [], comments: [], offsetsOf };
  for (const leaf of leaves) {
    const { from, to } = offsetsOf(leaf);
    if (leaf.type === "fence" || leaf.type === "code_block") source.code.push({ from, to });
    if (!isProse(leaf) && leaf.type !== "html_block") continue;
    for (const { 0: text, index, groups } of markdown.slice(from, to).matchAll(isProse(leaf) ? IN_MARKDOWN : IN_HTML)) {
      const span = { from: from + index, to: from + index + text.length };
      if (groups?.comment) source.comments.push(span);
      else if (groups?.code ?? groups?.span) source.code.push(span);
    }
  }
  return source;
}

/** Replaces each span by what `replace` makes of its text. Where two overlap, the earlier one wins. */
export function replaceSpans(text: string, spans: Span[], replace: (text: string) => string): string {
  const pieces: string[] = [];
  let end = 0;
  for (const { from, to } of [...spans].sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (to <= end) continue;
    pieces.push(text.slice(end, from), replace(text.slice(Math.max(from, end), to)));
    end = to;
  }
  return pieces.join("") + text.slice(end);
}

/** The same text with backticks in place of these spans, so that no search finds anything in them. */
export function masked(text: string, spans: Span[]): string {
  return replaceSpans(text, spans, (own) => own.replace(/[^\n]/g, "`"));
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ from: index, to: index + found.length }));
}
