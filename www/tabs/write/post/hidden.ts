// What the preview does not show: front matter, comments, hidden elements and unused definitions.

import type { Span } from "../../../common/numbers";
import { masked, replaceSpans, type Source, sourceOf, spansOf } from "./mask";
import type { Post } from "./read";
import { TAG } from "./rules";

const EMPTY_ELEMENT = /^(br|hr|img)$/;
/** A definition's first line, and those that go on with its URL or its title. */
const DEFINITION = /^[ \t>*+-]*\[(?!\^)[^\]]+\]:.*(\n[ \t>]*[^\s>[`].*)*\n?/gm;

function isHidden(tag: string): boolean {
  return (
    /\shidden[\s=/>]/i.test(tag.replace(/"[^"]*"|'[^']*'/g, "")) ||
    /display\s*:\s*none|visibility\s*:\s*hidden/i.test(tag)
  );
}

/** An element that is not closed ends with its block, as in the preview. */
function hiddenElements(post: Post, { offsetsOf }: Source, prose: string): Span[] {
  return post.blocks.flatMap((block) => {
    const { from, to } = offsetsOf(block.to ? block : { from: 0, to: post.lines.length });
    const spans: Span[] = [];
    let open: { name: string; depth: number; span: Span } | undefined;
    for (const { 0: tag, 1: slash, 2: written = "", index } of prose.slice(from, to).matchAll(new RegExp(TAG, "g"))) {
      const name = written.toLowerCase();
      if (!open && isHidden(tag)) {
        open = { name, depth: 0, span: { from: from + index, to } };
        spans.push(open.span);
      }
      if (name !== open?.name) continue;
      if (!EMPTY_ELEMENT.test(name)) open.depth += slash ? -1 : 1;
      if (open.depth > 0) continue;
      open.span.to = from + index + tag.length;
      open = undefined;
    }
    return spans;
  });
}

/** Definitions stand between the leaves. One is used if its label stands in what is `shown` of those. */
function unusedDefinitions({ leaves }: Post, { markdown, offsetsOf }: Source, shown: string): Span[] {
  const normalized = (text: string): string => text.replace(/\s+/g, " ").toLowerCase();
  const definitions = spansOf(masked(markdown, leaves.map(offsetsOf)), DEFINITION);
  const prose = normalized(masked(shown, definitions));
  return definitions.filter(
    ({ from, to }) => !prose.includes(normalized(/\[[^\]]+\]/.exec(markdown.slice(from, to))?.[0] ?? "")),
  );
}

/** The post's Markdown with only what its preview shows. */
export function withoutHidden(post: Post): string {
  const source = sourceOf(post);
  const { markdown, code, comments, offsetsOf } = source;
  const frontMatter = post.leaves.filter(({ type }) => type === "front_matter").map(offsetsOf);
  const prose = masked(markdown, [...code, ...comments, ...frontMatter]);
  const hidden = [...frontMatter, ...comments, ...hiddenElements(post, source, prose)];
  const unused = unusedDefinitions(post, source, masked(prose, hidden));
  return replaceSpans(markdown, [...hidden, ...unused], () => "").replace(/^\n+/, "");
}

/** The post's Markdown with each `%%` comment as an HTML one, which a blog's tool hides too. */
export function withHtmlComments(post: Post): string {
  const { markdown, comments } = sourceOf(post);
  return replaceSpans(markdown, comments, (comment) =>
    comment.startsWith("%%") ? `<!-- ${comment.slice(2, -2).replaceAll("-->", "-- >")} -->` : comment,
  );
}
