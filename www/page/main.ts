// The page starts here, in stages. Its frame is in the HTML, the die needs only this script, and the tools load behind it.

import { h, yieldToBrowser } from "../common/dom";
import { startEngine } from "../engine/start";
import { languageOf, WORDS } from "../locales";
import { defineElement, followProseLinks } from "../player";
import { showFrame } from "./frame";
import { acceptAnywhere } from "./intake";
import { pressAnywhere } from "./keys";
import { Page } from "./page";

async function start(): Promise<void> {
  const fault = await startEngine();
  if (fault) {
    const alert = h("p", { role: "alert" }, WORDS[languageOf(navigator.language)].fault(fault));
    document.querySelector("main")?.replaceChildren(alert);
    return;
  }
  defineElement();
  followProseLinks();
  const page = new Page();
  showFrame(page);
  acceptAnywhere(page);
  addEventListener("keydown", (event) => pressAnywhere(page, event));

  // The die has the network and the processor to itself until it shows. A hidden page shows nothing.
  await page.viewer.element.ready;
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await yieldToBrowser();
  await import(/* webpackChunkName: "tools" */ "./views")
    .then(({ showTools }) => showTools(page))
    .catch((error: Error) => page.reportFailure(error));
}

void start();
