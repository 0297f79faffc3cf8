import { h } from "../../common/dom";
import { setEnabled } from "./buttons";
import type { PartMaker } from "./part";

/** A button to the step at which a wrong search goes wrong. */
export const mistakePart: PartMaker<"mistake"> = (step, player, words) => {
  const button = h("button", { onclick: () => player.jump(step) }, words.goToMistake);
  return { element: h("div", {}, button), update: () => setEnabled([button], player.step !== step) };
};
