// The reader's faults and the illegal rolls, in the words that the command line uses too.

import type english from "../../src/words/en/faults.json";
import type { Fault, Refusal } from "../engine";
import { at } from "../engine/grid";
import { fill } from "./fill";

type Templates = typeof english;

export function explainFault(templates: Templates, { kind, line, column }: Fault): string {
  const what = fill(templates[kind.code === "wasm-blocked" ? (`${kind.code}-${kind.by}` as const) : kind.code], kind);
  return fill(templates[line ? "fault-at" : "sentence"], { line, column, what });
}

export function explainRefusal(templates: Templates, refusal: Refusal): string {
  return fill(templates[`refusal.${refusal.obstacle}`], { ...refusal, from: at(refusal.from), to: at(refusal.to) });
}
