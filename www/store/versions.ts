// When a document's text is kept as an earlier version, and which versions go when there are too many.

import type { Contents } from "./contents";

import { difference } from "./text";

/** In milliseconds. */
export const VERSION_INTERVAL = 5 * 60_000;
const FEW_WORDS = 3;
const WORD = /\p{Script=Han}|[^\s\p{Script=Han}]{1,12}/gu;
export const MOST_VERSIONS = 100;
/** In characters, for all versions of one document. */
const MOST_SIZE = 50_000_000;

/** Whether an edit removes the whole text, or more than a few words of it. */
export function removesMuch(before: string, after: string): boolean {
  const { from, to } = difference(before, after);
  const removed = before.slice(from, to).trim();
  return removed !== "" && (removed === before.trim() || (removed.slice(0, 200).match(WORD)?.length ?? 0) > FEW_WORDS);
}

const FIELDS = ["text", "answer"] as const;

export const sizeOf = ({ text, answer }: Contents): number => text.length + answer.length;

export const hasSameTexts = (a: Contents, b: Contents): boolean => FIELDS.every((field) => a[field] === b[field]);

/** Whether `part` is `whole` with at most one range removed from each text. */
const isPartOf = (part: Contents, whole: Contents): boolean =>
  FIELDS.every((field) => !difference(whole[field], part[field]).insert);

/** The fullest contents since the last version. If `isKept`, it is that version, and text was only removed since. */
export interface Fullest {
  contents: Contents;
  isKept: boolean;
}

/**
 * The contents that become versions when `after` replaces `before`. A loss is judged against the fullest contents, so
 * a text that is removed key by key is kept whole, and only once.
 */
export function versionsToKeep(
  before: Contents,
  after: Contents,
  isDue: boolean,
  fullest: Fullest = { contents: before, isKept: false },
): { kept: Contents[]; fullest: Fullest } {
  const isLost = (contents: Contents): boolean => FIELDS.some((field) => removesMuch(contents[field], after[field]));
  const { contents, isKept } = fullest;
  const keepsFullest = !isKept && (isDue || isLost(contents));
  const keepsBefore = isDue ? !hasSameTexts(before, contents) : !isPartOf(before, contents) && isLost(before);
  const kept = [...(keepsFullest ? [contents] : []), ...(keepsBefore ? [before] : [])];
  const latest = kept.at(-1) ?? contents;
  const isLatestKept = isKept || kept.length > 0;
  const stays = isLatestKept ? isPartOf(after, latest) : sizeOf(after) < sizeOf(latest);
  return { kept, fullest: stays ? { contents: latest, isKept: isLatestKept } : { contents: after, isKept: false } };
}

export type VersionKey = [id: string, time: number, size: number];

/** The keys to delete, of some that come oldest first. The newer half stays, and the older is thinned where it is densest. */
export function surplus(keys: VersionKey[]): VersionKey[] {
  const kept = [...keys];
  const isOver = (): boolean =>
    kept.length > MOST_VERSIONS || kept.reduce((sum, [, , size]) => sum + size, 0) > MOST_SIZE;
  while (kept.length > 2 && isOver()) {
    const gaps = kept.slice(1, 1 + (kept.length >> 1)).map(([, time], before) => time - (kept[before]?.[1] ?? 0));
    kept.splice(1 + gaps.indexOf(Math.min(...gaps)), 1);
  }
  return keys.filter((key) => !kept.includes(key));
}
