// The search as pseudocode, in which a wrong choice is a wrong line.

import type { Direction } from "../../engine";
import { at, type Pose, squareAt, WAYS } from "../../engine/grid";
import type { Words } from "../../locales";
import type { Method, Search } from "./search";

type Role = "begin" | "state" | "way" | "roll" | "illegal" | "home" | "key" | "seen" | "taken" | "erase" | "nothing";

export interface CodeLine {
  text: string;
  /** What it works on at this step. */
  value: string;
  isLit: boolean;
  isWrong: boolean;
}

const KEYS: Record<Method["visited"], string> = {
  "square-die": "to, new.top, new.front",
  square: "to",
  "square-direction": "to, way",
  "square-top": "to, new.top",
  "square-die-direction": "to, new.top, new.front, way",
};

export function waysOf(order: string): Direction[] {
  return [...order].flatMap((letter) => WAYS.filter((way) => way.startsWith(letter)));
}

function source({ search, order, visited, marks }: Method): [text: string, role?: Role][] {
  const loop: [string, Role?][] = [
    [`  for way in ${waysOf(order).join(", ")}:`, "way"],
    ["    to, new = roll(at, die, way)", "roll"],
    ["    if not takes(to, die.top): skip", "illegal"],
    ["    if to == home: return path", "home"],
    [`    key = ${KEYS[visited]}`, "key"],
    ["    if key in visited: skip", "seen"],
    ["    visited.add(key)", "taken"],
  ];
  if (search === "bfs") {
    return [
      ["queue = [start]", "begin"],
      ["while queue:"],
      ["  at, die = queue.pop_front()", "state"],
      ...loop,
      ["    queue.push(to, new)"],
      ["return nothing", "nothing"],
    ];
  }
  return [
    ["def search(at, die):", "state"],
    ...loop,
    ["    if search(to, new): return path"],
    ...(marks === "erased" ? [["    visited.remove(key)", "erase"] as [string, Role]] : []),
    ["  return nothing", "nothing"],
  ];
}

export function codeAt(search: Search, step: number, words: Words): CodeLine[] {
  const { method, board } = search;
  const { from, to, way, outcome, earlier } = search.attempt(step);
  const state = (pose: Pose): string => `${at(pose)} ${pose.top}·${pose.front}`;
  const shows = squareAt(board, to);
  const givesUp = search.givesUpAt(step);
  const lit: Role = givesUp ? "nothing" : step ? outcome : method.search === "bfs" ? "begin" : "state";
  const values: Partial<Record<Role, string>> = givesUp
    ? {}
    : step
      ? {
          state: state(from),
          way: words.ways[way],
          roll: state(to),
          illegal: shows < 0 ? "★" : `${shows} ${outcome === "illegal" ? "≠" : "="} ${from.top}`,
          seen: outcome === "seen" ? words.sinceStep(earlier) : "",
        }
      : { [lit]: state(to) };
  return source(method).map(([text, role]) => ({
    text,
    value: (role && values[role]) ?? "",
    isLit: role === lit,
    isWrong: role === "erase" || (role === "key" && method.visited !== "square-die"),
  }));
}
