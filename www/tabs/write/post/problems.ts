// What is wrong in a post, line by line.

import { type Fault, positionsIn, rightFace } from "../../../engine";
import { type Outline, outlineOf, spanOf } from "../../../engine/tools";
import { containsFence, readFence } from "../../../figure/fence";
import { optionsOf } from "../../../figure/options";
import { mistypedMarker } from "../../../share/markers";
import { localPathsIn } from "./local-paths";
import { foundIn, type Post, type PostFigure } from "./read";
import type { Typeset } from "./render";
import { fileNameIn, kindOf, picturesIn } from "./urls";

const ELEMENT = /<dice-maze(?=\s|>|$)/g;
/** What plainly was not meant as words, if it is left over in the rendered prose. */
const LEFT_OVER = new RegExp(
  [
    /!\[|(?<![\w\]])\[\[|\[!|\[\^|\]\(|^\[[ xX]\] /, // pictures, links, call-outs, notes and task lists
    /\$(?!\d)|\\[A-Za-z]{2,}[{ ]|^\\[([]/, // formulas, but no prices
    /<\/?[A-Za-z][\w-]*(?:\s[^<>]*=[^<>]*)?\/?>|(?<!\w)<[a-z]{2,}\b|<!--|<\?\w|%%/, // tags and comments, but no a<b
    /\{[{%]|:::|^!!! |(?<![\w=])==(?=\S)[^=\n]+(?<=\S)==|\*\*/, // templates, containers and emphasis
    /^#\s*(?:include|define)\b|\) *\{$/, // code outside a fence
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);
/** In characters. */
const LONGEST_QUOTE = 40;

/** `line` counts from 0. */
export type Problem = { line: number } & (
  | { kind: "maze"; fault: Fault }
  | {
      kind: "unknown" | "senseless" | "marker" | "as-text" | "path" | "formula" | "missing" | "remote" | "same-name";
      text: string;
    }
  | { kind: "unclosed" | "extra-text" | "indented" | "swallowed" | "element" }
);

/** A line that is not understood changes nothing in a picture. With any other problem, words or mazes could be lost. */
export function spoilsPicture({ kind }: Problem): boolean {
  return !["unknown", "senseless", "marker"].includes(kind);
}

/** Whether a word belongs to no maze and follows one. Where there is no maze, any line counts that is not `reported`. */
function hasExtraText(maze: string, outline: Outline, reported: (string | undefined)[]): boolean {
  const afterEach = outline.mazes.map((_, index) =>
    maze.slice(spanOf(outline, index).to, outline.bounds[2 * index + 2]),
  );
  return (afterEach.length ? afterEach : maze.split("\n").filter((line) => !reported.includes(line))).some((text) =>
    /[\p{L}\p{N}]/u.test(text.replace(/^\s*END\s*$/gim, "")),
  );
}

/** Lines count from the first inside the fence, so -1 is its opening line. */
export function fenceProblems(text: string): Problem[] {
  const { options: written, maze, optionLines, notUnderstood } = readFence(text);
  const lines = text.split("\n");
  const { mode, index, die, path, highlight, step, end } = optionsOf(written);
  const [top = 0, front = 0] = die.split(" ").map(Number);
  const isSenseless: Record<string, unknown> = {
    end: end < step,
    die: die && !rightFace(top, front),
    path: path && !positionsIn(path).length,
    highlight: highlight && !positionsIn(highlight).length,
  };
  const unread = [...notUnderstood, ...optionLines.filter(({ name }) => isSenseless[name]).map(({ from }) => from)];
  const problems = unread.map((line): Problem => {
    const isOption = optionLines.some(({ from }) => from === line);
    return { line, kind: isOption ? "senseless" : "unknown", text: lines[line]?.trim() ?? "" };
  });

  const code = optionLines.findLast(({ name }) => name === "code");
  for (let line = code?.from ?? 0; line < (code?.to ?? 0); line++) {
    const text = mistypedMarker(lines[line] ?? "");
    if (text) problems.push({ line, kind: "marker", text });
  }

  // The maze is the fence's end, so its lines are counted back from there.
  const firstLine = lines.length - maze.split("\n").length;
  const outline = outlineOf(maze);
  const { fault } = outline;
  const count = outline.mazes.length;
  if (fault && !(mode === "die" && fault.kind.code === "no-maze")) {
    problems.push({
      line: count || fault.kind.code !== "no-maze" ? firstLine + fault.line - 1 : -1,
      kind: "maze",
      fault,
    });
  } else if (count && index > count)
    problems.push({ line: -1, kind: "maze", fault: { kind: { code: "no-such-maze", index, count } } });
  else if (
    hasExtraText(
      maze,
      outline,
      unread.map((line) => lines[line]),
    )
  )
    problems.push({ line: -1, kind: "extra-text" });
  return problems;
}

/** `check` may remember what it has found in a fence. */
export function figureProblems({ from, text, isClosed }: PostFigure, check = fenceProblems): Problem[] {
  if (!isClosed) return [{ line: from, kind: "unclosed" }];
  return check(text).map((problem) => ({ ...problem, line: from + 1 + problem.line }));
}

/** Figures that some hosts show, but that are no fence in plain Markdown. */
export function otherForms(post: Post): Problem[] {
  // This runs at each key, so only what mentions a figure is searched.
  const runs = post.runs.filter(({ source }) => source.includes("dice-maze"));
  const inText = (find: (text: string) => string[]): { line: number }[] =>
    foundIn({ ...post, runs }, ({ type, content }) => (type === "text" ? find(content) : []));
  const indented = post.leaves
    .filter(({ type }) => type === "code_block")
    .flatMap(({ from, content }) =>
      content.split("\n").flatMap((text, place) => (containsFence(text) ? from + place : [])),
    );
  return [
    ...indented.map((line): Problem => ({ line, kind: "indented" })),
    ...inText((text) => text.split("\n").filter(containsFence)).map(
      ({ line }): Problem => ({ line, kind: "swallowed" }),
    ),
    ...inText((text) => text.match(ELEMENT) ?? []).map(({ line }): Problem => ({ line, kind: "element" })),
  ];
}

/** The first leftover markup of each line. Markup that the author has escaped is meant as words. */
function leftOverMarkup(post: Post): { line: number; text: string }[] {
  const found = foundIn(post, ({ type, content }, source) =>
    (type === "text" || type === "raw_tex" ? content.split("\n") : []).flatMap((text) => {
      const match = LEFT_OVER.exec(text);
      const isWritten = match && source.includes(match[0]) && !source.includes(`\\${match[0]}`);
      return isWritten ? text.slice(match.index, match.index + LONGEST_QUOTE).trim() : [];
    }),
  );
  return found.filter(({ line }, place) => line !== found[place - 1]?.line);
}

/** What will be published differently from what the author may expect. Their own blog may still render it. */
export function publishingProblems(post: Post, stored: ReadonlyMap<string, unknown>, typeset?: Typeset): Problem[] {
  const unread = foundIn(post, ({ type, content }) =>
    type.startsWith("math_") && typeset && !typeset(content, type === "math_block") ? [content] : [],
  );
  const firstWithName = new Map<string, string>();
  const pictures = picturesIn(post).flatMap(({ line, text: url }): Problem[] => {
    const text = fileNameIn(url);
    if (kindOf(url) !== "file") return kindOf(url) === "remote" ? [{ line, kind: "remote", text }] : [];
    if (!stored.has(text)) return [{ line, kind: "missing", text }];
    if (!firstWithName.has(text)) firstWithName.set(text, url);
    return firstWithName.get(text) === url ? [] : [{ line, kind: "same-name", text }];
  });
  return [
    ...leftOverMarkup(post).map((found): Problem => ({ ...found, kind: "as-text" })),
    ...localPathsIn(post).map((found): Problem => ({ ...found, kind: "path" })),
    ...unread.map((found): Problem => ({ ...found, kind: "formula" })),
    ...pictures,
  ];
}
