// The only importer of the WebAssembly. The build picks which of the two "#wasm" is.

import packed from "#wasm/engine.wasm.gz?base64";

// That comes first: with the base64 at one end of dice-maze.js, gzip saves another 2 kB.

import { initSync, Mazes } from "#wasm/engine.js";
import plain from "#wasm/engine.wasm?base64";

export * from "#wasm/engine.js";

/** The largest text in the page and the element, in bytes. */
export const TEXT_LIMIT = 5 << 20;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

let started: Promise<unknown> | undefined;

/** For browsers. Base64 hides repetition from a server's gzip, so this copy is compressed first. */
export function startEngine(): Promise<unknown> {
  started ??= (async () => {
    const unpacked = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return initSync({ module: await WebAssembly.compile(await new Response(unpacked).arrayBuffer()) });
  })();
  return started;
}

/** For the JavaScript API, which cannot wait. */
export function startEngineNow(): void {
  started ??= Promise.resolve(initSync({ module: decode(plain) }));
}

/** A text past `limit` bytes stays past it when cut here, and costs no more to refuse. */
export function cut(text: string, limit: number): string {
  return text.slice(0, limit + 1);
}

/** The caller frees the result. */
export function readMazes(text: string): Mazes {
  return new Mazes(cut(text, TEXT_LIMIT), TEXT_LIMIT);
}
