import { type Child, h } from "../../common/dom";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import type { Caption, Mode } from "../modes/mode";
import type { PartMaker } from "./part";

/** The author's text takes the place of the mode's. */
export function captionAt(mode: Mode, step: number, words: Words, options: Options): Caption {
  return options.caption ? ["", options.caption] : mode.caption(step, words, options);
}

/** While it plays, the sentence changes as the die tips over, so that "now" is never ahead of the picture. */
export function describedStep(mode: Mode, time: number): number {
  const { from, to, progress } = mode.tumble(time);
  return from !== to && progress < 0.5 ? Math.floor(time) : Math.ceil(time);
}

export function longestCaptions(mode: Mode, words: Words, options: Options): Caption[] {
  return options.caption ? [["", options.caption]] : mode.longest(words, options);
}

export const captionPart: PartMaker = (mode, desk) => {
  const {
    options,
    look: { words },
  } = desk;
  const spell = ([lead, ...sentences]: Caption): Child[] => [
    h("b", {}, lead),
    [...(lead ? [""] : []), ...sentences].join(words.space),
  ];
  const sizers = longestCaptions(mode, words, options).map((caption) => h("p", {}, ...spell(caption)));
  const sentence = h("p", { "aria-live": "polite", "aria-atomic": "true" });
  let said = "";
  const update = (): void => {
    const caption = captionAt(mode, desk.paused ? desk.step : describedStep(mode, desk.time), words, options);
    // Keeps a screen reader from reciting every step that plays.
    sentence.setAttribute("aria-busy", String(!desk.paused));
    if (said !== caption.join()) sentence.replaceChildren(...spell(caption));
    said = caption.join();
  };
  return {
    element: h("div", { className: "caption" }, h("div", { "aria-hidden": "true" }, ...sizers), sentence),
    update,
  };
};
