/** Why a text or a player was refused. New codes may be added. */
export type ErrorCode =
  | "text-too-big"
  | "no-maze"
  | "no-header"
  | "header-length"
  | "line-numbers"
  | "output-beside"
  | "not-a-number"
  | "bad-size"
  | "start-outside"
  | "bad-face"
  | "same-faces"
  | "opposite-faces"
  | "bad-square"
  | "row-length"
  | "missing-row"
  | "extra-row"
  | "missing-square"
  | "extra-square"
  | "no-such-maze"
  | "src-failed"
  | "wasm-blocked";

export interface MazeError extends Error {
  code: ErrorCode;
  /** From 1. */
  line: number;
  /** From 1, in characters. */
  column: number;
}
