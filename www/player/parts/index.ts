import { h } from "../../common/dom";
import type { Words } from "../../locales";
import type { Controller } from "../controller";
import type { PartSources } from "../modes/mode";
import { shownParts } from "../modes/parts";
import { neighbours, rightFaces } from "../modes/tables";
import { barPart } from "./bar";
import { boardPart } from "./board";
import { captionPart } from "./caption";
import { codePart } from "./code";
import { dicePart } from "./dice";
import { graphPart } from "./graph";
import { menusPart } from "./menus";
import { mistakePart } from "./mistake";
import { netPart } from "./net";
import type { Part, PartMaker } from "./part";
import { queuePart } from "./queue";
import { tablePart } from "./table";
import { visitsPart } from "./visits";

const LONGEST_QUOTE = 4000;

/** From top to bottom. */
const MAKERS: { [Name in keyof PartSources]: PartMaker<Name> | undefined } = {
  board: boardPart,
  dice: dicePart,
  mirror: undefined,
  net: netPart,
  caption: captionPart,
  code: codePart,
  visits: visitsPart,
  queue: queuePart,
  bar: barPart,
  slots: (slots, _, words) => ({ element: h("p", { className: "key" }, words.slots(slots)) }),
  mistake: mistakePart,
  menus: menusPart,
  graph: graphPart,
  table: tablePart(rightFaces),
  neighbours: tablePart(neighbours),
};

/** The parts by name, and under them a fault or a `note` on why the next maze takes long. */
export function makeParts(player: Controller, words: Words, note?: "loading" | "working"): Map<string, Part> {
  const { mode, options, fault, text = "" } = player;
  const sources = mode ? shownParts(mode, options) : {};
  const parts = new Map<string, Part>();
  const add = <Name extends keyof PartSources>(name: Name): void => {
    const source = sources[name] as PartSources[Name] | undefined;
    const part = source && MAKERS[name]?.(source, player, words);
    if (part) parts.set(name, part);
  };
  (Object.keys(MAKERS) as (keyof PartSources)[]).forEach(add);
  const { undoLinks } = player;
  if (undoLinks) parts.set("undo", { element: h("div", {}, h("button", { onclick: undoLinks }, words.asWritten)) });
  if (note) parts.set("notice", { element: h("p", { role: "status" }, words[note]) });
  else if (fault) {
    const quote = !mode && text.trim() ? [h("pre", { tabIndex: 0 }, text.slice(0, LONGEST_QUOTE))] : [];
    parts.set("notice", { element: h("div", {}, h("p", { role: "alert" }, words.fault(fault)), ...quote) });
  }
  return parts;
}
