// Translates the static header of index.html, and connects its buttons.

import { effect } from "@preact/signals-core";
import { elementOf, h } from "../../common/dom";
import { WORDS } from "../../locales";
import { language, startupWords } from "../../ui/language";
import { pasteFromClipboard } from "../paste/events";
import type { Shell } from "../shell";

export function connectHeader(shell: Shell): void {
  elementOf("#paste").onclick = () => pasteFromClipboard(shell);
  // A content security policy may forbid the handler in the HTML.
  elementOf("#not-loaded button").onclick = () => location.reload();
  effect(() => {
    const t = startupWords.value;
    document.documentElement.lang = WORDS[language.value].tag;
    document.documentElement.dataset.theme = shell.route.theme.value;
    document.title = t.title;
    elementOf("h1 span").textContent = t.title;
    elementOf("#not-loaded span").textContent = t.notLoaded;
    elementOf("#not-loaded button").textContent = t.reload;
    elementOf("#goal").textContent = t.goal;
    elementOf("#paste").textContent = t.paste;
  });
  connectTabs(shell);
  // The HTML disables them, because a click before now would have been lost.
  for (const button of document.querySelectorAll("#paste, [role=tab]")) button.removeAttribute("disabled");
}

function connectTabs({ route, viewer }: Shell): void {
  const { tabs } = route;
  for (const [index, tab] of tabs.entries()) {
    const button = elementOf(`#tab-${tab.name}`);
    button.onclick = async ({ detail: clicks }) => {
      route.go({ tab });
      await viewer.element.ready;
      // After a mouse click the arrow keys move the die. A keyboard user stays among the tabs.
      if (clicks) viewer.element.focus({ preventScroll: true });
    };
    button.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      const next = to === undefined ? undefined : tabs.at(to);
      // In a game these keys roll the die, and the Tab key moves between tabs instead.
      if (!next || route.tab.value.game) return;
      event.preventDefault();
      route.go({ tab: next });
      elementOf(`#tab-${next.name}`).focus();
    };
    effect(() => {
      const isOpen = route.tab.value === tab;
      // Phones show only the part before the bar.
      const [short = "", rest = ""] = startupWords.value.tabs[tab.name].split("|");
      button.replaceChildren(short, h("span", {}, rest));
      button.setAttribute("aria-selected", String(isOpen));
      button.tabIndex = isOpen || route.tab.value.game ? 0 : -1;
      if (!isOpen) return;
      document.body.dataset.tab = tab.name;
      elementOf(".stage").setAttribute("aria-labelledby", button.id);
    });
  }
}
