import packed from "#wasm/engine.wasm.gz?base64";

// That comes first: with the base64 at one end of dice-maze.js, gzip saves another 2 kB.

import init, { initSync } from "#wasm/engine.js";
import plain from "#wasm/engine.wasm?base64";
import type { Fault } from "./types.js";

export type Start = { module: WebAssembly.Module; fault?: undefined } | { fault: Fault };

let started: Promise<Start> | undefined;

/** For browsers. Before version 115, Chromium only starts this much WebAssembly asynchronously. */
export function startEngine(): Promise<Start> {
  started ??= start();
  return started;
}

async function start(): Promise<Start> {
  let isSupported = false;
  try {
    // Base64 hides repetition from a server's gzip, so this copy is compressed first.
    const unpacked = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(unpacked).arrayBuffer();
    // A content security policy forbids compiling, but not validating.
    isSupported = WebAssembly.validate(bytes);
    const module = await WebAssembly.compile(bytes);
    await init({ module_or_path: module });
    return { module };
  } catch {
    return { fault: { kind: { code: "wasm-blocked", by: isSupported ? "policy" : "browser" } } };
  }
}

let isStartedNow = false;

/** For the JavaScript API, which cannot wait. */
export function startEngineNow(): void {
  if (!isStartedNow) initSync({ module: decode(plain) });
  isStartedNow = true;
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
