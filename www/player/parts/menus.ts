import { h, select } from "../../common/dom";
import { CHOICES, ORDERS } from "../../figure/options";
import type { Words } from "../../locales";
import { type Method, Search } from "../modes/search";
import { waysOf } from "../modes/search-code";
import type { PartMaker } from "./part";

export const SETTINGS = ["search", "order", "visited", "marks"] as const;

export function settingLabel(name: keyof Method, value: string, words: Words): string {
  return name === "order" ? words.order(waysOf(value)) : words.values[value as keyof Words["values"]];
}

export const menusPart: PartMaker = (mode, desk) => {
  if (!(mode instanceof Search)) return;
  const { words } = desk.look;
  const menus = SETTINGS.map((name) => {
    const values = name === "order" ? ORDERS : CHOICES[name];
    const menu = select(
      values.map((value) => [value, settingLabel(name, value, words)]),
      (value) => desk.setOption(name, value),
    );
    menu.value = mode.method[name];
    menu.disabled = name === "marks" && mode.method.search === "bfs";
    return h("label", { className: name }, h("span", {}, words.settings[name]), menu);
  });
  return { element: h("div", { className: "menus" }, ...menus) };
};
