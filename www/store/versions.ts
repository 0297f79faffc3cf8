// When a document's text is kept as an earlier version, and which versions go when there are too many.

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
