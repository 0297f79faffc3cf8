// A whole post as one HTML file, with live figures.

import { h } from "../../../common/dom";
import { metaTags } from "../../../common/html";
import { WORDS } from "../../../locales";
import { PAGE_WORDS } from "../../../locales/page";
import { scriptText } from "../../../share/script";
import postStyle from "../../../static/post.css";
import siteStyle from "../../../static/site.css";
import { OWN_COLOURS } from "../post/render";
import type { Writing } from "../writing";
import { fileBodyOf } from "./outputs";
import type { Publication } from "./publication";
import { dataUrlsOf } from "./publication";

/** Makes the browser refuse any request, whatever the post holds. */
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:`;

export async function fileOf(writing: Writing, publication: Publication): Promise<string> {
  const { shown, title = "", isTitleInFrontMatter } = publication;
  const [script, formulas, pictures] = await Promise.all([
    scriptText(),
    writing.loadFormulas(),
    dataUrlsOf(publication.pictures),
  ]);
  const language = writing.language.value;
  const body = fileBodyOf(
    shown,
    {
      pictures,
      placeholder: PAGE_WORDS[language].placeholder,
      typeset: formulas?.typeset,
    },
    language,
  );
  if (isTitleInFrontMatter && body.querySelector("h1")?.textContent !== title) body.prepend(h("h1", {}, title));
  const theme = body.querySelector(`.${OWN_COLOURS}`) ? "light" : "auto";
  // The script and the styles are ours, and hold nothing of the post.
  return `<!doctype html>
<html lang="${WORDS[language].tag}" data-theme="${theme}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${h("title", {}, title || WORDS[language].die).outerHTML}
${metaTags(title, body.querySelector("p:not(.figure)")?.textContent ?? "")}
<link rel="icon" href="data:,">
<style>${siteStyle}${postStyle}${formulas?.style ?? ""}</style>
<main class="prose">${body.innerHTML}</main>
<script>${script}</script>
</html>
`;
}
