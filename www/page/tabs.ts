import { h } from "../player/dom";
import { checkPanel } from "./check/panel";
import { createPanel } from "./create/panel";
import { goTo, TABS, type Tab, tab } from "./navigation";
import { outputPanel } from "./output";
import { focusViewer, viewer } from "./viewer";
import { bind, button, showIf } from "./widgets";

export function tabbedPlayer(): HTMLElement {
  const tabs = TABS.map((name) =>
    bind(
      Object.assign(
        button(
          (words) => words.tabs[name],
          () => goTo(name),
        ),
        { role: "tab", id: `tab-${name}` },
      ),
      () => ({
        ariaSelected: String(tab.value === name),
        tabIndex: tab.value === name ? 0 : -1,
      }),
    ),
  );
  const list = h("div", { role: "tablist" }, ...tabs);
  // After a click the arrow keys belong to the die; on a keyboard they go on choosing tabs.
  list.onclick = ({ detail }) => {
    if (detail) focusViewer();
  };
  list.onkeydown = (event) => {
    const now = TABS.indexOf(tab.value);
    const next = { ArrowLeft: now - 1, ArrowRight: (now + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next)?.focus();
    tabs.at(next)?.click();
  };
  const only = (name: Tab, element: HTMLElement): HTMLElement => showIf(() => tab.value === name, element);
  const panel = h(
    "div",
    { role: "tabpanel" },
    viewer,
    only("watch", outputPanel()),
    only("check", checkPanel()),
    only("create", createPanel()),
  );
  bind(panel, (words) => ({ className: tab.value, ariaLabel: words.tabs[tab.value] }));
  return h("section", { className: "card stage" }, list, panel);
}
