import { h } from "../common/dom";
import { startEngine } from "../engine/start";
import { languageOf, WORDS } from "../locales";

async function start(): Promise<void> {
  const { fault } = await startEngine();
  if (fault) return document.body.append(h("p", { role: "alert" }, WORDS[languageOf(navigator.language)].fault(fault)));
  // The page's state reads mazes as soon as it is made, so its modules must run after the engine has started.
  const { showPage } = await import(/* webpackMode: "eager" */ "./views/page");
  showPage();
}

void start();
