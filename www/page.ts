// The page starts here, in stages. Its frame is in the HTML, the die needs only this script, and the tools load behind it.

import { h, yieldToBrowser } from "./common/dom";
import { startEngine } from "./engine/start";
import { languageOf, WORDS } from "./locales";
import { followProseLinks } from "./player";
import { elementOf, showFrame } from "./shell/header/header";
import { pressAnywhere } from "./shell/keys";
import { acceptAnywhere } from "./shell/paste/open";
import { openPage, showIfNotLoaded } from "./shell/shell";

/** Without its engine the page can only say why, and goes no further. */
async function engineStarted(): Promise<void> {
  const fault = await startEngine();
  if (!fault) return;
  elementOf("main").replaceChildren(h("p", { role: "alert" }, WORDS[languageOf(navigator.language)].fault(fault)));
  await new Promise(() => {});
}

async function start(): Promise<void> {
  elementOf("#not-loaded").className = "";
  followProseLinks();
  const opening = openPage(engineStarted());
  acceptAnywhere(opening);
  const page = await opening;
  showFrame(page);
  addEventListener("keydown", (event) => pressAnywhere(page, event));

  // The die has the network and the processor to itself until it shows. A hidden page shows nothing.
  await page.viewer.element.ready;
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await yieldToBrowser();
  void page.library.load(page.library.database.all());
  await import(/* webpackChunkName: "tools" */ "./shell/views")
    .then(({ showTools }) => showTools(page))
    .catch((error: Error) => page.reportFailure(error));
}

start().catch((error: Error) => showIfNotLoaded(error) || reportError(error));
