// The engine's functions, once `start.ts` has started it. The build picks which WebAssembly "#wasm" is.

import { type Reading, readText } from "#wasm/engine.js";
import type { Fault } from "./types.js";

export * from "#wasm/engine.js";
export type { Fault } from "./types.js";

/** The largest text in the page and the element, in bytes. */
export const TEXT_LIMIT = 5 << 20;

export const TOO_BIG: Fault = { kind: { code: "text-too-big", limit: TEXT_LIMIT >> 20 } };

/** Shortens a huge text before it is copied into the engine. The result is still over `limit` if the text was. */
export function cut(text: string, limit: number): string {
  return text.slice(0, limit + 1);
}

/** `index` counts from 0. */
export function read(text: string, index = 0): Reading {
  return readText(cut(text, TEXT_LIMIT), Math.min(index, TEXT_LIMIT), TEXT_LIMIT);
}
