// Save: the post as it stands, for the author alone.

import { fileName } from "../../share/snippets";
import { download } from "../../ui";
import { namesIn } from "./post/urls";
import { zipOf } from "./publish/outputs";
import type { Writing } from "./writing";

/** A post that came as a file keeps that file's name. */
export function nameOf({ document }: Writing, suffix?: string): string {
  const { name } = document.value.contents.value;
  if (!name) return fileName(document.value.title.value, suffix ?? ".md");
  return suffix ? name.replace(/(\.\w+)?$/, suffix) : name;
}

/** The Markdown, byte for byte. With pictures it is a zip, which the page opens again. */
export async function savePost(writing: Writing): Promise<void> {
  await writing.ownPictures.ready;
  const { contents, pictures } = writing.document.value;
  const markdown = new Blob([contents.value.text], { type: "text/markdown" });
  const names = namesIn(writing.post.value);
  const used = [...pictures.value].filter(([name]) => names.has(name));
  if (!used.length) download(nameOf(writing), markdown);
  else download(nameOf(writing, ".zip"), await zipOf(new Map([[nameOf(writing), markdown], ...used])));
}
