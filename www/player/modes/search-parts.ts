import type { Moment } from "../../engine";
import type { Words } from "../../locales";
import { at } from "../../locales/grammar";
import { h, select } from "../dom";
import { CHOICES, ORDERS } from "../options";
import type { Part, Remote } from "./mode";

export function searchSettings(remote: Remote, words: Words): Part {
  const { options } = remote;
  const named = (values: readonly (keyof Words["values"])[]): [string, string][] =>
    values.map((value) => [value, words.values[value]]);
  const setting = (name: keyof Words["settings"], choices: [string, string][]): HTMLElement => {
    const menu = select(choices, (value) => remote.setOption(name, value));
    menu.value = options[name];
    menu.disabled = name === "marks" && options.search === "bfs";
    return h("label", {}, h("span", {}, words.settings[name]), menu);
  };
  const element = h(
    "div",
    { className: "settings" },
    setting("search", named(CHOICES.search)),
    setting(
      "order",
      ORDERS.map((order) => [order, words.order(order)]),
    ),
    setting("visited", named(CHOICES.visited)),
    setting("marks", named(CHOICES.marks)),
  );
  return { element, update: () => {} };
}

/** The counts, the key to the slots, and the near end of the queue or the path. */
export function searchTally(remote: Remote, words: Words, moment: () => Moment, slip: number): Part {
  const { search } = remote.options;
  const [entered, waiting, states] = [
    h("span"),
    h("span", { className: "key waiting" }),
    h("div", { className: "states" }),
  ];
  const [done = "", current = ""] = words.legend;
  const keys = h(
    "div",
    { className: "keys" },
    h("span", { className: "key" }, done),
    h("span", { className: "key current" }, current),
    waiting,
    entered,
  );
  const toSlip = h("button", { onclick: () => remote.jump(slip) }, words.goToSlip);
  const update = (): void => {
    const now = moment();
    const listed = now.listed.map((pose) => h("span", {}, `${at(pose)} `, h("b", {}, `${pose.top}·${pose.front}`)));
    entered.textContent = words.entered(now.entered);
    waiting.textContent = words.waiting(now.waiting)[search];
    states.replaceChildren(
      listed.length ? words.listed[search] : "",
      ...listed,
      now.waiting > listed.length ? "…" : "",
    );
  };
  return { element: h("div", { className: "tally" }, keys, states, ...(slip ? [toSlip] : [])), update };
}
