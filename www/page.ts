// dist/page.js: the script of index.html.

import { startPage } from "./shell/start";
import { TABS } from "./tabs";

startPage(TABS, async (shell) => (await import(/* webpackChunkName: "tools" */ "./share/dialog")).openShare(shell));
