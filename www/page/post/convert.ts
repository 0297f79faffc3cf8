// A whole post as a zip of pictures and Markdown.

import { zipSync } from "fflate";
import { readFence } from "../../figure/fence";
import { optionsOf } from "../../figure/options";
import type { Progress } from "../pictures/gif";
import { type Image, makeImage } from "../pictures/image";
import { fileName } from "../state/snippets";
import { figureProblems, spoilsPicture } from "./problems";
import type { Post, PostFigure } from "./read";
import { withPictures } from "./rewrite";

export interface Made {
  figure: PostFigure;
  file: string;
  /** Absent where the fence stays as it is. */
  image?: Image;
  isTooLarge?: boolean;
}

/** Entries that are marked as made on MS-DOS get their Chinese names garbled by Debian's unzip. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

async function makePicture(post: Post, figure: PostFigure, stem: string, progress: Progress): Promise<Made> {
  if (figureProblems(figure).some(spoilsPicture)) return { figure, file: "" };
  const { maze, options } = readFence(figure.text);
  const { autoplay, theme } = optionsOf(options);
  const look = { lang: options.lang || post.language, theme: theme === "dark" ? "dark" : "light" };
  try {
    const image = await makeImage({ maze, options: { ...options, ...look } }, autoplay, progress);
    return { figure, image, file: stem + image.ending };
  } catch {
    progress.cancelled.throwIfAborted();
    return { figure, file: "", isTooLarge: true };
  }
}

/** `show` hears of each figure as it is made. */
export async function convertPost(
  post: Post,
  title: string,
  progress: Progress,
  show: (made: Made) => void,
): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  const pictures: Parameters<typeof withPictures>[1] = [];
  const { length } = post.figures;
  for (const [place, figure] of post.figures.entries()) {
    const report = (share: number): void => progress.report((place + share) / length);
    // With leading zeros the files sort in the post's order.
    const stem = fileName(title, `-${String(place + 1).padStart(String(length).length, "0")}`);
    const made = await makePicture(post, figure, stem, { ...progress, report });
    report(1);
    show(made);
    if (!made.image) continue;
    files[made.file] = new Uint8Array(await made.image.blob.arrayBuffer());
    pictures.push({ ...made, description: made.image.description });
  }
  files[fileName(title, ".md")] = new TextEncoder().encode(withPictures(post, pictures));
  // The pictures are compressed already.
  return new Blob([zipSync(files, { level: 0, ...UNIX_FILE })], { type: "application/zip" });
}
