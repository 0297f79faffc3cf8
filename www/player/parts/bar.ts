// The controls, in one row. Those that matter least give way where there is no room.

import { h, select } from "../../common/dom";
import { ARROW_KEYS } from "../modes/keys";
import { icon, iconButton, label, setEnabled } from "./buttons";
import type { PartMaker } from "./part";
import { sliderOf } from "./slider";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];
/** In pixels: a target that a finger can hit. */
const TARGET = 44;

export const barPart: PartMaker<"bar"> = ({ plays, pad }, player, words) => {
  const { bar } = words;
  const back = iconButton("back", bar.back, () => player.rollTo(player.step - 1));
  const toggle = iconButton("play", bar.play, () => player.toggle());
  const forward = iconButton("forward", bar.forward, () => player.rollTo(player.step + 1));
  const slider = sliderOf(player, bar.scrub);
  const counter = h("span", { className: "counter" });
  const counterWidth = 2 * String(player.length).length + 2;
  counter.style.minWidth = `${counterWidth}ch`;
  const speeds = [...new Set([...SPEEDS, player.options.speed])].sort((a, b) => a - b);
  const speed = select(
    speeds.map((factor) => [String(factor), `${factor}×`]),
    (speed) => player.host.report({ chose: { speed } }),
  );
  speed.value = String(player.options.speed);
  speed.setAttribute("aria-label", bar.speed);

  const ways = Object.values(ARROW_KEYS);
  const arrows = ways.map((way) => iconButton(way, "", () => pad?.roll(way, player)));
  const restart = iconButton("restart", bar.restart, () => player.jump(0));
  const undo = iconButton("undo", bar.undo, () => player.rollTo(player.step - 1));
  const redo = iconButton("redo", bar.redo, () => player.rollTo(player.step + 1));
  const hint = iconButton("hint", bar.hint, () => pad?.hint?.ask(player));
  const fullScreen = iconButton("screen", bar.fullScreen, () => player.host.toggleFullScreen());

  const history = { restart, undo, redo };
  const controls: HTMLElement[] = [
    ...(plays ? [back, toggle, forward, slider, counter, speed] : []),
    ...(pad ? [...arrows, ...pad.history.map((name) => history[name])] : []),
    ...(pad?.hint ? [hint] : []),
    ...(document.fullscreenEnabled ? [fullScreen] : []),
  ];
  /** From the most important on, with the width of each in targets. */
  const ranked: [HTMLElement[], number][] = [
    [[back, toggle, forward], 3],
    [arrows, 4],
    [[undo], 1],
    [[hint], 1],
    [[restart], 1],
    [[fullScreen], 1],
    [[slider], 1.8],
    [[redo], 1],
    [[counter], counterWidth / 4],
    [[speed], 2],
  ];
  const fit = (width: number): void => {
    let room = width / TARGET;
    for (const [group, needed] of ranked.filter(([[first]]) => controls.includes(first as HTMLElement))) {
      const fits = needed <= room;
      if (fits) room -= needed;
      for (const control of group) control.hidden = !fits;
    }
    fullScreen.setAttribute("aria-pressed", String(player.host.isFullScreen()));
  };

  const update = (): void => {
    const { step, length, paused } = player;
    const next = paused ? "play" : "pause";
    if (toggle.title !== bar[next]) label(toggle, bar[next]).replaceChildren(icon(next));
    setEnabled([back, undo, restart], step > 0);
    setEnabled([forward, redo], step < length);
    setEnabled([toggle], length > 0);
    setEnabled([hint], Boolean(pad?.hint?.isOffered(step)));
    Object.assign(slider, { max: length, value: step, disabled: !length });
    counter.textContent = length ? `${step} / ${length}` : "";
    if (pad)
      for (const [place, way] of ways.entries()) label(arrows[place] as HTMLButtonElement, pad.label(way, step, words));
  };
  return { element: h("div", { className: "bar" }, ...controls), update, fit };
};
