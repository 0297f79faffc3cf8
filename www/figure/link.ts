// Links: options and `maze` as URL-encoded pairs after the `#`.

import { OPTION_NAMES, optionsOf, type WrittenOptions } from "./options";

/** A link in prose that begins with this sets the options of a figure. */
export const PROSE_LINK = "#dice-maze:";

export interface Link {
  options: WrittenOptions;
  maze: string | null;
  /** A program's output, for Check. */
  answer: string | undefined;
}

/** `maze` comes last and ends in END, so that a truncated link can be detected. */
export function toFragment(options: WrittenOptions, maze: string): string {
  const mazes = maze.trim().replace(/(^|\s+)END$/, "");
  return `#${new URLSearchParams({ ...options, ...(mazes && { maze: `${mazes}\nEND` }) })}`;
}

export function fromFragment(fragment: string): Link {
  const pairs = new URLSearchParams(fragment.slice(1));
  const given = OPTION_NAMES.filter((name) => pairs.has(name));
  return {
    options: Object.fromEntries(given.map((name) => [name, pairs.get(name)])),
    maze: pairs.get("maze"),
    answer: pairs.get("answer") ?? undefined,
  };
}

export function isCutShort({ options, maze, answer }: Link): boolean {
  if (maze !== null) return !/(^|[\s,;])END([\s,;]|$)/i.test(maze.trimEnd().slice(-4));
  if (answer !== undefined) return true;
  // These options make sense without a maze.
  const { lang, theme, mode, index, view, ...others } = options;
  return optionsOf(options).mode !== "die" && Object.keys(others).length > 0;
}
