import { explainInEnglish } from "../locales/en/faults";
import type { Complaint, Problem } from ".";
import type { MazeError } from "./error.js";

/** What the reader refuses, and what can go wrong around it. */
export interface Trouble extends Partial<Omit<Complaint, "problem">> {
  problem:
    | Problem
    | { code: "no-such-maze"; index: number; count: number }
    | { code: "src-failed"; reason: string }
    | { code: "wasm-blocked" };
}

/** `limit` is in bytes. */
export function tooBig(limit: number): Trouble {
  return { problem: { code: "text-too-big", limit: limit >> 20 } };
}

export function toError(trouble: Trouble): MazeError {
  const { problem, line = 1, column = 1 } = trouble;
  return Object.assign(new Error(explainInEnglish(trouble)), { code: problem.code, line, column });
}
