// The controls of a mode in which the reader rolls.

import { h } from "../../common/dom";
import { beside, squareAt } from "../../engine/grid";
import { DieAlone } from "../modes/die";
import { ARROW_KEYS } from "../modes/mode";
import { Play } from "../modes/play";
import { iconButton, label, setEnabled } from "./buttons";
import type { PartMaker } from "./part";

export const padPart: PartMaker = (mode, desk) => {
  if (!(mode instanceof Play || mode instanceof DieAlone)) return;
  const { words } = desk.look;
  const arrows = Object.values(ARROW_KEYS).map((way) => ({
    way,
    button: iconButton(way, words.rollWay(way), () => mode.roll(way, desk)),
  }));
  const restart = iconButton("first", words.bar.restart, () => desk.jump(0));
  const undo = iconButton("undo", words.bar.undo, () => desk.rollTo(desk.step - 1));
  const redo = iconButton("redo", words.bar.redo, () => desk.rollTo(desk.step + 1));
  const hint = h("button", { onclick: () => mode instanceof Play && mode.askForHint(desk) }, words.bar.hint);
  const update = (): void => {
    setEnabled([undo, restart], desk.step > 0);
    setEnabled([redo], desk.step < desk.length);
    if (!(mode instanceof Play)) return;
    setEnabled([hint], !mode.isHome(desk.step));
    for (const { way, button } of arrows) {
      const to = beside(mode.pose(desk.step), way);
      label(button, words.rollTo(way, to, squareAt(mode.board, to)));
    }
  };
  // A die with `rolls` has the other bar to go back with.
  const others = mode instanceof Play ? [restart, undo, redo, hint] : desk.options.rolls ? [] : [restart, undo];
  const groups = [arrows.map(({ button }) => button), others].filter(({ length }) => length);
  return {
    element: h("div", { className: "bar pad" }, ...groups.map((group) => h("div", { className: "group" }, ...group))),
    update,
  };
};
