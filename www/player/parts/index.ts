import { type PartName, shows } from "../../figure/options";
import type { Mode } from "../modes/mode";
import { boardPart } from "./board";
import { captionPart } from "./caption";
import { codePart } from "./code";
import { dicePart } from "./dice";
import { graphPart } from "./graph";
import { menusPart } from "./menus";
import { mistakePart } from "./mistake";
import { netPart } from "./net";
import { padPart } from "./pad";
import type { Desk, Part, PartMaker } from "./part";
import { queuePart } from "./queue";
import { tablePart } from "./table";
import { transportPart } from "./transport";

/** From top to bottom, each with what must be shown for it to be. */
const PARTS: [PartMaker, ...(PartName | "controls")[]][] = [
  [boardPart, "board"],
  [dicePart],
  [padPart, "controls"],
  [transportPart, "controls"],
  [netPart, "net"],
  [captionPart, "caption"],
  [mistakePart, "caption"],
  [codePart, "code"],
  [menusPart, "menus", "controls"],
  [graphPart, "graph"],
  [tablePart, "table"],
  [queuePart, "queue"],
];

export function partsOf(mode: Mode, desk: Desk): Part[] {
  const { options } = desk;
  const isShown = (name: PartName | "controls"): boolean =>
    name === "controls" ? options.controls !== "none" : shows(options, name);
  return PARTS.flatMap(([make, ...needs]) => (needs.every(isShown) && make(mode, desk)) || []);
}
