// A figure is a maze and its options. Its links, markup and pictures are all made from this.

import { readFence } from "./fence";
import { isFlag, type OptionName, optionsOf, type WrittenOptions } from "./options";

export interface Figure {
  maze: string;
  options: WrittenOptions;
}

const DEFAULTS = optionsOf({});

function isDefault(name: OptionName, value: string): boolean {
  return optionsOf({ [name]: value })[name] === DEFAULTS[name];
}

/** Drops the options that have their default value, and writes each flag as "true". */
export function essentialOptions(options: WrittenOptions): WrittenOptions {
  const entries = (Object.entries(options) as [OptionName, string][]).filter(
    ([name, value]) => !isDefault(name, value),
  );
  return Object.fromEntries(entries.map(([name, value]) => [name, isFlag(name) ? "true" : value]));
}

function optionLines(name: OptionName, value: string, indent: string): string[] {
  if (isDefault(name, value)) return [];
  const isBlock = name === "code" || value.includes("\n");
  const block = isBlock ? value.trimEnd().split(/\r?\n/) : [];
  return [`${indent}${name}: ${isBlock ? "|" : value}`, ...block.map((line) => line && `${indent}  ${line}`)];
}

/** Changes the lines of these options and no others. An option at its default has no line. */
export function withOptions(fence: string, changed: WrittenOptions): string {
  return (Object.entries(changed) as [OptionName, string][]).reduce((text, [name, value]) => {
    const lines = text.split("\n");
    const all = readFence(text).optionLines;
    const own = all.filter((option) => option.name === name);
    const at = own[0]?.from ?? all.at(-1)?.to ?? 0;
    // The same indent as the neighbouring option, or the next line would become part of a `|` block.
    const neighbour = own[0] ?? all.at(-1);
    const indent = /^[ \t]*/.exec(lines[neighbour?.from ?? 0] ?? "")?.[0] ?? "";
    const others = lines.filter((_, line) => !own.some(({ from, to }) => from <= line && line < to));
    return [...others.slice(0, at), ...optionLines(name, value, indent), ...others.slice(at)].join("\n");
  }, fence);
}

/** The text between a fence's two marker lines. */
export function fenceText({ maze, options }: Figure): string {
  // An END line before the maze is ignored by the reader. It keeps a name such as "mode: play" from being read as an option.
  const alone = readFence(maze);
  const guard = alone.maze === maze && !alone.notUnderstood.length ? "" : "END\n";
  return withOptions(guard + maze, essentialOptions(options));
}

/** The whole fence, with a marker that no line inside it can close. */
export function fenceAround(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marker = "`".repeat(longest + 1);
  return `${marker}dice-maze\n${text.trimEnd()}\n${marker}`;
}

/** The fence with another maze, which is its only one. */
export function withMaze(fence: string, maze: string): string {
  const options = withOptions(fence, { index: "" });
  const lines = options.split("\n").slice(0, readFence(options).optionLines.at(-1)?.to ?? 0);
  return [...lines, fenceText({ maze, options: {} })].join("\n");
}
