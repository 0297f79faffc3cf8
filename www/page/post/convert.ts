// A post's figures as pictures, and the post as a zip of those and its Markdown.

import { zipSync } from "fflate";
import type { Figure } from "../../figure/figure";
import type { Progress } from "../job";
import { type Image, makeImage } from "../pictures/image";
import { fileName } from "../snippets";
import { asSaved } from "../state/text";
import type { Post, PostFigure } from "./read";
import { withPictures } from "./rewrite";

/** A fence, and what its picture is to show. */
export interface Planned {
  figure: PostFigure;
  shown: Figure;
  isMoving: boolean;
}

/** Each figure's picture, or why there is none. */
export type Pictures = Map<PostFigure, Image | Error>;

/** Entries that are marked as made on MS-DOS get their Chinese names garbled by Debian's unzip. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

export async function makePictures(planned: Planned[], progress: Progress): Promise<Pictures> {
  const pictures: Pictures = new Map();
  for (const [place, { figure, shown, isMoving }] of planned.entries()) {
    const report = (share: number): void => progress.report((place + share) / planned.length);
    pictures.set(figure, await makeImage(shown, isMoving, { ...progress, report }).catch((error: Error) => error));
    progress.cancelled.throwIfAborted();
    report(1);
  }
  return pictures;
}

/** `saved` is the post's text with its own line ends. */
export async function zipOf(post: Post, saved: string, pictures: Pictures, title: string): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  const links: Parameters<typeof withPictures>[1] = [];
  for (const [place, figure] of post.figures.entries()) {
    const image = pictures.get(figure);
    if (!image || image instanceof Error) continue;
    // With leading zeros the files sort in the post's order.
    const file = fileName(
      title,
      `-${String(place + 1).padStart(String(post.figures.length).length, "0")}${image.ending}`,
    );
    files[file] = new Uint8Array(await image.blob.arrayBuffer());
    links.push({ figure, file, description: image.description });
  }
  files[fileName(title, ".md")] = new TextEncoder().encode(asSaved(withPictures(post, links), saved));
  // The pictures are compressed already.
  return new Blob([zipSync(files, { level: 0, ...UNIX_FILE })], { type: "application/zip" });
}
