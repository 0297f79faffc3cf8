import { h } from "../../common/dom";
import { Search } from "../modes/search";
import type { PartMaker } from "./part";

/** A button to the step at which a wrong search goes wrong. */
export const slipPart: PartMaker = (mode, desk) => {
  if (!(mode instanceof Search && mode.lesson.slip)) return;
  return {
    element: h("div", {}, h("button", { onclick: () => desk.jump(mode.lesson.slip) }, desk.look.words.goToSlip)),
  };
};
