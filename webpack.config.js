import { fileURLToPath } from "node:url";
import { EsbuildPlugin } from "esbuild-loader";
import TerserPlugin from "terser-webpack-plugin";
import webpack from "webpack";
import { NOTICES } from "./scripts/notices.js";
import { statics } from "./scripts/statics.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Puts files that are not scripts into the output. */
const emitStatics = (isQuick) => (compiler) => {
  compiler.hooks.thisCompilation.tap("statics", (compilation) => {
    compilation.hooks.additionalAssets.tapPromise("statics", async () => {
      for (const { name, paths, content } of await statics(isQuick)) {
        compilation.fileDependencies.addAll(paths);
        compilation.emitAsset(name, new webpack.sources.RawSource(content));
      }
    });
  });
};

/** The page offers dice-maze.js for download. From file:// it can get at that text only by running a script. */
function emitScriptText(compiler) {
  compiler.hooks.thisCompilation.tap("script text", (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "script text", stage }, (assets) => {
      const script = `document.currentScript.dataset.text = ${JSON.stringify(String(assets["dice-maze.js"].source()))};`;
      compilation.emitAsset("script-text.js", new webpack.sources.RawSource(script));
    });
  });
}

/** Nearly all of the player runs before its first frame. With this hint Chromium compiles it off the main thread. */
const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad";
const BANNER = `/*! Dice Maze, MIT. See ${NOTICES} */`;

// Both write ASCII, which survives a host that serves the script as GBK.
const fastMinimizer = (exclude) => new EsbuildPlugin({ target: "es2022", charset: "ascii", exclude });
const smallMinimizer = (preamble, include) =>
  new TerserPlugin({
    include,
    terserOptions: { ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true, preamble } },
  });

/** `builds` names the folders of the WebAssembly: that of the player, and that of the tools. */
function bundle([player, tools = player], minimizers, settings) {
  const alias = { "#wasm": here(`build/${player}`), "#tools": here(`build/${tools}`) };
  return {
    mode: "production",
    context: here("."),
    target: ["web", "es2022"],
    performance: false,
    stats: "errors-warnings",
    infrastructureLogging: { level: "warn" },
    // The plug-in that finds formulas would bring KaTeX along, but Temml draws them.
    resolve: { extensions: [".ts", ".tsx", ".js"], alias: { ...alias, katex: false } },
    module: {
      rules: [
        { resourceQuery: /worker/, type: "asset/source", loader: here("scripts/worker.js"), options: { alias } },
        { test: /\.tsx?$/, loader: "esbuild-loader", options: { target: "es2022" } },
        { test: /copy-to-clipboard/, sideEffects: false },
        { test: /\.(in|answer|txt|md)$/, type: "asset/source" },
        { test: /\.css$/, type: "asset/source", loader: here("scripts/css.js") },
        {
          resourceQuery: /base64/,
          type: "asset/inline",
          sideEffects: false,
          generator: { dataUrl: (content) => content.toString("base64") },
        },
      ],
    },
    optimization: { minimizer: minimizers, splitChunks: false },
    ...settings,
  };
}

/** What goes into dist/. A quick site has one WebAssembly, which is neither small nor optimised. */
export function siteConfigs({ isQuick }) {
  // With the hash, a tab that stays open across a deployment fails to load a chunk, instead of running a mismatched one.
  const output = { path: here("dist"), publicPath: "", chunkFilename: "page-[name].[contenthash:8].js" };
  const builds = isQuick ? ["tools"] : ["player", "tools"];
  // Only the scripts that the first frame waits for are worth the slow minimizer.
  const first = /^(page|dice-maze)\.js$/;
  const minimizers = () =>
    isQuick ? [fastMinimizer()] : [smallMinimizer(`${COMPILE_EAGERLY}\n${BANNER}`, first), fastMinimizer(first)];
  return [
    bundle(builds, minimizers(), {
      entry: { page: "./www/page.ts", embed: "./www/embed.ts" },
      // Without this, Write would carry its own copy of all that it shares with the other tabs.
      optimization: {
        minimizer: minimizers(),
        splitChunks: {
          cacheGroups: {
            default: false,
            defaultVendors: false,
            shared: { name: "shared", minChunks: 2, enforce: true },
          },
        },
      },
      output,
      plugins: [emitStatics(isQuick)],
    }),
    bundle(builds, minimizers(), {
      entry: { "dice-maze": "./www/element.ts" },
      output,
      plugins: [emitScriptText],
    }),
  ];
}

export default ({ quick: isQuick = false }) => [
  ...siteConfigs({ isQuick }),
  bundle(["tools"], isQuick ? [] : [smallMinimizer(BANNER)], {
    entry: { api: "./www/api.ts", picture: "./www/picture.ts" },
    output: { path: here("lib"), library: { type: "module" }, module: true, filename: "[name].js" },
    experiments: { outputModule: true },
  }),
];
