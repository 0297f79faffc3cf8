import { h, scrollWithin } from "../../common/dom";
import { shows } from "../../figure/options";
import { listingOf, litLines, valueAt } from "../modes/search-code";
import type { PartMaker } from "./part";

/** In pixels. */
const CHARACTER = 8;
const LEAST_WIDTH = 350;

export const codePart: PartMaker<"code"> = (search, player, words) => {
  const { code } = player.options;
  const listing = listingOf(search, code);
  // The lines are made once, so that text which the reader has selected stays so.
  const items = listing.map(({ text, markers }) => {
    const isWrong = markers.includes("@wrong");
    const cross = isWrong ? [h("b", { role: "img", "aria-label": words.wrongLine, title: words.wrongLine }, " ✗")] : [];
    return h("li", { className: isWrong ? "wrong" : "" }, h("code", {}, text, ...cross), h("span"));
  });
  const element = h(
    "div",
    {
      className: shows(player.options, "graph") ? "code with-graph" : "code",
      tabIndex: 0,
      role: "group",
      "aria-label": words.code,
    },
    h("ol", {}, ...items),
  );
  const update = (): void => {
    const lit = litLines(search, listing, player.step);
    listing.forEach((line, place) => {
      items[place]?.setAttribute("aria-current", lit.includes(place) ? "step" : "false");
      if (!code) items[place]?.lastElementChild?.replaceChildren(valueAt(search, line, player.step, words));
    });
    for (const item of lit.flatMap((place) => items[place] ?? []))
      scrollWithin(element, item.offsetTop, item.offsetHeight);
  };
  const asideWidth = listing.reduce((widest, { text }) => Math.max(widest, text.length * CHARACTER), LEAST_WIDTH);
  return { element, update, asideWidth };
};
