import faults from "../../src/words/en/faults.json";
import type { Fault, MazeError } from "../engine/types.js";
import { explainFault } from "./faults";

/** The `Error` that the public API throws for a fault. */
export function toError(fault: Fault): MazeError {
  const { kind, line = 1, column = 1 } = fault;
  return Object.assign(new Error(explainFault(faults, fault)), { code: kind.code, line, column });
}
