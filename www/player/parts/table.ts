// The table of right faces that programs type.

import { h } from "../../common/dom";
import { rightFace } from "../../engine";
import { FACES } from "../../engine/grid";
import { shows } from "../../figure/options";
import type { PartMaker } from "./part";

/** It is read as `table[top][front]`, so row 0 and column 0 are padding. */
function arrayText([open, close]: string): string {
  const places = [0, ...FACES];
  const rows = places.map((top) => `  ${open}${places.map((front) => rightFace(top, front) ?? 0).join(", ")}${close}`);
  return `${open}\n${rows.join(",\n")}\n${close}`;
}

export const tablePart: PartMaker<"table"> = (mode, player, words) => {
  const entries: { top: number; front: number; button: HTMLElement }[] = [];
  const cell = (top: number, front: number): HTMLElement => {
    const right = rightFace(top, front);
    if (!right) return h("td");
    const onclick = (): void => mode.turnTo({ top, front }, player, shows(player.options, "mirror"));
    const button = h("button", { onclick, "aria-label": words.hasOnRight({ top, front, right }) }, String(right));
    entries.push({ top, front, button });
    return h("td", {}, button);
  };
  const table = h(
    "table",
    {},
    h("caption", {}, words.table),
    h("tr", {}, h("td"), ...FACES.map((front) => h("th", { scope: "col" }, String(front)))),
    ...FACES.map((top) =>
      h("tr", {}, h("th", { scope: "row" }, String(top)), ...FACES.map((front) => cell(top, front))),
    ),
  );

  const source = h("pre", { hidden: true });
  const copyButton = (name: string, brackets: string): HTMLElement => {
    const button = h("button", { "aria-live": "polite" }, name);
    button.onclick = async () => {
      try {
        await navigator.clipboard.writeText(arrayText(brackets));
        button.textContent = words.copied;
        setTimeout(() => button.replaceChildren(name), 2000);
      } catch {
        // Plain http and some frames have no clipboard, so the reader gets the text to copy.
        Object.assign(source, { hidden: false, textContent: arrayText(brackets) });
      }
    };
    return button;
  };
  const update = (): void => {
    const pose = mode.pose(player.step);
    for (const { top, front, button } of entries)
      button.setAttribute("aria-current", String(top === pose.top && front === pose.front));
  };
  const copying = h("div", { className: "group" }, copyButton(words.copyArray, "[]"), copyButton(words.copyForC, "{}"));
  return { element: h("div", { className: "table" }, table, copying, source), update, asideWidth: 296 };
};
