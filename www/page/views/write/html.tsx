// A whole post as HTML: one file with live figures, or rich text with pictures.

import type { Token } from "markdown-it";
import { Fragment, h, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { WORDS } from "../../../locales";
import { PAGE_WORDS } from "../../../locales/page";
import postStyle from "../../../static/post.css";
import siteStyle from "../../../static/site.css";
import type { Pictures } from "../../post/convert";
import type { Writing } from "../../post/writing";
import { scriptText } from "../figure/address";
import { elementsOf, kindOf } from "./elements";
import { loadTypeset, sourceOf } from "./formula";

/** In pixels. A PNG has twice as many, and is shown at this width too. */
const PICTURE_WIDTH = 640;
/** Makes the browser refuse any request, whatever the post holds. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

function tokensOf({ reader, document }: Writing): Token[] {
  return reader.parser.parse(document.value.markdown.text.value, { isWhole: true });
}

function placeholder({ language }: Writing, src: string, alt: string): VNode {
  const label = PAGE_WORDS[language.value].placeholder(alt, src);
  return kindOf(src) === "remote" ? (
    <a class="placeholder" href={src}>
      {label}
    </a>
  ) : (
    <span class="placeholder">{label}</span>
  );
}

export async function fileOf(writing: Writing): Promise<string> {
  const tokens = tokensOf(writing);
  const hasFormula = tokens.flatMap((token) => token.children ?? token).some(({ type }) => type.startsWith("math_"));
  const [script, formula] = await Promise.all([scriptText(), hasFormula ? loadTypeset() : sourceOf]);
  const figures = [...writing.post.value.figures];
  const title = writing.document.value.title.value;
  const body = elementsOf(tokens, {
    figure() {
      const { text, isClosed } = figures.shift() ?? {};
      return <pre class={isClosed ? "language-dice-maze" : ""}>{text}</pre>;
    },
    picture: (src, alt) => (kindOf(src) === "inside" ? <img src={src} alt={alt} /> : placeholder(writing, src, alt)),
    formula,
  });
  const hasOwnTitle = tokens[0]?.type !== "front_matter" || tokens.some(({ tag }) => tag === "h1");
  // The script and the styles are ours, and hold nothing of the post.
  return `<!doctype html>
<html lang="${WORDS[writing.language.value].tag}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${renderToString(<title>{title}</title>)}
<link rel="icon" href="data:,">
<style>${siteStyle}${postStyle}</style>
${renderToString(
  <main>
    {hasOwnTitle || <h1>{title}</h1>}
    {body}
  </main>,
)}
<script>${script}</script>
</html>
`;
}

/** Editors drop MathML, so a formula stays as its source. */
export function richTextOf(writing: Writing, pictures: Pictures): string {
  const figures = [...writing.post.value.figures];
  const body = elementsOf(tokensOf(writing), {
    figure() {
      const figure = figures.shift();
      const image = figure && pictures.get(figure);
      if (!image || image instanceof Error) return <pre>{figure?.text}</pre>;
      return (
        <p>
          <img src={image.address} alt={image.description} width={PICTURE_WIDTH} style="max-width:100%" />
        </p>
      );
    },
    picture: (src, alt) => (kindOf(src) === "relative" ? placeholder(writing, src, alt) : <img src={src} alt={alt} />),
    formula: sourceOf,
    unlinks: true,
  });
  return renderToString(h(Fragment, {}, body));
}
