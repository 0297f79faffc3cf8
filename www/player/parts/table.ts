// A table in which programs keep the die. An entry turns the die.

import { writeText } from "../../common/clipboard";
import { h } from "../../common/dom";
import { rightFace } from "../../engine";
import { shows } from "../../figure/options";
import type { Words } from "../../locales";
import { arrayText, type DieTable, type Entry, isEntryOf } from "../modes/tables";
import type { PartMaker } from "./part";

export const tablePart =
  (tableIn: (words: Words) => DieTable): PartMaker<"table" | "neighbours"> =>
  (mode, player, words) => {
    const table = tableIn(words);
    const buttons = new Map<HTMLElement, Entry>();
    const cell = (entry: Entry): HTMLElement => {
      const { face, die } = entry;
      if (!die) return h("td", {}, `${face || ""}`);
      const onclick = (): void => mode.turnTo(die, player, shows(player.options, "mirror"));
      const name = words.hasOnRight({ ...die, right: rightFace(die.top, die.front) ?? 0 });
      const button = h("button", { onclick, "aria-label": name }, `${face}`);
      buttons.set(button, entry);
      return h("td", {}, button);
    };
    const headings = table.headings.map(([text, colSpan]) => h(text ? "th" : "td", { colSpan }, text));
    const rows = table.rows.map((row, place) =>
      h("tr", {}, h("th", { scope: "row" }, `${place + 1}`), ...row.map(cell)),
    );

    const source = h("pre", { hidden: true });
    const copyButton = (name: string, brackets: string): HTMLElement => {
      const button = h("button", { "aria-live": "polite" }, name);
      button.onclick = async () => {
        try {
          await writeText(arrayText(table, brackets));
          button.textContent = words.copied;
          setTimeout(() => button.replaceChildren(name), 2000);
        } catch {
          // Plain http and some frames have no clipboard, so the reader gets the text to copy.
          Object.assign(source, { hidden: false, textContent: arrayText(table, brackets) });
        }
      };
      return button;
    };
    const update = (): void => {
      const pose = mode.pose(player.step);
      for (const [button, entry] of buttons) button.setAttribute("aria-current", String(isEntryOf(entry, pose)));
      for (const [place, row] of rows.entries())
        row.classList.toggle("lit", table.lightsRow && place + 1 === pose.front);
    };
    const grid = h("table", {}, h("caption", {}, table.title), h("tr", {}, ...headings), ...rows);
    const copying = h(
      "div",
      { className: "copying" },
      copyButton(words.copyArray, "[]"),
      copyButton(words.copyForC, "{}"),
    );
    return { element: h("div", { className: "table" }, grid, copying, source), update, asideWidth: 280 };
  };
