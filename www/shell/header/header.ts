// The page's header. Its buttons are added only when they work, so that no click is lost.

import { effect } from "@preact/signals-core";
import { type Child, elementOf, h } from "../../common/dom";
import { ABOUT, LANGUAGES, WORDS } from "../../locales";
import type { StartupWords } from "../../locales/en/startup";
import { language, startupWords } from "../../ui/language";
import { pasteFromClipboard } from "../paste/events";
import type { Shell } from "../shell";

/** Narrow screens show only the part of a label before its bar. */
function shortenable(label: string): Child[] {
  const [short = "", rest = ""] = label.split("|");
  return [short, h("span", { className: "rest" }, rest)];
}

function button(id: string, onclick: () => void, label: (t: StartupWords) => string): HTMLButtonElement {
  const element = h("button", { type: "button", id, onclick });
  effect(() => element.replaceChildren(...shortenable(label(startupWords.value))));
  return element;
}

function tutorialLink(className: string): HTMLElement {
  const link = h("a", { className });
  effect(() => {
    link.href = `tutorial.${language.value}.html`;
    link.textContent = startupWords.value.tutorial;
  });
  return link;
}

function languageButtons({ route }: Shell): HTMLElement[] {
  return LANGUAGES.map((own) => {
    const element = h(
      "button",
      { type: "button", lang: ABOUT[own].tag, onclick: () => route.setLanguage(own) },
      ABOUT[own].name,
    );
    effect(() => {
      element.hidden = language.value === own;
    });
    return element;
  });
}

export function renderHeader(shell: Shell, open: Record<"share" | "rules", () => void>): void {
  const share = button("share", open.share, (t) => t.share);
  const paste = button(
    "paste",
    () => pasteFromClipboard(shell),
    (t) => t.paste,
  );
  const links = [button("rules", open.rules, (t) => t.rules), tutorialLink("narrow-only")];
  paste.className = "primary";
  elementOf("nav").append(tutorialLink("button wide-only"), ...languageButtons(shell), share, paste);
  // A content security policy may forbid the handler in the HTML.
  elementOf("#not-loaded button").onclick = () => location.reload();
  effect(() => {
    share.hidden = shell.viewer.isEmpty.value;
  });
  effect(() => {
    const t = startupWords.value;
    document.documentElement.lang = WORDS[language.value].tag;
    document.documentElement.dataset.theme = shell.route.theme.value;
    document.title = t.title;
    elementOf("h1 span").textContent = t.title;
    elementOf("#not-loaded span").textContent = t.notLoaded;
    elementOf("#not-loaded button").textContent = t.reload;
    elementOf("#goal").replaceChildren(
      h("b", {}, t.goal),
      h("span", { className: "rule" }, t.rule),
      " ",
      h("span", { className: "muted" }, "UVa 810", ...links),
    );
  });
  renderTabs(shell);
}

function renderTabs({ route, viewer }: Shell): void {
  const { tabs } = route;
  for (const [index, tab] of tabs.entries()) {
    const button = h("button", { type: "button", role: "tab", id: `tab-${tab.name}` });
    elementOf("header [role=tablist]").append(button);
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
      button.replaceChildren(...shortenable(startupWords.value.tabs[tab.name]));
      button.setAttribute("aria-selected", String(isOpen));
      button.tabIndex = isOpen || route.tab.value.game ? 0 : -1;
      if (!isOpen) return;
      document.body.dataset.tab = tab.name;
      elementOf(".stage").setAttribute("aria-labelledby", button.id);
    });
  }
}
