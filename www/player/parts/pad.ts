// The controls of a mode in which the reader rolls.

import { h } from "../../common/dom";
import { ARROW_KEYS } from "../modes/keys";
import { iconButton, label, setEnabled } from "./buttons";
import type { PartMaker } from "./part";

export const padPart: PartMaker<"pad"> = (pad, player, words) => {
  const arrows = Object.values(ARROW_KEYS).map((way) => ({
    way,
    button: iconButton(way, "", () => pad.roll(way, player)),
  }));
  const history = {
    restart: iconButton("first", words.bar.restart, () => player.jump(0)),
    undo: iconButton("undo", words.bar.undo, () => player.rollTo(player.step - 1)),
    redo: iconButton("redo", words.bar.redo, () => player.rollTo(player.step + 1)),
  };
  const hint = pad.hint ? [h("button", { onclick: () => pad.hint?.ask(player) }, words.bar.hint)] : [];
  const update = (): void => {
    setEnabled([history.undo, history.restart], player.step > 0);
    setEnabled([history.redo], player.step < player.length);
    setEnabled(hint, Boolean(pad.hint?.isOffered(player.step)));
    for (const { way, button } of arrows) label(button, pad.label(way, player.step, words));
  };
  const others = [...pad.history.map((name) => history[name]), ...hint];
  const groups = [arrows.map(({ button }) => button), others].filter(({ length }) => length);
  return {
    element: h("div", { className: "bar pad" }, ...groups.map((group) => h("div", { className: "group" }, ...group))),
    update,
  };
};
