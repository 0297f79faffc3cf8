import faults from "../../src/words/en/faults.json";
import type { Fault, MazeError } from "../engine/types.js";
import { explainFault } from "./faults";

/** A fault as programs get it. */
export function toError(fault: Fault): MazeError {
  const { kind, line = 1, column = 1 } = fault;
  return Object.assign(new Error(explainFault(faults, fault)), { code: kind.code, line, column });
}
