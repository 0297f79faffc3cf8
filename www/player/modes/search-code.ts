// The search as code: the author's own, or else pseudocode in which a wrong choice is a wrong line.

import type { Direction } from "../../engine";
import { at, type Pose, squareAt, WAYS } from "../../engine/grid";
import { type CodeLine, readListing } from "../../figure/listing";
import type { Words } from "../../locales";
import type { Method, SearchMode } from "./mode";

const KEYS: Record<Method["visited"], string> = {
  "square-die": "to, new.top, new.front",
  square: "to @wrong",
  "square-direction": "to, way @wrong",
  "square-top": "to, new.top @wrong",
  "square-die-direction": "to, new.top, new.front, way @wrong",
  none: "",
};

export function waysOf(order: string): Direction[] {
  return [...order].flatMap((letter) => WAYS.filter((way) => way.startsWith(letter)));
}

function pseudocode({ search, order, visited, marks }: Method): string {
  const key = KEYS[visited];
  const enters = key ? "@taken" : "@taken @wrong";
  const loop = `
  for way in ${waysOf(order).join(", ")}:
    to, new = roll(at, die, way)
    if not takes(to, die.top): skip @illegal
    if to == home: return path @home${key && `\n    key = ${key}\n    if key in visited: skip @seen\n    visited.add(key) @taken`}`;
  if (search === "bfs") {
    return `queue = [start] @start
while queue:
  at, die = queue.pop_front()${loop}
    queue.push(to, new) ${enters}
return nothing @none`;
  }
  return `def search(at, die): @start${loop}
    if search(to, new): return path ${enters}${marks === "erased" ? "\n    visited.remove(key) @back @wrong" : ""}
  return nothing @back @none`;
}

export function listingOf({ method }: SearchMode, code: string): CodeLine[] {
  return readListing(code || pseudocode(method));
}

/** The numbers of the lit lines. Those that matter most come last. */
export function litLines(search: SearchMode, listing: CodeLine[], step: number): number[] {
  const { outcome, backtracked } = search.attempt(step);
  const lit = [backtracked && "@back", step ? `@${outcome}` : "@start", search.givesUpAt(step) && "@none"];
  return lit.flatMap((marker) =>
    listing.flatMap(({ markers }, line) => (marker && markers.includes(marker) ? line : [])),
  );
}

/** What a line of the pseudocode works on at a step. */
export function valueAt(search: SearchMode, { text }: CodeLine, step: number, words: Words): string {
  const { from, to, way, outcome, earlier } = search.attempt(step);
  const state = (pose: Pose): string => `${at(pose)} ${pose.top}·${pose.front}`;
  const shows = squareAt(search.board, to);
  const values = step
    ? {
        "pop_front|def ": state(from),
        "for ": words.ways[way],
        "= roll": state(to),
        takes: shows < 0 ? "★" : `${shows} ${outcome === "illegal" ? "≠" : "="} ${from.top}`,
        "in visited": outcome === "seen" ? words.sinceStep(earlier) : "",
      }
    : { "start|def ": state(to) };
  return Object.entries(values).find(([pattern]) => text.match(pattern))?.[1] ?? "";
}
