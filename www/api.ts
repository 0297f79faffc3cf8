import * as engine from "./engine";
import { toError } from "./engine/fault";
import type { GenerateOptions, Report, Solved, SolveOptions } from "./engine/types.js";

export type { ErrorCode, MazeError } from "./engine/error.js";
export type { Cause, GenerateOptions, Report, Solved, SolveOptions, Verdict } from "./engine/types.js";

/** The path through each maze in `text`, and whether it is the only one. */
export function solve(text: string, { search = "bfs", order = "udlr" }: SolveOptions = {}): Solved[] {
  return call(() => engine.solve(checked(text), String(search), String(order))) as Solved[];
}

/** The judge's output for `text`. */
export function judge(text: string, { search = "bfs", order = "udlr" }: SolveOptions = {}): string {
  return call(() => engine.judge(checked(text), String(search), String(order)));
}

/** Judges `answer`, a program's output for `text`, and names the mistakes that would print it. */
export function check(text: string, answer: string): Report {
  return call(() => engine.check(checked(text), checked(answer))) as Report;
}

/** A new maze with exactly one solution, as the judge's text without `END`. */
export function generate({ rows, columns, level = "medium", seed }: GenerateOptions): string {
  return call(() => engine.generate(rows, columns, String(level), seed ?? engine.randomSeed()));
}

function checked(text: string): string {
  if (typeof text !== "string") throw new TypeError("Mazes and answers are strings");
  return engine.cut(text, engine.maxTextBytes());
}

function call<Result>(work: () => Result): Result {
  engine.startEngineNow();
  try {
    return work();
  } catch (thrown) {
    throw (thrown as Partial<engine.Complaint>).problem ? toError(thrown as engine.Complaint) : thrown;
  }
}
