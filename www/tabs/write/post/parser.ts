// markdown-it, set up for posts. It alone decides what is front matter, a formula, HTML, code or a figure.

import formulaPlugin from "@vscode/markdown-it-katex/dist/index.js";
import markdownIt, { type MarkdownIt, type StateCore, type Token } from "markdown-it";
import anchor from "markdown-it-anchor";
import cjkFriendly from "markdown-it-cjk-friendly";
import footnote from "markdown-it-footnote";
import { isFenceInfo } from "../../../figure/fence";
import * as rules from "./rules";

/** Placeholder elements, which `render` replaces. An author cannot write them, as they are not allowed tags. */
export const FIGURE = "post-figure";
export const FORMULA = "post-formula";

/** It is CommonJS, whose default export Node and webpack unwrap differently. */
const formulas = "default" in formulaPlugin ? formulaPlugin.default : formulaPlugin;

/** Blog tools differ in what they make of blanks, capitals and punctuation, so an id has none of these. */
export function idOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}:]|(?<!\d):|:(?!\d)/gu, "");
}

export function isFigure({ type, info }: Token): boolean {
  return type === "fence" && isFenceInfo(info);
}

/** Tags, comments and formulas: what both Markdown and a block of HTML may hold. */
function withMarkup(parser: MarkdownIt): MarkdownIt {
  // Only its inline rules are used, and none of its rendering.
  parser.use(formulas).disable(["math_block", "html_inline"]);
  const { rawTex, comment, tag } = rules;
  for (const [name, rule] of Object.entries({ rawTex, comment, tag })) parser.inline.ruler.before("escape", name, rule);
  return parser;
}

/** A cache of each paragraph's tokens, by its source. It is valid while the link definitions stay the same. */
export interface Parsed {
  definitions: string;
  paragraphs: Map<string, Token[]>;
}

/** Like markdown-it's own rule, but cached, so that a key press parses only one paragraph again. */
function parseInline({ tokens, env, md }: StateCore): void {
  const before = env.parsed as Parsed | undefined;
  const now: Parsed = { definitions: JSON.stringify(env.references ?? {}), paragraphs: new Map() };
  const known = before?.definitions === now.definitions ? before.paragraphs : undefined;
  for (const token of tokens.filter(({ type }) => type === "inline")) {
    const { content } = token;
    token.children = known?.get(content) ?? [];
    if (!token.children.length) md.inline.parse(content, md, env, token.children);
    // A note's number depends on the rest of the post.
    if (!/\[\^|\^\[/.test(content)) now.paragraphs.set(content, token.children);
  }
  env.parsed = now;
}

function makeParser(): MarkdownIt {
  const parser = withMarkup(markdownIt({ html: true }))
    .use(cjkFriendly)
    .use(footnote);
  const inHtml = withMarkup(markdownIt("zero").enable("entity"));
  const readHtml = ({ tokens }: StateCore): void => {
    for (const token of tokens)
      if (token.type === "html_block") token.children = inHtml.parseInline(token.content, {})[0]?.children ?? [];
  };
  parser.use(anchor, { slugify: idOf, tabIndex: false });
  parser.block.ruler.before("table", "front_matter", rules.frontMatter);
  parser.block.ruler.after("fence", "formula_lines", rules.formulaLines, { alt: ["paragraph", "reference"] });
  parser.block.ruler.after("fence", "comment_lines", rules.commentLines, { alt: ["paragraph", "reference"] });
  parser.block.ruler.before("reference", "slipped_line", rules.slippedLine);
  parser.inline.ruler.after("image", "loose_picture", rules.loosePicture);
  parser.core.ruler.at("inline", parseInline);
  parser.core.ruler.before("inline", "extra_cells", rules.keepExtraCells);
  parser.core.ruler.before("footnote_tail", "unused_notes", rules.keepUnusedNotes);
  parser.core.ruler.push("html", readHtml);
  // URLs stay as written, and DOMPurify validates them. One that is refused here would be printed as text.
  parser.normalizeLink = (url) => url;
  parser.validateLink = () => true;
  return parser;
}

export const parser = makeParser();

const { renderer, utils } = parser;
const renderCode = renderer.rules.fence;
const escaped = (text: unknown): string => utils.escapeHtml(String(text ?? ""));
const RENDERERS: Record<string, (token: Token) => string> = {
  tag: ({ content }) => content,
  comment: () => "",
  raw_tex: ({ content }) => escaped(content),
  html_block: ({ children }) => renderer.renderInline(children ?? [], parser.options, {}),
  image: (token) => `<img src="${escaped(token.attrGet("src"))}" alt="${escaped(token.content)}">`,
  math_inline: ({ content }) => `<${FORMULA}>${escaped(content)}</${FORMULA}>`,
  math_block: ({ content }) => `<${FORMULA} data-display>${escaped(content)}</${FORMULA}>`,
};
for (const [type, render] of Object.entries(RENDERERS))
  renderer.rules[type] = (tokens, place) => render(tokens[place] as Token);

const renderInline = renderer.renderInline.bind(renderer);
const rendered = new WeakMap<Token[], string>();
renderer.renderInline = (tokens, ...rest) => {
  const html = rendered.get(tokens) ?? renderInline(tokens, ...rest);
  rendered.set(tokens, html);
  return html;
};

// The HTML of a figure does not hold its text, so it stays the same while the figure is edited.
renderer.rules.fence = (tokens, place, ...rest) => {
  const key = tokens[place]?.meta?.figure;
  return key ? `<${FIGURE} data-key="${key}"></${FIGURE}>` : (renderCode?.(tokens, place, ...rest) ?? "");
};
