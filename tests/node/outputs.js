// Makes every output of a post, for the tests of publishing.

import "./dom.js";
import "./engine.js";
import temml from "temml";
import { publishingProblems } from "../../www/tabs/write/post/problems.ts";
import { PostReader } from "../../www/tabs/write/post/read.ts";
import { fileBodyOf, filesOf, richTextOf } from "../../www/tabs/write/publish/outputs.ts";
import { publicationOf } from "../../www/tabs/write/publish/publication.ts";

export const readPost = (markdown) => new PostReader().read(markdown);
export const own = (pictures = []) => ({
  pictures: new Map(pictures),
  placeholder: (alt, name) => `[${alt}: ${name}]`,
});
const parsed = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });
export const textsOf = (body, selector) => [...body.querySelectorAll(selector)].map(({ textContent }) => textContent);
export const PRIVATE = /Users|\/home\/|someone|Me Too/;

function typeset(tex, displayMode) {
  try {
    return temml.renderToString(tex, { displayMode, throwOnError: true });
  } catch {}
}

function imagesOf({ figures }) {
  const imageOf = (text) => ({
    blob: new Blob(),
    format: "png",
    dataUrl: "data:image/png,",
    description: `picture-${/f\d+x/.exec(text)}`,
  });
  return new Map(figures.map(({ text }) => [text, imageOf(text)]));
}

/** Each is read again from its text, as a reader's browser would. */
export async function outputsOf(markdown, pictures = []) {
  const post = readPost(markdown);
  const stored = new Map(pictures.map(([name]) => [name, new Blob([name])]));
  const publication = await publicationOf(post, stored);
  const { shown, whole } = publication;
  const files = filesOf({ ...publication, title: "a" }, markdown, imagesOf(shown));
  return {
    file: parsed(fileBodyOf(shown, { ...own(pictures), typeset }, "en").innerHTML),
    copy: parsed(richTextOf(shown, own(pictures), imagesOf(shown))),
    plain: shown.lines.join("\n"),
    zip: await files.get("a.md").text(),
    blog: whole.lines.join("\n"),
    preview: fileBodyOf(post, { ...own(pictures), typeset }, "en"),
    files: [...files.keys()],
    listed: publishingProblems(post, stored, typeset).map(({ line, kind, text }) => `${line + 1} ${kind} ${text}`),
  };
}
