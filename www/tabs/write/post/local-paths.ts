// Paths on the author's computer. They give away a user name, so none is published outside code.

import type { Span } from "../../../common/numbers";
import { masked, replaceSpans, sourceOf, spansOf } from "./mask";
import type { Post } from "./read";

const SLASH = String.raw`(?:[\\/]|%5C|%2F)+`;
const WORD = String.raw`(?:(?!${SLASH})[^\s\`<>"|?*:()[\]{}$，。；]|\([^\s()\\/]*\))+`;
/** A folder's name may have a few blanks, but a word that ends like a file or a sentence ends the path. */
const NAME = String.raw`${WORD}(?:(?<!\.\w{0,4}|[,;]) ${WORD}){0,3}`;
const ROOTS = `root|tmp|mnt|var${SLASH}folders|private${SLASH}(?:var|tmp)|storage${SLASH}emulated`;
const HOMES = "Users|home|Volumes";
/** A drive, a share, a home, or a folder that only a computer or a phone has. */
const START = [
  String.raw`(?:file:/*)?(?:[a-z]:|\.\.?(?:${SLASH}\.\.)*|/mnt/[a-z])?${SLASH}(?:${HOMES})${SLASH}(?:${NAME}${SLASH}|${WORD})`,
  String.raw`(?:file:/*)?(?:[a-z]:|~|\\\\[\w.-]{2,}|(?:\.\.?(?:/\.\.)*)?/(?:${ROOTS}))${SLASH}(?=${WORD})`,
  String.raw`[./\\]+(?:${NAME}${SLASH}){0,6}(?:AppData|Application Support)${SLASH}`,
  "file:/+",
].join("|");
/** All of a path but its file name. It is not the middle of a word or of a URL. */
const FOLDERS = new RegExp(String.raw`(?<![\w./\\%)-])(?!//\w+\.)(?:${START})(?:${NAME}${SLASH})*`, "gi");

/** Whether it is a path on the author's computer. A relative URL, or one such as /images/a.png, works on their blog. */
export function isLocal(url: string): boolean {
  return url.search(FOLDERS) === 0;
}

/** The folders of each local path outside code. `T:\R\to\R` in a formula is none. */
function foldersIn(post: Post): { markdown: string; folders: Span[] } {
  const { markdown, code } = sourceOf(post);
  const formulas = post.runs.flatMap(({ tokens }) => tokens.filter(({ type }) => /^(math_|raw_tex)/.test(type)));
  const isFormula = (path: string): boolean =>
    /^\w:\\(?!Users)/i.test(path) && formulas.some(({ content }) => content.includes(path));
  const folders = spansOf(masked(markdown, code), FOLDERS).filter(
    ({ from, to }) => !isFormula(markdown.slice(from, to)),
  );
  return { markdown, folders };
}

export function localPathsIn(post: Post): { line: number; text: string }[] {
  const { markdown, folders } = foldersIn(post);
  return folders.map(({ from, to }) => ({
    line: markdown.slice(0, from).split("\n").length - 1,
    text: markdown.slice(from, to),
  }));
}

/** The post's Markdown, with each local path cut down to its file name. */
export function withoutLocalPaths(post: Post): string {
  const { markdown, folders } = foldersIn(post);
  return replaceSpans(markdown, folders, () => "");
}

export function withoutFolders(text: string): string {
  return text.replace(FOLDERS, "");
}
