// Changes to a post's text. Each leaves every other character as it is.

import { PROSE_LINK } from "../../figure/link";
import { holds, type Post, type PostFigure } from "./read";

/** Code, which stays, or a label with the address or the name of its link. */
const CODE_OR_LINK =
  /(`+)[^`].*?\1|\\.|\[((?:[^[\]\\]|\\.|\[[^[\]]*\])*)\](?:\(\s*<?((?:[^()]|\([^()]*\))*)\)|\[([^[\]]*)\])?/gs;
const DEFINITION = /^ {0,3}\[[^\]]+\]:\s*<?#dice-maze:.*$/gm;

/** What stands before a fence's marker, and what keeps a further line inside the same quotes and list items. */
function marginsOf({ lines }: Post, { from }: PostFigure): { first: string; next: string } {
  const first = /^[^`~]*/.exec(lines[from] ?? "")?.[0] ?? "";
  return { first, next: first.replace(/[^>\t]/g, " ") };
}

/** The post with another text in one fence. The lines that both texts share are not touched. */
export function withFence(post: Post, figure: PostFigure, text: string): string {
  const old = figure.text.split("\n");
  const { next } = marginsOf(post, figure);
  const asItStands = new Map(old.slice(0, -1).map((line, place) => [line, post.lines[figure.from + 1 + place]]));
  const inside = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => asItStands.get(line) ?? (line ? next + line : next.trimEnd()));
  // The author's code may hold a line that would close the fence.
  const [marker = ""] = /`+|~+/.exec(post.lines[figure.from] ?? "") ?? [];
  const runs = text.match(new RegExp(`^\\s*${marker}+`, "gm")) ?? [];
  const longer = runs.reduce(
    (longest, run) => (run.trim().length < longest.length ? longest : run.trim() + marker[0]),
    marker,
  );
  const edge = (line: number): string => (post.lines[line] ?? "").replace(runs.length ? /`+|~+/ : marker, longer);
  return [
    ...post.lines.slice(0, figure.from),
    edge(figure.from),
    ...(text ? inside : []),
    edge(figure.to - 1),
    ...post.lines.slice(figure.to),
  ].join("\n");
}

/** The post with a new block after the one at `line`, and the line on which that begins. */
export function withBlock({ lines, blocks }: Post, line: number, block: string): { markdown: string; line: number } {
  const at = blocks.find((other) => holds(other, line))?.to ?? line;
  const before = [...lines.slice(0, at), ...(lines[at - 1]?.trim() ? [""] : [])];
  const after = [...(lines[at] === "" ? [] : [""]), ...lines.slice(at)];
  return { markdown: [...before, block, ...after].join("\n"), line: before.length };
}

function withoutProseLinks(prose: string, { links }: Post): string {
  const unlink = (whole: string, _code?: string, label?: string, address?: string, name?: string): string => {
    const target = address ?? links.references?.[(name || label || "").trim().replace(/\s+/g, " ").toUpperCase()]?.href;
    return target?.startsWith(PROSE_LINK) ? (label ?? "") : whole;
  };
  // Neither code nor a link runs past the end of its paragraph.
  return prose
    .replace(DEFINITION, "")
    .split(/(\n\s*\n)/)
    .map((paragraph) => paragraph.replace(CODE_OR_LINK, unlink))
    .join("");
}

/** The post with these pictures in place of their fences, and with its links to figures as plain text. */
export function withPictures(
  post: Post,
  pictures: { figure: PostFigure; description: string; file: string }[],
): string {
  const { lines, code } = post;
  const pieces: string[] = [];
  const addProse = (from: number, to: number): unknown =>
    from < to && pieces.push(withoutProseLinks(lines.slice(from, to).join("\n"), post));
  for (const [place, { from, to }] of code.entries()) {
    addProse(code[place - 1]?.to ?? 0, from);
    const picture = pictures.find(({ figure }) => figure.from === from);
    if (!picture) {
      pieces.push(lines.slice(from, to).join("\n"));
      continue;
    }
    const { first, next } = marginsOf(post, picture.figure);
    // Braces too: blog engines read {{ and {% as their own.
    const alt = picture.description.replace(/\s+/g, " ").replace(/[\\[\]<>*_`&{}$]/g, "\\$&");
    // A picture needs blank lines around it, to stay a block of its own.
    const blankBeside = (line: number): string[] => (/[^\s>]/.test(lines[line] ?? "") ? [next] : []);
    pieces.push(...blankBeside(from - 1), `${first}![${alt}](${picture.file})`, ...blankBeside(to));
  }
  addProse(code.at(-1)?.to ?? 0, lines.length);
  return pieces.join("\n");
}
