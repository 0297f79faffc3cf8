// What to make of a text that is pasted, or comes as a file.

import type { Span } from "../../common/numbers";
import { mazeAt, outlineOf, spanOf } from "./outline";

export type Content = "mazes" | "too-big" | "not-text" | "no-maze";

/** A header alone has so many numbers. With fewer, a fault is no faulty maze but a sentence. */
const HEADER = /(\p{N}\P{N}+){5}\p{N}/u;
/** A name, and two or more lines under it. */
const NAMED_LINES = /^.*\p{L}.*\n\s*.+\n\s*\S/u;
const OPENING = 20_000;

export function isText(text: string): boolean {
  return !text.includes("\0");
}

export function classify(text: string): Content {
  const { mazes, fault } = outlineOf(text);
  if (fault?.kind.code === "text-too-big") return "too-big";
  if (mazes.length) return "mazes";
  if (!isText(text)) return "not-text";
  return fault?.kind.code !== "no-maze" && HEADER.test(text.slice(0, OPENING)) ? "mazes" : "no-maze";
}

export function isPost(text: string, fileName = ""): boolean {
  const hasFigure = /(```|~~~)[ \t]*dice-maze|<dice-maze[\s>]/.test(text);
  return hasFigure || (/\.(md|mdx|markdown)$/i.test(fileName) && classify(text) === "no-maze");
}

/** Whether it holds a maze from its name to its rows, if only one with a typo. A row or a number is none. */
export function holdsWholeMaze(text: string): boolean {
  return outlineOf(text).mazes.length > 0 || (NAMED_LINES.test(text.trimStart()) && classify(text) === "mazes");
}

/**
 * Puts pasted mazes between those of a text, on lines of their own. They replace only mazes that are selected whole.
 * Gives nothing if they would not be read there as they are alone, as after a fault.
 */
export function placeMazes(text: string, selection: Span, pasted: string): { text: string; at: number } | undefined {
  if (!(text.slice(0, selection.from) + text.slice(selection.to)).trim()) return { text: pasted, at: 0 };
  const old = outlineOf(text);
  const cutBy = (offset: number): Span | undefined => {
    const span = spanOf(old, mazeAt(old, offset));
    return span.from < offset && offset < span.to ? span : undefined;
  };
  const from = nextLineStart(text, cutBy(selection.from)?.to ?? selection.from);
  const to = Math.max(from, cutBy(selection.to)?.from ?? selection.to);
  const before = endLine(text.slice(0, from));
  const placed = before + endLine(pasted) + text.slice(to);

  const added = outlineOf(pasted).mazes;
  const first = mazeAt(old, from + 1);
  const expected = [...old.mazes.slice(0, first), ...added, ...old.mazes.slice(mazeAt(old, to + 1))];
  const isSound = added.length > 0 && numbersOf(outlineOf(placed).mazes) === numbersOf(expected);
  return isSound ? { text: placed, at: before.length } : undefined;
}

function nextLineStart(text: string, offset: number): number {
  return offset && (text.indexOf("\n", offset - 1) + 1 || text.length);
}

function endLine(text: string): string {
  return !text || text.endsWith("\n") ? text : `${text}\n`;
}

/** Without the names, since a nameless maze is called by its place. */
function numbersOf(mazes: string[]): string {
  return mazes.map((maze) => maze.slice(maze.indexOf("\n"))).join();
}

/**
 * Whether a paste into the box of the output takes the place of what is there.
 * A line, the answer to a later maze and a correction over a selection are only pieces.
 */
export function isWholeOutput(pasted: string, names: string[], hasSelection: boolean): boolean {
  const [first = "", ...others] = pasted
    .trim()
    .split("\n")
    .map((line) => line.trim());
  if (!others.length) return false;
  return [first, ...others].includes(names[0] ?? "") || !(hasSelection || names.includes(first));
}
