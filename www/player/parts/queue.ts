// The counts, the key to the slots, and the near end of the queue or the path.

import { h } from "../../common/dom";
import { at } from "../../engine/grid";
import { shows } from "../../figure/options";
import type { Words } from "../../locales";
import type { SearchMode } from "../modes/mode";
import type { PartMaker } from "./part";

const LISTED = 8;

export interface Tally {
  entered: string;
  waiting: string;
  heading: string;
  /** A square and its die for each. */
  states: [string, string][];
  more: string;
}

export function tallyAt(search: SearchMode, step: number, words: Words): Tally {
  const { entered, waiting } = search.moment(step);
  const listed = waiting.slice(0, LISTED).map((entry) => search.state(entry));
  return {
    entered: words.entered(entered.length),
    waiting: words.waiting(waiting.length)[search.method.search],
    heading: listed.length ? words.listed[search.method.search] : "",
    states: listed.map((pose) => [at(pose), `${pose.top}·${pose.front}`]),
    more: waiting.length > LISTED ? "…" : "",
  };
}

export const queuePart: PartMaker<"queue"> = (mode, player, words) => {
  const hasSlots = mode.parts.slots && shows(player.options, "slots");
  const entered = h("span");
  const waiting = h("span", { className: hasSlots ? "key waiting" : "" });
  const states = h("div", { className: "states" });
  const legend = Object.entries(hasSlots ? words.legend : {}).map(([kind, name]) =>
    h("span", { className: `key ${kind}` }, name),
  );
  const update = (): void => {
    const tally = tallyAt(mode, player.step, words);
    entered.textContent = tally.entered;
    waiting.textContent = tally.waiting;
    states.replaceChildren(
      tally.heading,
      ...tally.states.map(([square, die]) => h("span", {}, `${square} `, h("b", {}, die))),
      tally.more,
    );
  };
  return {
    element: h("div", { className: "tally" }, h("div", { className: "keys" }, ...legend, waiting, entered), states),
    update,
  };
};
