import type { Fault, MazeError } from "../engine/types.js";
import { explain } from "./en/faults";

/** A fault as programs get it. */
export function toError(fault: Fault): MazeError {
  const { kind, line = 1, column = 1 } = fault;
  return Object.assign(new Error(explain(fault)), { code: kind.code, line, column });
}
