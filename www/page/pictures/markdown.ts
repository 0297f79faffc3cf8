// Finds a post's fences and its links to them, and rewrites those and nothing else.

import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { PROSE_LINK } from "../../player/prose-links";

export interface Span {
  from: number;
  to: number;
}

export interface FoundFence extends Span {
  text: string;
  /** Of its opening, from 1. */
  line: number;
}

export interface Edit extends Span {
  text: string;
}

export interface Post {
  fences: FoundFence[];
  /** These turn the links to figures into plain text. */
  unlinkings: Edit[];
}

function flatten(node: Nodes): Nodes[] {
  return [node, ...("children" in node ? node.children.flatMap(flatten) : [])];
}

export function readPost(markdown: string): Post {
  const nodes = flatten(fromMarkdown(markdown));
  // The parser does not count a byte order mark.
  const shift = Number(markdown.startsWith("\ufeff"));
  const spanOf = ({ position }: Nodes): Span => ({
    from: (position?.start.offset ?? 0) + shift,
    to: (position?.end.offset ?? 0) + shift,
  });
  const definitions = nodes
    .filter((node) => node.type === "definition")
    .filter(({ url }) => url.startsWith(PROSE_LINK));
  const links = nodes
    .filter((node) => node.type === "link" || node.type === "linkReference")
    .filter((node) =>
      node.type === "link"
        ? node.url.startsWith(PROSE_LINK)
        : definitions.some(({ identifier }) => identifier === node.identifier),
    );
  const labelOf = ({ children }: (typeof links)[number]): string =>
    children[0] ? markdown.slice(spanOf(children[0]).from, spanOf(children.at(-1) as Nodes).to) : "";
  return {
    fences: nodes
      .filter((node) => node.type === "code")
      .filter(({ lang }) => lang === "dice-maze")
      .map((node) => ({ ...spanOf(node), text: node.value, line: node.position?.start.line ?? 1 })),
    unlinkings: [
      ...links.map((node) => ({ ...spanOf(node), text: labelOf(node) })),
      ...definitions.map((node) => ({ ...spanOf(node), text: "" })),
    ],
  };
}

export function imageLink(description: string, file: string): string {
  // Braces too: blog engines read {{ and {% as their own.
  return `![${description.replace(/\s+/g, " ").replace(/[\\[\]<>*_`&{}$]/g, "\\$&")}](${file})`;
}

export function rewrite(markdown: string, edits: Edit[]): string {
  const backwards = [...edits].sort((a, b) => b.from - a.from);
  return backwards.reduce((done, { from, to, text }) => done.slice(0, from) + text + done.slice(to), markdown);
}
