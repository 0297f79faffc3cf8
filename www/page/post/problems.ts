// What is wrong in a post, line by line.

import { type Fault, type Outline, positionsIn, rightFace } from "../../engine";
import { readFence } from "../../figure/fence";
import { optionsOf } from "../../figure/options";
import { outlineOf, spanOf } from "../state/outline";
import { holds, type Post, type PostFigure } from "./read";

/** `line` counts from 0. */
export type Problem = { line: number } & (
  | { kind: "maze"; fault: Fault }
  | { kind: "unknown" | "senseless"; text: string }
  | { kind: "unclosed" | "extra-text" | "indented" | "element" }
);

/** A line that is not understood changes nothing in a picture. With any other problem, words or mazes could be lost. */
export function spoilsPicture({ kind }: Problem): boolean {
  return kind !== "unknown" && kind !== "senseless";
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
  const { mode, index, die, path, highlight } = optionsOf(written);
  const [top = 0, front = 0] = die.split(" ").map(Number);
  const isSenseless: Record<string, unknown> = {
    die: die && !rightFace(top, front),
    path: path && !positionsIn(path).length,
    highlight: highlight && !positionsIn(highlight).length,
  };
  const unread = [...notUnderstood, ...optionLines.filter(({ name }) => isSenseless[name]).map(({ from }) => from)];
  const problems = unread.map((line): Problem => {
    const isOption = optionLines.some(({ from }) => from === line);
    return { line, kind: isOption ? "senseless" : "unknown", text: lines[line]?.trim() ?? "" };
  });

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
export function otherForms({ lines, code }: Post): Problem[] {
  return lines.flatMap((text, line): Problem[] => {
    const [, fence, element] =
      (text.includes("dice-maze") && /^[\s>]*(?:(```|~~~).*dice-maze|(<dice-maze(?:[\s>]|$)))/.exec(text)) || [];
    if (!(fence || element) || code.some((block) => block.isFence && holds(block, line))) return [];
    return [{ line, kind: fence ? "indented" : "element" }];
  });
}
