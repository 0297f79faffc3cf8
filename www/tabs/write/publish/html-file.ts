// A whole post as one HTML file, with live figures.

import { h } from "../../../common/dom";
import { WORDS } from "../../../locales";
import { PAGE_WORDS } from "../../../locales/page";
import { scriptText } from "../../../share/script";
import postStyle from "../../../static/post.css";
import siteStyle from "../../../static/site.css";
import { titleInFrontMatter } from "../../../store/front-matter";
import type { Writing } from "../writing";
import { fileBodyOf } from "./outputs";

/** Makes the browser refuse any request, whatever the post holds. */
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:`;

export async function fileOf(writing: Writing): Promise<string> {
  const [script] = await Promise.all([scriptText(), writing.ownPictures.ready]);
  const formulas = await writing.loadFormulas();
  const [post, language, title] = [writing.post.value, writing.language.value, writing.document.value.title.value];
  const { placeholder } = PAGE_WORDS[language];
  const body = fileBodyOf(post, {
    pictures: writing.ownPictures.urls.value,
    placeholder,
    typeset: formulas?.typeset,
  });
  const isInFrontMatter = titleInFrontMatter(post.lines.join("\n")) !== undefined;
  if (isInFrontMatter && body.querySelector("h1")?.textContent !== title) body.prepend(h("h1", {}, title));
  // The script and the styles are ours, and hold nothing of the post.
  return `<!doctype html>
<html lang="${WORDS[language].tag}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${h("title", {}, title).outerHTML}
<link rel="icon" href="data:,">
<style>${siteStyle}${postStyle}${formulas?.style ?? ""}</style>
<main class="prose">${body.innerHTML}</main>
<script>${script}</script>
</html>
`;
}
