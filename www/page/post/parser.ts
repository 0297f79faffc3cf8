// markdown-it, set up for posts. It alone decides what is front matter, a formula, HTML, code or a figure.

import { tex } from "@mdit/plugin-tex";
import markdownIt, { type MarkdownIt, type StateBlock, type Token } from "markdown-it";

// The formula plugin's types are written for markdown-it 14, which had this name.
declare module "markdown-it" {
  export type PluginWithOptions<Options> = (parser: MarkdownIt, options?: Options) => void;
}

/** A line of YAML at the top level: a key, an item, a comment, or an indented or empty line. */
const YAML_LINE = /^([\w-]+:(\s|$)|[-#\s]|$)/;

/** YAML between `---` lines, TOML between `+++` lines, or Hexo's YAML without the first line. No plugin knows all three. */
function frontMatter(state: StateBlock, start: number, end: number): boolean {
  if (start > 0 || state.parentType !== "root" || !state.env.isWhole) return false;
  const lineAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trimEnd();
  const isOpened = ["---", "+++"].includes(lineAt(0));
  if (!isOpened && !/^[\w-]+:/.test(lineAt(0))) return false;
  const closing = isOpened ? lineAt(0) : "---";
  let last = 1;
  while (last < end && lineAt(last) !== closing && (isOpened || YAML_LINE.test(lineAt(last)))) last++;
  if (last === end || lineAt(last) !== closing) return false;
  state.line = last + 1;
  Object.assign(state.push("front_matter", "", 0), { map: [0, state.line], hidden: true });
  return true;
}

export function makeParser(): MarkdownIt {
  const parser = markdownIt({ html: true });
  // The tokens become elements, and are never rendered to a string.
  parser.use(tex, { render: () => "" });
  parser.block.ruler.before("table", "front_matter", frontMatter);
  return parser;
}

export function isFigure({ type, info }: Token): boolean {
  return type === "fence" && /^\s*dice-maze(?![\w-])/.test(info);
}

/** A piece of raw HTML: a tag that is shown as one, or else text. */
export interface HtmlPiece {
  tag: string;
  /** 1 opens the tag and -1 closes it. */
  nesting: number;
  text: string;
}

const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Without attributes, these tags can neither run nor load anything. */
const HARMLESS_TAG = /(<\/?(?:details|summary|br|sub|sup|kbd|b|i|u|em|strong)(?: open)? ?\/?>)/i;

/** The lines stay where they are. */
export function withoutComments(html: string): string {
  return html.replace(COMMENT, (comment) => comment.replace(/.+/g, ""));
}

export function piecesOf(html: string): HtmlPiece[] {
  return withoutComments(html)
    .split(HARMLESS_TAG)
    .map((text, place) => {
      const tag = place % 2 ? (/\w+/.exec(text)?.[0].toLowerCase() ?? "") : "";
      return { tag, text, nesting: !tag || tag === "br" ? 0 : text.startsWith("</") ? -1 : 1 };
    })
    .filter(({ text }) => text.trim());
}
