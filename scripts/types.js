// The npm package's types. The names of codes and causes come from Rust, by way of wasm-bindgen.

import { copyFileSync, readFileSync } from "node:fs";
import ts from "typescript";

const ENGINE = "build/tools/engine.d.ts";

/** The engine's data types, without the functions and what they ask of a browser. */
function engineTypes() {
  const file = ts.createSourceFile(ENGINE, readFileSync(ENGINE, "utf8"), ts.ScriptTarget.Latest);
  const isData = (node) => ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node);
  const data = file.statements.filter((node) => isData(node) && !node.name.text.includes("Init"));
  return data.map((node) => node.getFullText(file)).join("");
}

export function writeTypes() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const emitting = { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: "lib" };
  const program = ts.createProgram(fileNames, emitting);
  for (const path of ["api.ts", "picture.ts", "engine/types.ts", "player/types.ts", "figure/options.ts"]) {
    program.emit(program.getSourceFile(`www/${path}`), (name, text) =>
      ts.sys.writeFile(name, text.replaceAll("#wasm/engine.js", "./wasm.js")),
    );
  }
  ts.sys.writeFile("lib/engine/wasm.d.ts", engineTypes());
  copyFileSync("www/player/jsx.d.ts", "lib/player/jsx.d.ts");
}
