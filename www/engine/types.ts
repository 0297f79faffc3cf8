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

export type Verdict = "missing" | "missed" | "illegal" | "unfinished" | "detour" | "format" | "accepted";

/** A mistake that learners make. New ones may be added. */
export type Cause =
  | "mirrored-die"
  | "match-after-roll"
  | "match-bottom"
  | "start-marked"
  | "start-unchecked"
  | "visited-square"
  | "visited-square-direction"
  | "visited-square-top"
  | "visited-square-die-direction"
  | "zero-based"
  | "swapped-coordinates"
  | "marks-erased"
  | "path-overflow"
  | "line-wrap";

export interface Report {
  /** `roll` is the first illegal roll, where the verdict is `illegal`. */
  mazes: { name: string; verdict: Verdict; roll?: number }[];
  /** The mistakes that the answer is consistent with. */
  causes: Cause[];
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
