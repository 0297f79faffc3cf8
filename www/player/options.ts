// The element's options. A fence or a link can set these and nothing else.

type Parser<Value> = (text: string | null) => Value;

export const CHOICES = {
  mode: ["watch", "play", "search"],
  trail: ["full", "past", "none"],
  controls: ["full", "none"],
  theme: ["auto", "light", "dark"],
  search: ["bfs", "dfs"],
  visited: ["square-die", "square", "square-direction", "square-top", "square-die-direction"],
  marks: ["kept", "erased"],
} as const;

export const ORDERS: readonly string[] = arrangements("udlr");

function arrangements(letters: string): string[] {
  if (!letters) return [""];
  return [...letters].flatMap((first) => arrangements(letters.replace(first, "")).map((rest) => first + rest));
}

function oneOf<Value extends string>(values: readonly Value[]): Parser<Value> {
  return (text) => values.find((value) => value === text?.trim().toLowerCase()) ?? (values[0] as Value);
}

function whole(least: number, fallback: number): Parser<number> {
  return (text) => (/^\s*\d+\s*$/.test(text ?? "") && Number(text) >= least ? Number(text) : fallback);
}

const flag: Parser<boolean> = (text) => text !== null;
const string: Parser<string> = (text) => text ?? "";

const PARSERS = {
  index: whole(1, 1),
  mode: oneOf(CHOICES.mode),
  step: whole(0, 0),
  end: whole(0, Infinity),
  trail: oneOf(CHOICES.trail),
  autoplay: flag,
  loop: flag,
  speed: (text: string | null): number => (Number(text) > 0 && Number(text) < Infinity ? Number(text) : 1),
  controls: oneOf(CHOICES.controls),
  theme: oneOf(CHOICES.theme),
  lang: string,
  path: string,
  search: oneOf(CHOICES.search),
  order: oneOf(ORDERS),
  visited: oneOf(CHOICES.visited),
  marks: oneOf(CHOICES.marks),
};

export type OptionName = keyof typeof PARSERS;
export type Options = { [Name in OptionName]: ReturnType<(typeof PARSERS)[Name]> };

export const OPTION_NAMES = Object.keys(PARSERS) as OptionName[];

export function isFlag(name: string): boolean {
  return name === "autoplay" || name === "loop";
}

export function readOptions(element: Element): Options {
  const entries = OPTION_NAMES.map((name) => [name, PARSERS[name](element.getAttribute(name))]);
  return Object.fromEntries(entries) as Options;
}

/** Sets each option as a fence or a link spells it, and removes those that `get` does not know. */
export function writeOptions(element: Element, get: (name: OptionName) => string | null | undefined): void {
  for (const name of OPTION_NAMES) {
    const value = get(name) ?? null;
    if (value === null || (isFlag(name) && /^(false|0)$/i.test(value))) element.removeAttribute(name);
    else element.setAttribute(name, isFlag(name) ? "" : value);
  }
}

/** The option that a line of a fence sets, if it is one. */
export function fenceOption(line: string): [OptionName, string] | null {
  const [, word, value = ""] = /^\s*(\w+)\s*[:：](.*)$/.exec(line) ?? [];
  const name = OPTION_NAMES.find((known) => known === word?.toLowerCase());
  return name ? [name, value.trim()] : null;
}
