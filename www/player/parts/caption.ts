import { type Child, h } from "../../common/dom";
import type { Caption } from "../modes/mode";
import { captionAt, longestCaptions } from "../modes/parts";
import type { PartMaker } from "./part";

export const captionPart: PartMaker<"caption"> = (mode, player, words) => {
  const { options } = player;
  const spell = ([lead, ...sentences]: Caption): Child[] => [
    h("b", {}, lead),
    [...(lead ? [""] : []), ...sentences].join(words.space),
  ];
  const sizers = longestCaptions(mode, words, options).map((caption) => h("p", {}, ...spell(caption)));
  const sentence = h("p", { "aria-live": "polite", "aria-atomic": "true" });
  let said = "";
  const update = (): void => {
    const caption = captionAt(mode, player.step, words, options, player.isTooFastToRead);
    // Keeps a screen reader from reciting every step that plays.
    sentence.setAttribute("aria-busy", String(!player.paused));
    if (said !== caption.join()) sentence.replaceChildren(...spell(caption));
    said = caption.join();
  };
  return {
    element: h("div", { className: "caption steady" }, h("div", { "aria-hidden": "true" }, ...sizers), sentence),
    update,
  };
};
