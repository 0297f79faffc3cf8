// What may leave the page. Every output is made from a `Publication`, and none from the author's post itself.

import { readBlob } from "../../../common/dom";
import { givenTitle, titleInFrontMatter } from "../../../store/front-matter";
import { withHtmlComments, withoutHidden } from "../post/hidden";
import { isLocal, withoutLocalPaths } from "../post/local-paths";
import { type Post, PostReader } from "../post/read";
import { withUrls } from "../post/rewrite";
import { fileNameIn, filesIn, namesIn, urlOf } from "../post/urls";
import { withoutInlineMetadata, withoutMetadata } from "./metadata";

export interface Publication {
  /** Only what the preview shows. */
  shown: Post;
  /** For the author's own blog: with the comments and the front matter too. */
  whole: Post;
  /** The title in the front matter, or else the first heading. */
  title: string | undefined;
  /** Whether the title is not in `shown` itself. */
  isTitleInFrontMatter: boolean;
  /** The author's pictures that `shown` names. */
  pictures: ReadonlyMap<string, Blob>;
}

export const readPost = (markdown: string): Post => new PostReader().read(markdown);

/** The post in which each picture that `isRenamed` accepts is named by its file alone, or by what `rename` makes of that. */
export function withFileNames(post: Post, isRenamed: (url: string) => boolean, rename = (name: string) => name): Post {
  const urls = filesIn(post)
    .filter(isRenamed)
    .map((url) => [url, urlOf(rename(fileNameIn(url)))] as const);
  return urls.length ? readPost(withUrls(post, new Map(urls))) : post;
}

export async function publicationOf(post: Post, stored: ReadonlyMap<string, Blob>): Promise<Publication> {
  const cleaned = readPost(await withoutInlineMetadata(withoutLocalPaths(withFileNames(post, isLocal))));
  const shown = readPost(withoutHidden(cleaned));
  const names = namesIn(shown);
  const used = [...stored].filter(([name]) => names.has(name));
  const inFrontMatter = titleInFrontMatter(cleaned.lines.join("\n"));
  return {
    shown,
    whole: readPost(withHtmlComments(cleaned)),
    title: inFrontMatter ?? givenTitle(shown.lines.join("\n")),
    isTitleInFrontMatter: inFrontMatter !== undefined,
    pictures: new Map(
      await Promise.all(used.map(async ([name, picture]) => [name, await withoutMetadata(picture)] as const)),
    ),
  };
}

export async function dataUrlsOf(pictures: ReadonlyMap<string, Blob>): Promise<Map<string, string>> {
  return new Map(
    await Promise.all([...pictures].map(async ([name, blob]) => [name, await readBlob(blob, "dataUrl")] as const)),
  );
}
