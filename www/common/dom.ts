import { clamp } from "./numbers";

export type Child = Node | string;

type Attributes = { role?: string } & Record<`aria-${string}`, string>;

/** Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> & Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  for (const [name, value] of Object.entries(properties)) {
    // Older browsers have no properties for these.
    if (/^(role|aria-)/.test(name)) element.setAttribute(name, String(value));
    else Reflect.set(element, name, value);
  }
  return element;
}

export function select(choices: [value: string, label: string][], choose: (value: string) => void): HTMLSelectElement {
  const element = h("select", {}, ...choices.map(([value, label]) => h("option", { value }, label)));
  element.onchange = () => choose(element.value);
  return element;
}

/** Lets the browser paint and handle input. */
export function yieldToBrowser(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** As text, it is UTF-8, or UTF-16 where a byte order mark says so. */
export function readBlob(blob: Blob, as: "text" | "dataUrl" = "text"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    if (as === "text") reader.readAsText(blob, "utf-8");
    else reader.readAsDataURL(blob);
  });
}

/** Scrolls a box, and not the page, until the range from `top` to `top + height` is visible. */
export function scrollWithin(box: HTMLElement, top: number, height: number): void {
  box.scrollTop = clamp(box.scrollTop, top + height - box.clientHeight, top);
}

/** An element that is known to exist, such as one of index.html. */
export function elementOf(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}

/** Calls `close` on Escape, or when a click or the focus goes outside an open menu. Returns a function that stops this. */
export function onDismiss(button: HTMLElement, menu: HTMLElement, close: () => void): () => void {
  const listeners = new AbortController();
  const isInside = (event: Event): boolean => event.composedPath().some((node) => node === menu || node === button);
  const closeOutside = (event: Event): unknown => isInside(event) || close();
  addEventListener("pointerdown", closeOutside, listeners);
  // The window does not see the focus move within a shadow tree.
  menu.getRootNode().addEventListener("focusin", closeOutside, listeners);
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // Otherwise a dialog around the menu would close too.
    event.preventDefault();
    close();
    button.focus();
  };
  addEventListener("keydown", closeOnEscape, { signal: listeners.signal, capture: true });
  return () => listeners.abort();
}

export function undoKey({ key = "", ctrlKey, metaKey, shiftKey }: Partial<KeyboardEvent>): "undo" | "redo" | undefined {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return;
  return shiftKey || /y/i.test(key) ? "redo" : "undo";
}

/** Whether the focused element handles this key itself. */
export function usesKey({ target, key }: KeyboardEvent): boolean {
  const typed = "select, textarea, [contenteditable=true], input:not([type=range], [type=checkbox])";
  return (target as Element).matches(key === " " ? `${typed}, button, summary, [type=checkbox]` : typed);
}
