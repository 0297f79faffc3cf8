// A whole post as a zip. It is loaded apart, with its libraries.

import { zipSync } from "fflate";
import { clamp } from "../../common/numbers";
import type { Fault } from "../../engine";
import { readFence } from "../../figure/fence";
import { playedSpan } from "../../player";
import { fileName } from "../state/snippets";
import type { Progress } from "./gif";
import { type Image, makeImage, subjectOf } from "./image";
import { type FoundFence, imageFor, readPost, rewrite } from "./markdown";

export interface Figure {
  line: number;
  notUnderstood: string[];
  image?: Image;
  fault?: Fault;
}

export type Converted = { is: "made"; name: string; zip: Blob } | { is: "refused"; because: "encoding" | "no-fence" };

/** A post with this share of Chinese characters gets its figures in Chinese. */
const CHINESE_SHARE = 0.03;

/** `show` hears of each figure as it is made. A fence with a fault stays as it is. */
export async function convertPost(file: File, progress: Progress, show: (figure: Figure) => void): Promise<Converted> {
  const markdown = decode(await file.arrayBuffer());
  if (markdown === undefined) return { is: "refused", because: "encoding" };
  const { fences, unlinkings: edits } = readPost(markdown);
  if (!fences.length) return { is: "refused", because: "no-fence" };

  const lang = (markdown.match(/\p{Script=Han}/gu)?.length ?? 0) > markdown.length * CHINESE_SHARE ? "zh" : "en";
  const stem = file.name.replace(/\.\w+$/, "");
  const files: Record<string, Uint8Array> = {};
  for (const [place, fence] of fences.entries()) {
    const report = (share: number): void => progress.report((place + share) / fences.length);
    const figure = await makeFigure(fence, lang, { ...progress, report });
    report(1);
    show(figure);
    if (!figure.image) continue;
    const name = fileName(stem, `-${place + 1}${figure.image.ending}`);
    files[name] = new Uint8Array(await figure.image.blob.arrayBuffer());
    edits.push(imageFor(fence, figure.image.description, name));
  }
  files[file.name] = new TextEncoder().encode(rewrite(markdown, edits));
  // The pictures are compressed already.
  return {
    is: "made",
    name: fileName(stem, ".zip"),
    zip: new Blob([zipSync(files, { level: 0 })], { type: "application/zip" }),
  };
}

/** Only UTF-8 can be written back byte for byte, with new text in it. */
function decode(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

async function makeFigure({ text, line }: FoundFence, lang: string, progress: Progress): Promise<Figure> {
  const { options: written, maze, notUnderstood: unread } = readFence(text);
  const notUnderstood = unread.map((place) => text.split("\n")[place] ?? "");
  const subject = subjectOf(maze, { lang, ...written, theme: written.theme === "dark" ? "dark" : "light" });
  if (subject.fault) {
    // The maze is the fence's end, so its lines are counted back from there.
    const before = line + text.trimEnd().split("\n").length - maze.trimEnd().split("\n").length;
    return {
      line,
      notUnderstood,
      fault: { ...subject.fault, ...(subject.fault.line && { line: before + subject.fault.line }) },
    };
  }
  const { mode, options } = subject;
  const step = clamp(options.step, 0, mode.length);
  const range = options.autoplay ? playedSpan(options, mode.length) : { from: step, to: step };
  return { line, notUnderstood, image: await makeImage(subject, range, progress) };
}
