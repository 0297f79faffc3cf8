// Finds a post's fences and its links to them, and rewrites those and nothing else.

import type { Code, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Span } from "../../common/numbers";
import { PROSE_LINK } from "../../figure/link";

export interface FoundFence extends Span {
  text: string;
  /** Of its opening, from 1. */
  line: number;
  /** A picture in its place needs these around it, to stay a block of its own. */
  before: string;
  after: string;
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
  const fenceOf = (node: Code): FoundFence => {
    const span = spanOf(node);
    const { start, end } = node.position ?? {};
    const line = start?.line ?? 1;
    const siblings = nodes.flatMap((parent) =>
      "children" in parent && (parent.children as Nodes[]).includes(node) ? (parent.children as Nodes[]) : [],
    );
    // A new line stays inside the fence's quotes and list items.
    const margin = markdown.slice(span.from - (start?.column ?? 1) + 1, span.from).replace(/[^>\t]/g, " ");
    const newLine = (/\r?\n/.exec(markdown)?.[0] ?? "\n") + margin;
    const before = siblings.some(({ position }) => position?.end.line === line - 1) ? newLine : "";
    const after = siblings.some(({ position }) => position?.start.line === (end?.line ?? 0) + 1) ? newLine : "";
    return { ...span, text: node.value, line, before, after };
  };
  return {
    fences: nodes
      .filter((node) => node.type === "code")
      .filter(({ lang }) => lang === "dice-maze")
      .map(fenceOf),
    unlinkings: [
      ...links.map((node) => ({ ...spanOf(node), text: labelOf(node) })),
      ...definitions.map((node) => ({ ...spanOf(node), text: "" })),
    ],
  };
}

export function imageFor({ from, to, before, after }: FoundFence, description: string, file: string): Edit {
  // Braces too: blog engines read {{ and {% as their own.
  const alt = description.replace(/\s+/g, " ").replace(/[\\[\]<>*_`&{}$]/g, "\\$&");
  return { from, to, text: `${before}![${alt}](${file})${after}` };
}

export function rewrite(markdown: string, edits: Edit[]): string {
  const backwards = [...edits].sort((a, b) => b.from - a.from);
  return backwards.reduce((done, { from, to, text }) => done.slice(0, from) + text + done.slice(to), markdown);
}
