// The controls of a mode that plays by the clock.

import type { Words } from "../locales";
import { icon, iconButton, label, setEnabled } from "./buttons";
import { h, select } from "./dom";
import type { Part, Remote } from "./modes/mode";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

const ACTIONS: Record<string, (remote: Remote) => void> = {
  Home: (remote) => remote.jump(0),
  ArrowLeft: (remote) => remote.glide(remote.step - 1),
  " ": (remote) => remote.toggle(),
  ArrowRight: (remote) => remote.glide(remote.step + 1),
  End: (remote) => remote.jump(remote.length),
};

export function transportKey(remote: Remote, key: string): boolean {
  ACTIONS[key]?.(remote);
  return key in ACTIONS;
}

export function transportBar(remote: Remote, words: Words): Part {
  const button = (name: "first" | "back" | "play" | "forward" | "last", key: string): HTMLButtonElement =>
    iconButton(name, words.bar[name], () => transportKey(remote, key));
  const backwards = [button("first", "Home"), button("back", "ArrowLeft")];
  const forwards = [button("forward", "ArrowRight"), button("last", "End")];
  const toggle = button("play", " ");
  const scrubber = h("input", { type: "range", max: String(remote.length), ariaLabel: words.bar.scrub });
  scrubber.oninput = () => remote.jump(scrubber.valueAsNumber);
  scrubber.disabled = !remote.length;
  const counter = h("span", { className: "counter" });
  counter.style.minWidth = `${2 * String(remote.length).length + 2}ch`;
  const speeds = [...new Set([...SPEEDS, remote.options.speed])].sort((a, b) => a - b);
  const speed = select(
    speeds.map((factor) => [String(factor), `${factor}×`]),
    (factor) => remote.setOption("speed", factor),
  );
  Object.assign(speed, { value: remote.options.speed, ariaLabel: words.bar.speed });

  const update = (): void => {
    const { step, length, paused } = remote;
    const next = paused ? "play" : "pause";
    if (toggle.title !== words.bar[next]) label(toggle, words.bar[next]).replaceChildren(icon(next));
    setEnabled(backwards, step > 0);
    setEnabled(forwards, step < length);
    setEnabled([toggle], length > 0);
    scrubber.valueAsNumber = step;
    counter.textContent = `${step} / ${length}`;
  };
  const buttons = h("div", { className: "group" }, ...backwards, toggle, ...forwards);
  return {
    element: h("div", { className: "bar" }, buttons, h("div", { className: "group track" }, scrubber, counter), speed),
    update,
  };
}
