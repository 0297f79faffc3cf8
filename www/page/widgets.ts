// Markup that follows the page's state and language.

import { effect, signal } from "@preact/signals-core";
import type { PageWords } from "../locales/en/page";
import { type Child, h } from "../player/dom";
import { words } from "./language";

export type Phrase = (words: PageWords) => string;

export function say(phrase: Phrase): Text {
  return bind(new Text(), (words) => ({ data: phrase(words) }));
}

export function bind<Target extends Node>(node: Target, properties: (words: PageWords) => Partial<Target>): Target {
  effect(() => void Object.assign(node, properties(words.value)));
  return node;
}

/** Do not call the functions of this file from `children`: each call would leave an effect behind. */
export function fill<Target extends Element>(element: Target, children: (words: PageWords) => Child[]): Target {
  effect(() => element.replaceChildren(...children(words.value)));
  return element;
}

export function showIf<Target extends HTMLElement>(isShown: () => unknown, element: Target): Target {
  effect(() => void element.toggleAttribute("hidden", !isShown()));
  return element;
}

export function button(phrase: Phrase, onclick: () => unknown, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, say(phrase));
}

export function field(phrase: Phrase, control: HTMLElement): HTMLLabelElement {
  return h("label", { className: "field" }, h("span", {}, say(phrase)), control);
}

export function checkbox(phrase: Phrase, state: { value: boolean }): HTMLLabelElement {
  const box = bind(h("input", { type: "checkbox" }), () => ({ checked: state.value }));
  box.onchange = () => {
    state.value = box.checked;
  };
  return h("label", { className: "checkbox" }, box, say(phrase));
}

export function row(...children: Child[]): HTMLDivElement {
  return h("div", { className: "row" }, ...children);
}

/** A row whose children keep together at its start. */
export function toolbar(...children: Child[]): HTMLDivElement {
  return h("div", { className: "row start" }, ...children);
}

/** A bar and a Cancel button, shown while `progress` runs from 0 to 1. */
export function progressControls(
  progress: { readonly value: number | null },
  label: Phrase,
  cancel: () => void,
): HTMLElement[] {
  const bar = bind(h("progress"), (words) => ({ value: progress.value ?? 0, ariaLabel: label(words) }));
  return [bar, button((words) => words.cancel, cancel)].map((control) =>
    showIf(() => progress.value !== null, control),
  );
}

export function codeArea(properties: Partial<HTMLTextAreaElement>): HTMLTextAreaElement {
  return h("textarea", { wrap: "off", spellcheck: false, autocapitalize: "off", autocomplete: "off", ...properties });
}

export function copyButton(phrase: Phrase, text: () => string): HTMLButtonElement {
  const result = signal<"copied" | "notCopied" | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      result.value = "copied";
    } catch {
      result.value = "notCopied";
    }
    setTimeout(() => {
      result.value = null;
    }, 2000);
  };
  return Object.assign(
    button((words) => (result.value ? words[result.value] : phrase(words)), copy),
    { ariaLive: "polite" },
  );
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function dialog(id: string, title: Phrase, ...children: Child[]): HTMLDialogElement {
  const heading = h("h2", { id }, say(title));
  const element: HTMLDialogElement = h(
    "dialog",
    {},
    h(
      "div",
      {},
      row(
        heading,
        button(
          (words) => words.close,
          () => element.close(),
        ),
      ),
      ...children,
    ),
  );
  element.setAttribute("aria-labelledby", id);
  element.onclick = ({ target }) => {
    if (target === element) element.close();
  };
  return element;
}
