// Connects the static frame in index.html: the title, the button for pasting, the tabs and the messages.

import { effect } from "@preact/signals-core";
import { h } from "../../common/dom";
import { WORDS } from "../../locales";
import { pasteMaze } from "../paste/open";
import type { Page } from "../shell";
import { TABS } from "../tab-options";

/** In milliseconds. */
const TOAST_TIME = 8000;

/** An element of index.html. */
export function elementOf(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}

export function showFrame(page: Page): void {
  const { route, words } = page;
  elementOf("#paste").onclick = () => pasteMaze(page);
  // A content security policy may forbid the handler in the HTML.
  elementOf("#not-loaded button").onclick = () => location.reload();
  effect(() => {
    document.documentElement.lang = WORDS[route.language.value].tag;
    document.documentElement.dataset.theme = route.theme.value;
    document.title = words.value.title;
    elementOf("h1 span").textContent = words.value.title;
    elementOf("#not-loaded span").textContent = words.value.notLoaded;
    elementOf("#not-loaded button").textContent = words.value.reload;
    elementOf("#goal").textContent = words.value.goal;
    elementOf("#paste").textContent = words.value.paste;
  });
  showTabs(page);
  showCover(page);
  showToast(page);
  // They show long before the page has opened, and until now a press would have been lost.
  for (const button of document.querySelectorAll("#paste, [role=tab]")) button.removeAttribute("disabled");
}

function showTabs({ route, words, viewer }: Page): void {
  for (const [place, tab] of TABS.entries()) {
    const button = elementOf(`#tab-${tab}`);
    button.onclick = async ({ detail }) => {
      route.go({ tab });
      await viewer.element.ready;
      // After a click the arrow keys belong to the die; on a keyboard they go on choosing tabs.
      if (detail && tab !== "check") viewer.element.focus({ preventScroll: true });
    };
    button.onkeydown = (event) => {
      const to = { ArrowLeft: place - 1, ArrowRight: (place + 1) % TABS.length, Home: 0, End: -1 }[event.key];
      const next = to === undefined ? undefined : TABS.at(to);
      // In Play these keys belong to the die, so there Tab leads to the other tabs.
      if (!next || route.tab.value === "play") return;
      event.preventDefault();
      route.go({ tab: next });
      elementOf(`#tab-${next}`).focus();
    };
    effect(() => {
      const isOpen = route.tab.value === tab;
      // A phone has room for the first part only.
      const [name = "", rest = ""] = words.value.tabs[tab].split("|");
      button.replaceChildren(name, h("span", {}, rest));
      button.setAttribute("aria-selected", String(isOpen));
      button.tabIndex = isOpen || route.tab.value === "play" ? 0 : -1;
      if (!isOpen) return;
      document.body.dataset.tab = tab;
      elementOf(".stage").setAttribute("aria-labelledby", button.id);
    });
  }
}

function showCover({ viewer, words }: Page): void {
  const button = elementOf("#cover button");
  button.onclick = () => viewer.uncover();
  effect(() => {
    button.textContent = words.value.showSolution;
    elementOf("#cover").hidden = !viewer.isCovered.value;
  });
}

function showToast({ toast, words }: Page): void {
  const close = (): void => {
    toast.value = undefined;
  };
  effect(() => {
    const { says, offer, stays = Boolean(offer) } = toast.value ?? {};
    const accept = (): void => {
      close();
      offer?.accept();
    };
    const offered = offer ? [h("button", { className: "primary", onclick: accept }, offer.label())] : [];
    const content = says ? [h("p", {}, says()), ...offered, h("button", { onclick: close }, words.value.close)] : [];
    elementOf(".toast").replaceChildren(...content);
    const timer = says && !stays ? setTimeout(close, TOAST_TIME) : undefined;
    return () => clearTimeout(timer);
  });
}
