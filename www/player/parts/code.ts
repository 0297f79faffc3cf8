import { h, scrollWithin } from "../../common/dom";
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
    const cross = isWrong
      ? [h("b", { role: "img", "aria-label": words.wrongLine, title: words.wrongLine }, "\u00a0✗")]
      : [];
    return h("li", { className: isWrong ? "wrong" : "" }, h("code", {}, text, ...cross), h("span"));
  });
  const element = h(
    "div",
    {
      className: "code scrolls",
      tabIndex: 0,
      role: "group",
      "aria-label": words.code,
    },
    h("ol", {}, ...items),
  );
  element.style.setProperty("--lines", `${listing.length}`);
  let lit: HTMLElement[] = [];
  const update = (): void => {
    for (const item of lit) item.removeAttribute("aria-current");
    lit = litLines(search, listing, player.step).map((place) => items[place] as HTMLElement);
    for (const item of lit) item.setAttribute("aria-current", "step");
    for (const [place, line] of (code ? [] : listing).entries()) {
      items[place]?.lastElementChild?.replaceChildren(valueAt(search, line, player.step, words));
    }
    // The box scrolls by whole lines, and keeps one in view above and below the lit one.
    const lineHeight = Number.parseFloat(getComputedStyle(element).lineHeight);
    for (const item of lit) scrollWithin(element, item.offsetTop - lineHeight, item.offsetHeight + 2 * lineHeight);
  };
  const asideWidth = listing.reduce((widest, { text }) => Math.max(widest, text.length * CHARACTER), LEAST_WIDTH);
  return { element, update, asideWidth };
};
