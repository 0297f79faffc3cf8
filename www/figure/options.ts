// The element's options. A fence or a link can set these and nothing else.

export const CHOICES = {
  mode: ["watch", "play", "search", "die"],
  view: ["tilted", "flat"],
  trail: ["full", "past", "none"],
  controls: ["full", "none"],
  theme: ["auto", "light", "dark"],
  search: ["bfs", "dfs"],
  visited: ["square-die", "square", "square-direction", "square-top", "square-die-direction", "none"],
  marks: ["kept", "erased"],
} as const;

export const ORDERS: readonly string[] = arrangements("udlr");

/** Whether each part is shown unless it is hidden. A mode passes over the parts that it has not. */
export const PARTS = {
  caption: true,
  net: true,
  board: true,
  menus: true,
  slots: true,
  queue: true,
  graph: false,
  code: false,
  visits: false,
  mirror: false,
  table: false,
  neighbours: false,
};

export type PartName = keyof typeof PARTS;

export function isPartName(name: string): name is PartName {
  return Object.hasOwn(PARTS, name);
}

function arrangements(letters: string): string[] {
  if (!letters) return [""];
  return [...letters].flatMap((first) => arrangements(letters.replace(first, "")).map((rest) => first + rest));
}

interface Option<Value> {
  fallback: Value;
  /** Undefined where the text makes no sense. */
  parse(text: string): Value | undefined;
}

function oneOf<Value extends string>(values: readonly Value[]): Option<Value> {
  return { fallback: values[0] as Value, parse: (text) => values.find((value) => value === text.trim().toLowerCase()) };
}

function whole(least: number, fallback: number): Option<number> {
  return { fallback, parse: (text) => (/^\s*\d+\s*$/.test(text) && Number(text) >= least ? Number(text) : undefined) };
}

const flag: Option<boolean> = { fallback: false, parse: () => true };
const string: Option<string> = { fallback: "", parse: (text) => text };
const factor: Option<number> = {
  fallback: 1,
  parse: (text) => (Number(text) > 0 && Number(text) < Infinity ? Number(text) : undefined),
};
const twoFaces: Option<string> = {
  fallback: "",
  parse: (text) => /^\D*([1-6])\D*([1-6])\D*$/.exec(text)?.slice(1).join(" "),
};
const letters: Option<string> = {
  fallback: "",
  parse: (text) => (/^[udlr\s,]*$/i.test(text) ? text.toLowerCase().replace(/[\s,]/g, "") : undefined),
};

const OPTIONS = {
  index: whole(1, 1),
  mode: oneOf(CHOICES.mode),
  step: whole(0, 0),
  end: whole(0, Infinity),
  view: oneOf(CHOICES.view),
  trail: oneOf(CHOICES.trail),
  autoplay: flag,
  loop: flag,
  reverse: flag,
  speed: factor,
  controls: oneOf(CHOICES.controls),
  theme: oneOf(CHOICES.theme),
  lang: string,
  path: string,
  search: oneOf(CHOICES.search),
  order: oneOf(ORDERS),
  visited: oneOf(CHOICES.visited),
  marks: oneOf(CHOICES.marks),
  die: twoFaces,
  rolls: letters,
  show: string,
  hide: string,
  highlight: string,
  caption: string,
  code: string,
};

export type OptionName = keyof typeof OPTIONS;
export type Options = { [Name in OptionName]: (typeof OPTIONS)[Name]["fallback"] };

/** Options as a fence or a link spells them. */
export type WrittenOptions = Partial<Record<OptionName, string>>;

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

const ON = /^(true|1|yes|on|是|)$/i;
const OFF = /^(false|0|no|off|否)$/i;

export function isFlag(name: string): boolean {
  return OPTIONS[name as OptionName] === flag;
}

/** The value of the attribute that a written option stands for. */
function attributeOf(written: WrittenOptions, name: OptionName): string | null {
  const text = written[name] ?? null;
  if (text === null || !isFlag(name)) return text;
  return OFF.test(text.trim()) ? null : "";
}

export function readOptions(attribute: (name: OptionName) => string | null): Options {
  const read = (name: OptionName): unknown => {
    const text = attribute(name);
    return (text === null ? undefined : OPTIONS[name].parse(text)) ?? OPTIONS[name].fallback;
  };
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, read(name)])) as Options;
}

export function optionsOf(written: WrittenOptions): Options {
  return readOptions((name) => attributeOf(written, name));
}

/** Sets the options that are written, and removes the others among `names`. */
export function setOptions(
  element: Element,
  written: WrittenOptions,
  names = Object.keys(written) as OptionName[],
): void {
  for (const name of names) {
    const value = attributeOf(written, name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export function writtenOptionsOf(element: Element): WrittenOptions {
  const present = OPTION_NAMES.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name)]));
}

export function replaceOptions(element: Element, written: WrittenOptions): void {
  setOptions(element, written, OPTION_NAMES);
}

export function makesSense(name: OptionName, text: string): boolean {
  if (isFlag(name)) return ON.test(text) || OFF.test(text);
  if (name === "show" || name === "hide") return partsIn(text).every(isPartName);
  return OPTIONS[name].parse(text) !== undefined;
}

export function partsIn(list: string): string[] {
  return list.toLowerCase().match(/[^\s,，、]+/g) ?? [];
}

export function shows({ show, hide, code }: Options, part: PartName): boolean {
  return (
    !partsIn(hide).includes(part) && (PARTS[part] || partsIn(show).includes(part) || (part === "code" && code !== ""))
  );
}
