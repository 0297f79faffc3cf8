import init from "#tools/engine.js";
import packed from "#tools/engine.wasm.gz?base64";
import { compile } from "./start";

/** Gives the compiled module, which workers start from. */
export async function startTools(): Promise<WebAssembly.Module> {
  const module = await compile(packed);
  await init({ module_or_path: module });
  return module;
}
