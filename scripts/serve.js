import webpack from "webpack";
import WebpackDevServer from "webpack-dev-server";
import { siteConfigs } from "../webpack.config.js";
import { fail } from "./commands.js";

const compiler = webpack(siteConfigs({ isQuick: true }));
const options = { host: "localhost", port: process.env.PORT ?? "auto", static: false, client: false, hot: false };
const server = new WebpackDevServer({ ...options, webSocketServer: false }, compiler);
process.once("uncaughtException", (error) => fail(`Cannot serve the page: ${error.message}`));
await server.start();
server.middleware.waitUntilValid(() =>
  console.log(`\nDice Maze is at http://localhost:${server.server.address().port}/\n`),
);
