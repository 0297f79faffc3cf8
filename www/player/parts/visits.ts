import { h } from "../../common/dom";
import { highlightsOn } from "../modes/highlights";
import { type Entry, entryText, visitRows, visitsAt } from "../modes/visits";
import type { PartMaker } from "./part";

function chip(entry: Entry): HTMLElement {
  const [roll, rest] = entryText(entry);
  return h("span", { "aria-current": String(entry.isCurrent) }, h("b", {}, roll), rest);
}

export const visitsPart: PartMaker<"visits"> = (mode, player, words) => {
  const highlights = highlightsOn(mode.board, player.options);
  const rows = Array.from({ length: visitRows(mode, highlights) }, () => h("div", { className: "states" }));
  const update = (): void => {
    const visits = visitsAt(mode, player.step, highlights);
    rows.forEach((row, place) => {
      const [square = "", entries = []] = visits[place] ?? [];
      const list = h("div", { className: "states" }, ...entries.map(chip));
      row.replaceChildren(h("b", {}, square), list);
      // Where a list is too long, its newest end shows.
      list.scrollLeft = list.scrollWidth;
    });
  };
  const key = h("p", {}, rows.length ? words.visitsKey : words.noSquareTwice);
  return { element: h("div", { className: "visits" }, key, ...rows), update, asideWidth: 250 };
};
