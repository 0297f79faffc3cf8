import { h } from "../../common/dom";
import { Search } from "../modes/search";
import type { PartMaker } from "./part";

/** A button to the step at which a wrong search goes wrong. */
export const mistakePart: PartMaker = (mode, desk) => {
  if (!(mode instanceof Search && mode.result.mistake)) return;
  return {
    element: h("div", {}, h("button", { onclick: () => desk.jump(mode.result.mistake) }, desk.look.words.goToMistake)),
  };
};
