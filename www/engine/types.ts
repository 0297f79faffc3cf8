// The npm package ships this file's types.

import type * as engine from "#wasm/engine.js";

/** A parse error, or a failure to load the maze or the engine. */
export interface Fault extends Partial<Omit<engine.TextFault, "kind">> {
  kind:
    | engine.FaultKind
    | { code: "no-such-maze"; index: number; count: number }
    | { code: "src-failed"; reason: string }
    | { code: "wasm-blocked"; by: "policy" | "browser" };
}

/** Why a text or a player was refused. New codes may be added. */
export type ErrorCode = Fault["kind"]["code"];

export interface MazeError extends Error {
  code: ErrorCode;
  /** From 1. */
  line: number;
  /** From 1, in characters. */
  column: number;
}

export interface SolveOptions {
  /** Breadth first (the default) finds a shortest solution. */
  search?: "bfs" | "dfs" | undefined;
  /** The order in which directions are tried: `"udlr"` by default. */
  order?: string | undefined;
}

export interface Solved {
  name: string;
  /** From start to start, counted from 1; `null` where there is no solution. */
  path: [row: number, column: number][] | null;
  unique: boolean;
}

export type Verdict = engine.Verdict["verdict"];

/** The result of one step of a search. */
export type Outcome = engine.Outcome;

/** A mistake that learners make. New ones may be added. */
export type Cause = engine.Cause;

/** What a maze, its solution or a wrong walk may have in common with others. New ones may be added. */
export type Feature = engine.Feature;

/** What a program's debug lines for one maze show. Only a wrong or missing answer has a `finding`. */
export interface Trace {
  /** How many lines were read. */
  states: number;
  finding?: engine.TraceFinding;
  /** A line of the output, from 1. */
  line?: number;
  state?: { row: number; column: number; top: number; front: number };
}

export interface Report {
  /** `roll` is the first illegal roll, where the verdict is `illegal`. */
  mazes: { name: string; verdict: Verdict; roll?: number; trace?: Trace }[];
  /** The mistakes that the answer is consistent with. */
  causes: Cause[];
  /** With the cause `die-table`: the orientations, before the roll, that the program turns wrongly. */
  rolls?: { top: number; front: number; direction?: engine.Direction }[];
  /** One at most. `wrong` and `right` count the answers that have the feature. */
  patterns: { feature: Feature; value?: number | engine.Direction; wrong: number; right: number }[];
}

export interface GenerateOptions {
  /** From 3 to 20. */
  rows: number;
  /** From 3 to 20. */
  columns: number;
  /** `"medium"` by default. */
  level?: "easy" | "medium" | "hard" | undefined;
  /** From 0 to 2³² − 1; random by default. */
  seed?: number | undefined;
}
