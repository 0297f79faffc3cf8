// The text of a `dice-maze` fence: options, then a maze.

import type { Span } from "../common/numbers";
import { isValidValue, OPTION_NAMES, type OptionName, type WrittenOptions } from "./options";

/** An option's lines in the fence, counted from 0. `to` is the line after its last. */
export interface OptionLines extends Span {
  name: OptionName;
}

export interface Fence {
  options: WrittenOptions;
  maze: string;
  optionLines: OptionLines[];
  /** The numbers of the lines that were meant as options and are not understood. */
  notUnderstood: number[];
}

/** END, or a line that begins with a number or holds a header. With the flag `i` it takes long to compile. */
const MAZE_BEGINS = /^\s*[Ee][Nn][Dd]\s*$|^[^\p{L}\p{N}]*\p{N}|(\p{N}[\s,;，]+){5}\p{N}/u;

/** Whether a Markdown fence is one of ours, by the text after its opening marker. */
export function isFenceInfo(info: string): boolean {
  return /^\s*dice-maze(?![\w-])/.test(info);
}

/** Whether a line of the text opens one of our fences. */
export function containsFence(text: string): boolean {
  return [...text.matchAll(/^[ \t>]*(?:`{3,}|~{3,})(.*)/gm)].some(([, info = ""]) => isFenceInfo(info));
}

/** A blank line counts as indented further than any other. */
const indentOf = (line: string): number => (line.trim() ? line.search(/\S/) : Infinity);

/** Lines without the indent that they share, and without blank ones at either end. */
export function dedent(lines: string[]): string {
  const indent = lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

export function readFence(text: string): Fence {
  const lines = text.split(/\r?\n/);
  const fence: Fence = { options: {}, maze: "", optionLines: [], notUnderstood: [] };
  const labels: number[] = [];
  let at = 0;
  while (at < lines.length) {
    const line = lines[at] as string;
    const [, word, rest = ""] = /^\s*([\w-]+)\s*[:：](.*)$/.exec(line) ?? [];
    const name = OPTION_NAMES.find((known) => known === word?.toLowerCase());
    if (!name && MAZE_BEGINS.test(line)) break;
    const from = at++;
    if (!name) {
      if (line.trim()) labels.push(from);
      continue;
    }
    // As in YAML: after `|`, the value is the lines that are indented further than its key.
    const indent = /^\s*\|[-+]?\s*$/.test(rest) ? indentOf(line) : Infinity;
    while (indentOf(lines[at] ?? "end") > indent) at++;
    const value = dedent(lines.slice(from + 1, at)) || rest.trim();
    fence.options[name] = value;
    fence.optionLines.push({ name, from, to: at });
    if (!isValidValue(name, value)) fence.notUnderstood.push(from);
  }
  // Any other line may be a title or the name, so it stays with the maze.
  const isMistyped = (label: number): boolean =>
    label !== labels.at(-1) || /^\s*[a-z]+\s*[:：=]/.test(lines[label] ?? "");
  fence.notUnderstood.push(...labels.filter(isMistyped));
  fence.maze = [...labels.map((label) => lines[label]), ...lines.slice(at)].join("\n");
  return fence;
}
