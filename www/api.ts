import * as engine from "./engine";
import { startEngineNow } from "./engine/start";
import type { GenerateOptions, Report, Solved, SolveOptions } from "./engine/types.js";
import { toError } from "./locales/error";

export type {
  Cause,
  ErrorCode,
  Feature,
  GenerateOptions,
  MazeError,
  Report,
  Solved,
  SolveOptions,
  Verdict,
} from "./engine/types.js";

/** The path through each maze in `text`, and whether it is the only one. */
export function solve(text: string, options?: SolveOptions | null): Solved[] {
  return call(() => engine.solve(checked(text), ...strategy(options))) as Solved[];
}

/** The judge's output for `text`. */
export function judge(text: string, options?: SolveOptions | null): string {
  return call(() => engine.judge(checked(text), ...strategy(options)));
}

/** Judges `answer`, a program's output for `text`, and names the mistakes that would print it. */
export function check(text: string, answer: string): Report {
  return call(() => engine.check(checked(text), checked(answer))) as Report;
}

/** A new maze with exactly one solution, as the judge's text without `END`. */
export function generate(options: GenerateOptions): string {
  const { rows, columns, level = "medium", seed } = { ...options };
  return call(() => engine.generate(rows, columns, String(level), seed ?? engine.randomSeed(), () => {}));
}

function strategy(options?: SolveOptions | null): [search: string, order: string] {
  const { search = "bfs", order = "udlr" } = options ?? {};
  return [String(search), String(order)];
}

function checked(text: string): string {
  if (typeof text !== "string") throw new TypeError("Mazes and answers are strings");
  return engine.cut(text, engine.maxTextBytes());
}

function call<Result>(work: () => Result): Result {
  startEngineNow();
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : toError(thrown as engine.TextFault);
  }
}
