import { h } from "../../common/dom";
import { codeAt } from "../modes/search-code";
import type { PartMaker } from "./part";

export const codePart: PartMaker<"code"> = (mode, player, words) => {
  // The lines are made once, so that text which the reader has selected stays so.
  const lines = codeAt(mode, 0, words).map(({ text, isWrong }) => {
    const value = h("span");
    const cross = isWrong ? [h("b", { role: "img", "aria-label": words.wrongLine, title: words.wrongLine }, " ✗")] : [];
    return { value, line: h("li", { className: isWrong ? "wrong" : "" }, h("code", {}, text, ...cross), value) };
  });
  const update = (): void => {
    codeAt(mode, player.step, words).forEach(({ value, isLit }, place) => {
      lines[place]?.value.replaceChildren(value);
      lines[place]?.line.setAttribute("aria-current", isLit ? "step" : "false");
    });
  };
  return {
    element: h("ol", { className: "code", "aria-label": words.code }, ...lines.map(({ line }) => line)),
    update,
    asideWidth: 350,
  };
};
