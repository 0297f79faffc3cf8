// The near end of the queue or the path, and the counts.

import { h } from "../../common/dom";
import { at } from "../../engine/grid";
import type { Words } from "../../locales";
import type { SearchMode } from "../modes/mode";
import type { PartMaker } from "./part";

const LISTED = 8;

export interface Tally {
  heading: string;
  /** A square and its die for each. */
  states: [string, string][];
  entered: string;
}

export function tallyAt(search: SearchMode, step: number, words: Words): Tally {
  const { entered, waiting } = search.moment(step);
  const listed = waiting.slice(0, LISTED).map((entry) => search.state(entry));
  return {
    heading: words.waiting(waiting.length)[search.method.search],
    states: listed.map((pose) => [at(pose), `${pose.top}·${pose.front}`]),
    entered: words.entered(entered.length),
  };
}

export const queuePart: PartMaker<"queue"> = (mode, player, words) => {
  const element = h("div", { className: `tally ${mode.method.search}` });
  const update = (): void => {
    const { heading, states, entered } = tallyAt(mode, player.step, words);
    const chips = states.map(([square, die]) => h("span", {}, `${square} `, h("b", {}, die)));
    // A state that does not fit wraps out of sight. The empty element lets even the first one wrap.
    element.replaceChildren(heading, h("div", { className: "states" }, h("i"), ...chips), entered);
  };
  return { element, update };
};
