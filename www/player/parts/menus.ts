import { h, select } from "../../common/dom";
import { CHOICES, erasesMarks, ORDERS } from "../../figure/options";
import type { Words } from "../../locales";
import type { Controller } from "../controller";
import { WIDE } from "../layout";
import type { Method } from "../modes/mode";
import { waysOf } from "../modes/search-code";
import type { PartMaker } from "./part";

const SETTINGS = ["search", "order", "visited", "marks"] as const;

/** The players whose settings are expanded. This is kept outside the part, which is rebuilt at each choice. */
const unfolded = new WeakSet<Controller>();

function settingLabel(name: keyof Method, value: string, words: Words): string {
  return name === "order" ? words.order(waysOf(value)) : words.values[value as keyof Words["values"]];
}

/** The settings in one line. The order and the marks are named only if they are unusual. */
export function settingsLine(method: Method, words: Words): string {
  return SETTINGS.filter((name) => !["udlr", "kept"].includes(method[name]))
    .map((name) => settingLabel(name, method[name], words))
    .join(" · ");
}

export const menusPart: PartMaker<"menus"> = (method, player, words) => {
  const menus = SETTINGS.map((name) => {
    const values = name === "order" ? ORDERS : CHOICES[name];
    const menu = select(
      values.map((value) => [value, settingLabel(name, value, words)]),
      (value) => player.host.report({ chose: { [name]: value } }),
    );
    menu.value = method[name];
    menu.disabled = name === "marks" && !erasesMarks({ ...method, marks: "erased" });
    return h("label", {}, h("span", {}, words.settings[name]), menu);
  });
  const summary = h("summary", {}, settingsLine(method, words));
  const element = h("details", {}, summary, h("div", { className: "menus" }, ...menus));
  summary.onclick = () => unfolded.delete(player) || unfolded.add(player);
  const fit = (width: number): void => {
    summary.hidden = width >= WIDE && !player.host.isFullScreen();
    element.open = summary.hidden || unfolded.has(player);
  };
  return { element, fit };
};
