import { h } from "../player/dom";
import { language, switchLanguage } from "./language";
import { shareDialog } from "./share/dialog";
import { bind, button, dialog, fill, say } from "./widgets";

export function header(): HTMLElement {
  const rules = dialog(
    "rules",
    (words) => words.rules,
    fill(h("ul"), (words) => words.ruleList.map((rule) => h("li", {}, rule))),
    h(
      "p",
      {},
      say((words) => words.format),
    ),
    h("p", {}, tutorialLink()),
  );
  const share = shareDialog();
  const other = bind(
    button((words) => words.otherLanguage, switchLanguage),
    () => ({ lang: language.value === "en" ? "zh-Hans" : "en" }),
  );
  return h(
    "header",
    {},
    h(
      "h1",
      {},
      h("img", { src: "icon.svg", alt: "" }),
      say((words) => words.title),
    ),
    h(
      "p",
      {},
      say((words) => words.tagline),
    ),
    other,
    h(
      "nav",
      {},
      button(
        (words) => words.rules,
        () => rules.showModal(),
      ),
      tutorialLink(),
      share.opener,
    ),
    rules,
    share.element,
  );
}

function tutorialLink(): HTMLElement {
  return bind(
    h(
      "a",
      { className: "button" },
      say((words) => words.tutorial),
    ),
    () => ({ href: `tutorial.${language.value}.html` }),
  );
}
