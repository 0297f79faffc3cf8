// markdown-it's tokens as elements. A post's text only ever becomes text: none of its HTML is handed to the browser.

import type { Token } from "markdown-it";
import { type ComponentChild, h } from "preact";
import { PROSE_LINK } from "../../../figure/link";
import { isFigure, piecesOf } from "../../post/parser";

/** What differs between the preview and each way out. */
export interface Renderers {
  /** Called for each figure, in their order. */
  figure(): ComponentChild;
  picture(src: string, alt: string): ComponentChild;
  formula(tex: string, isBlock: boolean): ComponentChild;
  /** The preview unfolds each `<details>`, and marks each block with its line. */
  isPreview?: boolean;
  /** Without live figures, a link to one is only its words. */
  unlinks?: boolean;
}

interface Open {
  tag: string;
  attributes: Record<string, unknown>;
  children: ComponentChild[];
  isHtml?: boolean;
}

export type PictureKind = "inside" | "remote" | "relative";

export function kindOf(src: string): PictureKind {
  return src.startsWith("data:") ? "inside" : /^(https?:)?\/\//i.test(src) ? "remote" : "relative";
}

export function elementsOf(tokens: Token[], renderers: Renderers): ComponentChild[] {
  const root: Open = { tag: "", attributes: {}, children: [] };
  const open = [root];
  const add = (child: ComponentChild): unknown => open.at(-1)?.children.push(child);
  const close = (): boolean => {
    const { tag, attributes, children, isHtml = false } = open.pop() as Open;
    add(tag ? h(tag, attributes, children) : children);
    return isHtml;
  };

  const addHtml = (html: string): void => {
    for (const { tag, nesting, text } of piecesOf(html)) {
      const attributes = tag === "details" ? { open: renderers.isPreview || /open/.test(text) } : {};
      if (nesting > 0) open.push({ tag, attributes, children: [], isHtml: true });
      else if (nesting === 0) add(tag ? h(tag, {}) : text);
      else if (open.at(-1)?.isHtml && open.at(-1)?.tag === tag) close();
    }
  };
  const openTag = ({ tag, attrs, map }: Token): void => {
    const attributes: Open["attributes"] = Object.fromEntries(attrs ?? []);
    const leadsToFigure = String(attributes.href).startsWith(PROSE_LINK);
    if (tag === "a" && !leadsToFigure) Object.assign(attributes, { target: "_blank", rel: "noreferrer" });
    if (map && renderers.isPreview) attributes["data-line"] = map[0];
    open.push({ tag: leadsToFigure && renderers.unlinks ? "" : tag, attributes, children: [] });
  };
  const leafOf = (token: Token): ComponentChild => {
    const { type, tag, content } = token;
    if (isFigure(token)) return renderers.figure();
    if (type === "image") return renderers.picture(String(token.attrGet("src")), content);
    if (type.startsWith("math_")) return renderers.formula(content, type === "math_block");
    if (type === "fence" || type === "code_block") return h("pre", { tabIndex: 0 }, content);
    if (type === "softbreak") return "\n";
    return tag ? h(tag, {}, content || undefined) : content;
  };

  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    if (token.nesting > 0) openTag(token);
    // Markdown's own tag closes any of the author's that is still open inside it.
    else if (token.nesting < 0) while (close());
    else if (token.type === "inline") add(elementsOf(token.children ?? [], renderers));
    else if (token.type.startsWith("html_")) addHtml(token.content);
    else add(leafOf(token));
  }
  while (open.length > 1) close();
  return root.children;
}
