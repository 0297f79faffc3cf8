// Our own rules for markdown-it. Each covers a place where the usual ones would lose an author's words.

import type { StateBlock, StateCore, StateInline, Token } from "markdown-it";
import { frontMatterLength } from "../../../store/front-matter";
import { TAGS } from "./allowed";

const lineAt = (state: StateBlock, line: number): string =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);

export function frontMatter(state: StateBlock, start: number): boolean {
  const length = start === 0 && state.parentType === "root" ? frontMatterLength(state.src) : 0;
  if (!length) return false;
  state.line = length;
  Object.assign(state.push("front_matter", "", 0), { map: [0, length], hidden: true });
  return true;
}

function pushParagraph(state: StateBlock, from: number, to: number): true {
  const content = state.getLines(from, to, state.blkIndent, false).trim();
  state.push("paragraph_open", "p", 1).map = [from, to];
  Object.assign(state.push("inline", "", 0), { content, map: [from, to], children: [] });
  state.push("paragraph_close", "p", -1);
  state.line = to;
  return true;
}

/**
 * Keeps the lines from one `$$` to the next in one paragraph, so that "+ b" begins no list. The inline rule then finds
 * the formula. It never passes a blank line or a fence, so an open `$$` swallows nothing.
 */
export function formulaLines(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  const first = lineAt(state, start);
  if (!first.startsWith("$$") || first.includes("$$", 2)) return false;
  for (let line = start + 1; line < end && !/^(\s*$|```|~~~)/.test(lineAt(state, line)); line++) {
    if (lineAt(state, line).includes("$$")) return isSilent || pushParagraph(state, start, line + 1);
  }
  return false;
}

/** Keeps the lines from one `%%` to the next in one paragraph, so that the inline rule finds the whole comment. */
export function commentLines(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  const first = lineAt(state, start);
  if (!first.startsWith("%%") || first.includes("%%", 2)) return false;
  for (let line = start + 1; line < end; line++)
    if (lineAt(state, line).includes("%%")) return isSilent || pushParagraph(state, start, line + 1);
  return false;
}

/** Whether `mark` stands at or after `offset`. The last place of each mark is cached, or many open marks would take quadratic time. */
function hasLater(state: StateBlock | StateInline, mark: string, offset: number): boolean {
  const places = lastPlaces.get(state) ?? new Map<string, number>();
  lastPlaces.set(state, places);
  if (!places.has(mark)) places.set(mark, state.src.lastIndexOf(mark));
  return (places.get(mark) ?? -1) >= offset;
}

const lastPlaces = new WeakMap<object, Map<string, number>>();

/** Such HTML runs on until its end mark. */
const END_MARKS: [RegExp, string][] = [
  [/^<!--/, "-->"],
  [/^<\?/, "?>"],
  [/^<!\[CDATA\[/, "]]>"],
  [/^<(pre|script|style|textarea)\b/i, "</"],
];
/** A definition of a link whose target is words, as in a footnote that lacks its ^. */
const NO_DEFINITION = /^\[[^\]^][^\]]*\]:\s*[^./#:\s][^./#:]*\.?$/;

/** Makes a paragraph of a line that Markdown would hide, or that would swallow the rest of the post. */
export function slippedLine(state: StateBlock, start: number): boolean {
  const line = lineAt(state, start);
  const lacksEnd = END_MARKS.some(([opening, mark]) => {
    const [found, name = ""] = opening.exec(line) ?? [];
    return found && !hasLater(state, mark + name, state.bMarks[start] ?? 0);
  });
  return (lacksEnd || NO_DEFINITION.test(line)) && pushParagraph(state, start, start + 1);
}

/** An inline rule that makes a token of this type wherever the pattern matches. */
function tokenAt(type: string, pattern: RegExp, fill?: (token: Token, match: string[]) => void) {
  return (state: StateInline, isSilent: boolean): boolean => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos = pattern.lastIndex;
    if (isSilent) return true;
    const token = Object.assign(state.push(type, "", 0), { content: match[0] });
    fill?.(token, match);
    return true;
  };
}

/** Of the attributes without a value, only these: any word could be one. */
const ATTRIBUTE =
  /\s+(?:open|alt|hidden|controls|nowrap|reversed|download|[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))/.source;
const NAMES = TAGS.flatMap((name) => (name.length > 1 ? [name, name.toUpperCase()] : name)).join("|");

/** An allowed tag. `vector<int>`, `queue<P>` and `a<b and c>d` are none, and so stay text. */
export const TAG = new RegExp(`<(/?)(${NAMES})(?:${ATTRIBUTE})*\\s*/?>`);

export const tag = tokenAt("tag", new RegExp(TAG, "y"), (token, [, slash, name]) => {
  token.meta = { name: name?.toLowerCase(), closes: Boolean(slash) };
});

/** The `%%` of a `printf("%d%%")` or a `100%%` opens none. */
export const COMMENT = /<!--[\s\S]*?-->|(?<!\w)%%[\s\S]*?%%/;
const closedComment = tokenAt("comment", new RegExp(COMMENT, "y"));

export const comment = (state: StateInline, isSilent: boolean): boolean =>
  (state.src[state.pos] !== "<" || hasLater(state, "-->", state.pos)) && closedComment(state, isSilent);

/** TeX that a blog's MathJax would render. Markdown would drop its backslashes. `\[1\]` in a line is only brackets. */
export const rawTex = tokenAt("raw_tex", /\\\(.{1,500}?\\\)|(?<=^|\n)\\\[[^\]]{1,2000}?\\\](?=\n|$)/y);

/** Typora writes paths with blanks in them, which strict Markdown would print. */
export const loosePicture = tokenAt("image", /!\[([^[\]\n]*)\]\(([^\n<>[\]]+?\.\w{3,4})\)/y, (token, [, alt, src]) => {
  token.content = alt ?? "";
  token.attrSet("src", src ?? "");
});

/** A row with more cells than its table, as when a formula has a bar in it, keeps the rest in its last cell. */
export function keepExtraCells({ tokens, src }: StateCore): void {
  let lines: string[] | undefined;
  tokens.forEach(({ type, map }, place) => {
    if (type !== "tr_open" || !map) return;
    let columns = 0;
    // A cell is three tokens: it opens, has its content, and closes.
    while (tokens[place + 1 + 3 * columns]?.nesting === 1) columns++;
    lines ??= src.split("\n");
    const cells = (lines[map[0]] ?? "").replace(/^[\s>]*\|?|\|\s*$/g, "").split(/(?<!\\)\|/);
    const last = tokens[place + 3 * columns - 1];
    if (last && cells.length > columns) last.content = cells.slice(columns - 1).join("|");
  });
}

/** The plug-in drops a note that nothing refers to, and one of two with the same label. They stay where they stand. */
export function keepUnusedNotes(state: StateCore): void {
  const { list = [] } = (state.env.footnotes ?? {}) as { list?: { label?: string }[] };
  const unplaced = new Set(list.map(({ label }) => label));
  const areUsed: boolean[] = [];
  state.tokens = state.tokens.filter(({ type, meta }) => {
    if (type === "footnote_reference_close") return areUsed.pop();
    if (type !== "footnote_reference_open") return true;
    areUsed.push(!areUsed.includes(true) && unplaced.delete(String(meta?.label)));
    return areUsed.at(-1);
  });
}
