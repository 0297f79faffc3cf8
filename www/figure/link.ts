// Links: options and `maze` as URL-encoded pairs after the `#`.

import { OPTION_NAMES, optionsOf, type WrittenOptions } from "./options";

/** A fragment that begins with this is a figure if it is a picture's link, and else sets the options of one. */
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

/** The fragment of a linked picture. Its `maze` is there even if it is empty. */
export function toFigureFragment(options: WrittenOptions, maze: string): string {
  const pairs = new URLSearchParams(toFragment(options, maze).slice(1));
  if (!pairs.has("maze")) pairs.set("maze", "");
  // Markdown would read a star as emphasis.
  return PROSE_LINK + `${pairs}`.replaceAll("*", "%2A");
}

export function fromFragment(fragment: string): Link {
  const pairs = new URLSearchParams(fragment.replace(PROSE_LINK, "#").slice(1));
  const given = OPTION_NAMES.filter((name) => pairs.has(name));
  return {
    options: Object.fromEntries(given.map((name) => [name, pairs.get(name)])),
    maze: pairs.get("maze"),
    answer: pairs.get("answer") ?? undefined,
  };
}

export function isCutShort({ options, maze, answer }: Link): boolean {
  if (maze === "" && optionsOf(options).mode === "die") return false;
  if (maze !== null) return !/(^|[\s,;])END([\s,;]|$)/i.test(maze.trimEnd().slice(-4));
  if (answer !== undefined) return true;
  // These options make sense without a maze.
  const { lang, theme, mode, index, view, ...others } = options;
  return optionsOf(options).mode !== "die" && Object.keys(others).length > 0;
}
