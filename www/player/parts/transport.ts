// The controls of a mode that plays by the clock.

import { h, select } from "../../common/dom";
import type { Controller } from "../controller";
import { icon, iconButton, label, setEnabled } from "./buttons";
import type { PartMaker } from "./part";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];
/** In pixels: a finger that has moved this far sideways is not scrolling. */
const DRAG = 8;

export const transportPart: PartMaker<"transport"> = (_, player, words) => {
  const { bar } = words;
  const backwards = [
    iconButton("first", bar.first, () => player.jump(0)),
    iconButton("back", bar.back, () => player.rollTo(player.step - 1)),
  ];
  const forwards = [
    iconButton("forward", bar.forward, () => player.rollTo(player.step + 1)),
    iconButton("last", bar.last, () => player.jump(player.length)),
  ];
  const toggle = iconButton("play", bar.play, () => player.toggle());
  const slider = sliderOf(player, bar.scrub);
  const counter = h("span", { className: "counter" });
  counter.style.minWidth = `${2 * String(player.length).length + 2}ch`;
  const speeds = [...new Set([...SPEEDS, player.options.speed])].sort((a, b) => a - b);
  const speed = select(
    speeds.map((factor) => [String(factor), `${factor}×`]),
    (speed) => player.choose({ speed }),
  );
  speed.value = String(player.options.speed);
  speed.setAttribute("aria-label", bar.speed);

  const update = (): void => {
    const { step, length, paused } = player;
    const next = paused ? "play" : "pause";
    if (toggle.title !== bar[next]) label(toggle, bar[next]).replaceChildren(icon(next));
    setEnabled(backwards, step > 0);
    setEnabled(forwards, step < length);
    setEnabled([toggle], length > 0);
    Object.assign(slider, { max: length, value: step, disabled: !length });
    counter.textContent = `${step} / ${length}`;
  };
  const buttons = h("div", { className: "group" }, ...backwards, toggle, ...forwards);
  return {
    element: h("div", { className: "bar" }, buttons, h("div", { className: "group track" }, slider, counter), speed),
    update,
  };
};

/** A browser moves a slider as soon as a finger lands on it, even one that goes on to scroll the page. */
function sliderOf(player: Controller, name: string): HTMLInputElement {
  const slider = h("input", { type: "range", "aria-label": name });
  let undecided: { x: number; step?: number } | undefined;
  const decide = (): void => {
    if (undecided?.step !== undefined) player.jump(undecided.step);
    undecided = undefined;
  };
  slider.oninput = () => {
    if (!undecided) return player.jump(slider.valueAsNumber);
    undecided.step = slider.valueAsNumber;
    slider.valueAsNumber = player.step;
  };
  slider.onpointerdown = ({ pointerType, clientX }) => {
    undecided = pointerType === "touch" ? { x: clientX } : undefined;
  };
  slider.onpointermove = ({ clientX }) => undecided && Math.abs(clientX - undecided.x) > DRAG && decide();
  // A scroll ends in `pointercancel` instead, and so stays undecided until the finger lifts.
  slider.onpointerup = decide;
  slider.addEventListener("touchend", () => {
    undecided = undefined;
  });
  return slider;
}
