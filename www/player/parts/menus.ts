import { h, select } from "../../common/dom";
import { CHOICES, ORDERS } from "../../figure/options";
import type { Words } from "../../locales";
import type { Method } from "../modes/mode";
import { canErase } from "../modes/search";
import { waysOf } from "../modes/search-code";
import type { PartMaker } from "./part";

export const SETTINGS = ["search", "order", "visited", "marks"] as const;

export function settingLabel(name: keyof Method, value: string, words: Words): string {
  return name === "order" ? words.order(waysOf(value)) : words.values[value as keyof Words["values"]];
}

export const menusPart: PartMaker<"menus"> = (method, player, words) => {
  const menus = SETTINGS.map((name) => {
    const values = name === "order" ? ORDERS : CHOICES[name];
    const menu = select(
      values.map((value) => [value, settingLabel(name, value, words)]),
      (value) => player.choose({ [name]: value }),
    );
    menu.value = method[name];
    menu.disabled = name === "marks" && !canErase(method);
    return h("label", { className: name }, h("span", {}, words.settings[name]), menu);
  });
  return { element: h("div", { className: "menus" }, ...menus) };
};
