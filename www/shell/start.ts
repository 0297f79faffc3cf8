// Starts the page in two stages: first the die, which needs only page.js, and then the views around it.

import { elementOf, h, yieldToBrowser } from "../common/dom";
import { startEngine } from "../engine/start";
import { languageOf, WORDS } from "../locales";
import { defineElement, followProseLinks } from "../player";
import { openStore } from "../store";
import { language } from "../ui/language";
import { reportFailure, showIfNotLoaded, showToasts } from "../ui/toast";
import { renderHeader } from "./header/header";
import { forwardKey } from "./keys";
import { listenForPastes } from "./paste/events";
import { Route } from "./route";
import { Shell } from "./shell";
import type { Tab } from "./tab";

/** Never resolves if the engine cannot start: the page then only shows why. */
async function engineStarted(): Promise<void> {
  const fault = await startEngine();
  if (!fault) return;
  elementOf("main").replaceChildren(h("p", { role: "alert" }, WORDS[languageOf(navigator.language)].fault(fault)));
  await new Promise(() => {});
}

async function openShell(tabs: Tab[]): Promise<Shell> {
  const environment = { ...(await openStore(engineStarted())), history, location };
  language.value = languageOf(environment.settings.get("language") ?? navigator.language);
  const route = new Route(environment, tabs, language);
  await route.start();
  // Not earlier, or the player would report "no maze" while the database opens.
  defineElement();
  return new Shell(environment, route);
}

/** Nothing else loads until the die is painted. */
async function loadViews(shell: Shell): Promise<typeof import("./views")> {
  await shell.viewer.element.ready;
  // A hidden page never paints.
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await yieldToBrowser();
  void shell.library.loadAll();
  const views = await import(/* webpackChunkName: "tools" */ "./views");
  await views.renderViews(shell);
  return views;
}

async function start(tabs: Tab[], openShare: (shell: Shell) => Promise<void>): Promise<void> {
  elementOf("#not-loaded").className = "";
  followProseLinks();
  const opening = openShell(tabs);
  listenForPastes(opening);
  const shell = await opening;
  const loading = loadViews(shell).catch(reportFailure);
  renderHeader(shell, {
    share: () => loading.then((views) => views && openShare(shell)).catch(reportFailure),
    rules: () => loading.then((views) => views?.openRules(shell)),
  });
  showToasts();
  addEventListener("keydown", (event) => forwardKey(shell, event));
}

export function startPage(...setup: Parameters<typeof start>): void {
  start(...setup).catch((error: Error) => showIfNotLoaded(error) || reportError(error));
}
