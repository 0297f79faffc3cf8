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
  try {
    const module = await WebAssembly.compileStreaming(unpack());
    await init({ module_or_path: module });
    return { module };
  } catch {
    const isSupported = await isValid().catch(() => false);
    return { fault: { kind: { code: "wasm-blocked", by: isSupported ? "policy" : "browser" } } };
  }
}

/** Base64 hides repetition from a server's gzip, so this copy is compressed first. */
function unpack(): Response {
  const bytes = new Response(decode(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

/** A content security policy forbids compiling, but not validating. */
async function isValid(): Promise<boolean> {
  return WebAssembly.validate(await unpack().arrayBuffer());
}

let isStartedNow = false;

/** For the JavaScript API, which cannot wait. */
export function startEngineNow(): void {
  if (!isStartedNow) initSync({ module: decode(plain) });
  isStartedNow = true;
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Before the first frame, a callback for each byte takes several times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
