import init, { initSync } from "#wasm/engine.js";
import plain from "#wasm/engine.wasm?base64";
import packed from "#wasm/engine.wasm.gz?base64";
import type { Fault } from "./types.js";

let started: Promise<Fault | undefined> | undefined;

/**
 * Resolves to a fault if the engine cannot start. Before version 115, Chromium compiles this much WebAssembly only
 * asynchronously.
 */
export function startEngine(): Promise<Fault | undefined> {
  started ??= start();
  return started;
}

async function start(): Promise<Fault | undefined> {
  try {
    await init({ module_or_path: await compile(packed) });
    return undefined;
  } catch {
    const isSupported = await isValid().catch(() => false);
    return { kind: { code: "wasm-blocked", by: isSupported ? "policy" : "browser" } };
  }
}

export function compile(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(unpack(base64));
}

/** Base64 hides repetition from a server's gzip, so this copy is compressed first. */
function unpack(base64: string): Response {
  const bytes = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

/** A content security policy forbids compiling, but not validating. */
async function isValid(): Promise<boolean> {
  return WebAssembly.validate(await unpack(packed).arrayBuffer());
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
