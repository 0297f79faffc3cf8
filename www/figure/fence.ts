// The text of a `dice-maze` fence: options, then a maze.

import { makesSense, OPTION_NAMES, type WrittenOptions } from "./options";

export interface Fence {
  options: WrittenOptions;
  maze: string;
  /** The lines that were meant as options and are not understood. */
  notUnderstood: string[];
}

/** END, or a line that begins with a number or holds a header. With the flag `i` it takes long to compile. */
const MAZE_BEGINS = /^\s*([Ee][Nn][Dd]\s*$|[^\p{L}\p{N}]*\p{N})|(\p{N}[\s,;，]+){5}\p{N}/u;

export function readFence(text: string): Fence {
  const lines = text.trimStart().split(/\r?\n/);
  const options: WrittenOptions = {};
  const notUnderstood: string[] = [];
  const labels: string[] = [];
  let length = 0;
  for (const line of lines) {
    const [, word, value = ""] = /^\s*([\w-]+)\s*[:：](.*)$/.exec(line) ?? [];
    const name = OPTION_NAMES.find((known) => known === word?.toLowerCase());
    if (!name && MAZE_BEGINS.test(line)) break;
    length++;
    if (name) {
      options[name] = value.trim();
      if (!makesSense(name, value.trim())) notUnderstood.push(line);
    } else if (line.trim()) labels.push(line);
  }
  // Any other line may be a title or the name, so it stays with the maze.
  const mistyped = labels.filter((line, place) => place < labels.length - 1 || /^\s*[a-z]+\s*[:：=]/.test(line));
  return {
    options,
    maze: [...labels, ...lines.slice(length)].join("\n"),
    notUnderstood: [...notUnderstood, ...mistyped],
  };
}
