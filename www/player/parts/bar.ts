// The controls, in one row. Those that matter least go into More where there is no room.

import { h, select } from "../../common/dom";
import { ARROW_KEYS } from "../modes/keys";
import { icon, iconButton, label, setEnabled } from "./buttons";
import { moreMenu } from "./more";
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
  const speedMenu = select(
    speeds.map((factor) => [String(factor), `${factor}×`]),
    (speed) => player.host.report({ chose: { speed } }),
  );
  speedMenu.value = String(player.options.speed);
  speedMenu.setAttribute("aria-label", bar.speed);
  const speed = h("label", { title: bar.speed }, speedMenu);

  const ways = Object.values(ARROW_KEYS);
  const arrows = ways.map((way) => iconButton(way, "", () => pad?.roll(way, player)));
  const restart = iconButton("restart", bar.restart, () => pad?.undoing.restart(player));
  const undo = iconButton("undo", bar.undo, () => pad?.undoing.undo(player));
  const redo = iconButton("redo", bar.redo, () => player.rollTo(player.step + 1));
  const hint = iconButton("hint", bar.hint, () => pad?.hint?.ask(player));
  const fullScreen = iconButton("screen", bar.fullScreen, () => player.host.toggleFullScreen());
  const more = moreMenu(bar.more);

  const controls: HTMLElement[] = [
    ...(plays ? [back, toggle, forward, slider, counter, speed] : []),
    ...(pad ? arrows : []),
    // A die that plays has the buttons for steps to go back with.
    ...(pad && !plays ? [undo, redo, ...(pad.hint ? [hint] : []), restart] : []),
    ...(document.fullscreenEnabled ? [fullScreen] : []),
  ];
  /** Most important first, each with its width in units of `TARGET`. */
  const ranked: [HTMLElement[], number][] = [
    [[toggle, slider], 2.8],
    [[back, forward], 2],
    [arrows, 4],
    [[undo], 1],
    [[hint], 1],
    [[redo], 1],
    [[speed], 1.2],
    [[counter], counterWidth / 4],
    [[fullScreen], 1],
    [[restart], 1],
  ];
  const groups = ranked.filter(([[first]]) => controls.includes(first as HTMLElement));
  const element = h("div", { className: "bar" });
  let lastFolded: string | undefined;
  const fit = (width: number): void => {
    const isShort = groups.reduce((sum, [, needed]) => sum + needed, 0) > width / TARGET;
    let room = width / TARGET - Number(isShort);
    const folded = groups.flatMap(([group, needed], rank) => {
      if (rank && needed > room) return group;
      room -= needed;
      return [];
    });
    fullScreen.setAttribute("aria-pressed", String(player.host.isFullScreen()));
    // A control that is moved loses the focus, so they move only if they must.
    const key = folded.map((control) => controls.indexOf(control)).join();
    if (key === lastFolded) return;
    lastFolded = key;
    more.menu.replaceChildren(...controls.filter((control) => folded.includes(control)));
    element.replaceChildren(
      ...controls.filter((control) => !folded.includes(control)),
      ...(key ? [more.button, more.menu] : []),
    );
  };

  const update = (): void => {
    const { step, length, paused } = player;
    const next = paused ? "play" : "pause";
    if (toggle.title !== bar[next]) label(toggle, bar[next]).replaceChildren(icon(next));
    setEnabled([back, restart], step > 0);
    setEnabled([undo], Boolean(pad?.undoing.canUndo(step)));
    setEnabled([forward, redo], step < length);
    setEnabled([toggle], length > 0);
    setEnabled([hint], Boolean(pad?.hint?.isOffered(step)));
    Object.assign(slider, { max: length, value: step, disabled: !length });
    counter.textContent = length ? `${step} / ${length}` : "";
    if (pad)
      for (const [place, way] of ways.entries()) label(arrows[place] as HTMLButtonElement, pad.label(way, step, words));
  };
  return { element, update, fit };
};
