import { fileURLToPath } from "node:url";
import TerserPlugin from "terser-webpack-plugin";
import webpack from "webpack";
import { statics } from "./scripts/statics.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Puts files that are not scripts into the output. */
function emitStatics(compiler) {
  compiler.hooks.thisCompilation.tap("statics", (compilation) => {
    for (const { name, path, content } of statics()) {
      compilation.fileDependencies.add(path);
      compilation.emitAsset(name, new webpack.sources.RawSource(content));
    }
  });
}

/** `wasm` names the build of the engine that goes in: "player" or "tools". */
function bundle(wasm, settings) {
  return {
    mode: "production",
    context: here("."),
    target: ["web", "es2022"],
    performance: false,
    stats: "errors-warnings",
    infrastructureLogging: { level: "warn" },
    resolve: { extensions: [".ts", ".js"], alias: { "#wasm": here(`build/${wasm}`) } },
    module: {
      rules: [
        { test: /\.ts$/, loader: "ts-loader", options: { transpileOnly: true, compilerOptions: { noEmit: false } } },
        { test: /\.in$/, type: "asset/source" },
        { test: /\.css$/, type: "asset/source", loader: here("scripts/css.js") },
        {
          resourceQuery: /base64/,
          type: "asset/inline",
          sideEffects: false,
          generator: { dataUrl: (content) => content.toString("base64") },
        },
      ],
    },
    optimization: {
      // ASCII survives a host that serves the script as GBK. `reduce_vars` would move the base64: see engine.ts.
      minimizer: [
        new TerserPlugin({
          terserOptions: { ecma: 2022, compress: { passes: 3, reduce_vars: false }, format: { ascii_only: true } },
        }),
      ],
    },
    ...settings,
  };
}

const output = { path: here("dist"), publicPath: "" };

export default [
  bundle("tools", {
    entry: { page: "./www/page/main.ts", embed: "./www/embed.ts" },
    output,
    plugins: [emitStatics],
  }),
  bundle("player", { entry: { "dice-maze": "./www/element.ts" }, output }),
  bundle("tools", {
    entry: { api: "./www/api.ts" },
    output: { path: here("lib"), library: { type: "module" }, module: true, filename: "api.js" },
    experiments: { outputModule: true },
  }),
];
