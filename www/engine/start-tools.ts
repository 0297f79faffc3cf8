import init from "#tools/engine.js";
import packed from "#tools/engine.wasm.gz?base64";
import { compile } from "./start";

let started: Promise<WebAssembly.Module> | undefined;

/** Resolves to the compiled module, which workers start from. */
export function startTools(): Promise<WebAssembly.Module> {
  started ??= compile(packed).then((module) => init({ module_or_path: module }).then(() => module));
  return started;
}
