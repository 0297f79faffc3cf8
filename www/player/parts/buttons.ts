import { h } from "../../common/dom";

const SVG = "http://www.w3.org/2000/svg";

export const ICONS = {
  first: "M6 6v12M18 6l-8 6 8 6z",
  last: "M18 6v12M6 6l8 6-8 6z",
  back: "M15 6l-6 6 6 6-6-6z",
  forward: "M9 6l6 6-6 6 6-6z",
  play: "M8 5l11 7-11 7z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  left: "M19 12H5l6-6-6 6 6 6-6-6",
  right: "M5 12h14l-6-6 6 6-6 6 6-6",
  up: "M12 19V5l-6 6 6-6 6 6-6-6",
  down: "M12 5v14l-6-6 6 6 6-6-6 6",
  undo: "M9 5L5 9l4 4-4-4h9a5 5 0 0 1 0 10h-4 4a5 5 0 0 0 0-10H5z",
  redo: "M15 5l4 4-4 4 4-4h-9a5 5 0 0 0 0 10h4-4a5 5 0 0 1 0-10h9z",
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return svg;
}

export function iconButton(name: Icon, text: string, onclick: () => void): HTMLButtonElement {
  return label(h("button", { className: name, onclick }, icon(name)), text);
}

export function label(button: HTMLButtonElement, text: string): HTMLButtonElement {
  button.title = text;
  button.setAttribute("aria-label", text);
  return button;
}

/** Not `disabled`, which would throw the keyboard's focus out of the player. */
export function setEnabled(buttons: HTMLElement[], isEnabled: boolean): void {
  for (const button of buttons) button.setAttribute("aria-disabled", String(!isEnabled));
}
