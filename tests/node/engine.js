// Starts the engine for the tests that import the source in www/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync } from "../../build/tools/engine.js";
import { root } from "../support.js";

initSync({ module: readFileSync(join(root, "build/tools/engine.wasm")) });
