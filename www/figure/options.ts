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

/** Whether each part is shown by default. A mode ignores the parts that it does not have. */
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

interface Type<Value> {
  fallback: Value;
  /** Undefined if the text is invalid. */
  parse(text: string): Value | undefined;
}

function oneOf<Value extends string>(values: readonly Value[]): Type<Value> {
  return { fallback: values[0] as Value, parse: (text) => values.find((value) => value === text.trim().toLowerCase()) };
}

function whole(least: number, fallback: number): Type<number> {
  return { fallback, parse: (text) => (/^\s*\d+\s*$/.test(text) && Number(text) >= least ? Number(text) : undefined) };
}

const flag: Type<boolean> = { fallback: false, parse: () => true };
const string: Type<string> = { fallback: "", parse: (text) => text };
const factor: Type<number> = {
  fallback: 1,
  parse: (text) => (Number(text) > 0 && Number(text) < Infinity ? Number(text) : undefined),
};
const twoFaces: Type<string> = {
  fallback: "",
  parse: (text) => /^\D*([1-6])\D*([1-6])\D*$/.exec(text)?.slice(1).join(" "),
};
const letters: Type<string> = {
  fallback: "",
  parse: (text) => (/^[udlr\s,]*$/i.test(text) ? text.toLowerCase().replace(/[\s,]/g, "") : undefined),
};

type Mode = (typeof CHOICES.mode)[number];

const ANY = CHOICES.mode;
const MAZE: Mode[] = ["watch", "play", "search"];
const TIMED: Mode[] = ["watch", "search", "die"];

/** `modes` are those that use it. A change either makes the player solve the maze again, or only redraw. */
function option<Value>(type: Type<Value>, modes: readonly Mode[], onChange: "solve" | "redraw") {
  return { type, modes, onChange };
}

const OPTIONS = {
  index: option(whole(1, 1), ANY, "solve"),
  mode: option(oneOf(CHOICES.mode), ANY, "solve"),
  step: option(whole(0, 0), ANY, "redraw"),
  end: option(whole(0, Infinity), ANY, "redraw"),
  view: option(oneOf(CHOICES.view), MAZE, "redraw"),
  trail: option(oneOf(CHOICES.trail), MAZE, "redraw"),
  autoplay: option(flag, TIMED, "redraw"),
  loop: option(flag, TIMED, "redraw"),
  reverse: option(flag, ["watch"], "solve"),
  speed: option(factor, ANY, "redraw"),
  controls: option(oneOf(CHOICES.controls), ANY, "redraw"),
  theme: option(oneOf(CHOICES.theme), ANY, "redraw"),
  lang: option(string, ANY, "redraw"),
  path: option(string, ["watch", "play"], "solve"),
  search: option(oneOf(CHOICES.search), ["watch", "search"], "solve"),
  order: option(oneOf(ORDERS), ["watch", "search"], "solve"),
  visited: option(oneOf(CHOICES.visited), ["search"], "solve"),
  marks: option(oneOf(CHOICES.marks), ["search"], "solve"),
  die: option(twoFaces, ["die"], "solve"),
  rolls: option(letters, ["die"], "solve"),
  show: option(string, ANY, "redraw"),
  hide: option(string, ANY, "redraw"),
  highlight: option(string, MAZE, "redraw"),
  caption: option(string, ANY, "redraw"),
  code: option(string, ["search"], "redraw"),
};

export type OptionName = keyof typeof OPTIONS;
export type Options = { [Name in OptionName]: (typeof OPTIONS)[Name]["type"]["fallback"] };

/** Options as a fence or a link spells them. */
export type WrittenOptions = Partial<Record<OptionName, string>>;

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

const ON = /^(true|1|yes|on|是|)$/i;
const OFF = /^(false|0|no|off|否)$/i;

export function isFlag(name: string): boolean {
  return OPTIONS[name as OptionName]?.type === flag;
}

export function appliesTo(name: OptionName, mode: Mode): boolean {
  return OPTIONS[name].modes.includes(mode);
}

/** Equal for two sets of options that give the same steps. */
export function solvingKey(options: Options): string {
  const names = OPTION_NAMES.filter((name) => OPTIONS[name].onChange === "solve" && appliesTo(name, options.mode));
  return names.map((name) => options[name]).join();
}

export type SearchSetting = "search" | "order" | "visited" | "marks";

/** Breadth first never backtracks, and a search without marks has none to erase. */
export function erasesMarks({ search, visited, marks }: Pick<Options, "search" | "visited" | "marks">): boolean {
  return marks === "erased" && search === "dfs" && visited !== "none";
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
    return (text === null ? undefined : OPTIONS[name].type.parse(text)) ?? OPTIONS[name].type.fallback;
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

export function isValidValue(name: OptionName, text: string): boolean {
  if (isFlag(name)) return ON.test(text) || OFF.test(text);
  if (name === "show" || name === "hide") return partsIn(text).every(isPartName);
  return OPTIONS[name].type.parse(text) !== undefined;
}

export function partsIn(list: string): string[] {
  return list.toLowerCase().match(/[^\s,，、]+/g) ?? [];
}

function isShownByDefault({ code }: Options, part: PartName): boolean {
  return PARTS[part] || (part === "code" && code !== "");
}

export function shows(options: Options, part: PartName): boolean {
  return (
    !partsIn(options.hide).includes(part) && (isShownByDefault(options, part) || partsIn(options.show).includes(part))
  );
}

/** The change to `show` or `hide` that switches a part on or off. */
export function withPart(options: Options, part: PartName, isOn: boolean): WrittenOptions {
  const isListed = { show: isOn && !isShownByDefault(options, part), hide: !isOn && isShownByDefault(options, part) };
  const changes = (["show", "hide"] as const).flatMap((name) => {
    const listed = partsIn(options[name]);
    if (listed.includes(part) === isListed[name]) return [];
    return [[name, (isListed[name] ? [...listed, part] : listed.filter((other) => other !== part)).join(" ")]];
  });
  return Object.fromEntries(changes);
}
