import { h } from "../../common/dom";
import { ICONS } from "../../common/icons";

const SVG = "http://www.w3.org/2000/svg";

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
