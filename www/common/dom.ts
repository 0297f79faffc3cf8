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

/** Lets the browser paint and answer input. */
export function yieldToBrowser(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** As text, it is UTF-8, or UTF-16 where a byte order mark says so. */
export function readBlob(blob: Blob, as: "text" | "address" = "text"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    if (as === "text") reader.readAsText(blob, "utf-8");
    else reader.readAsDataURL(blob);
  });
}

/** Scrolls a box, and not the page, until a stretch of its height shows. */
export function scrollWithin(box: HTMLElement, top: number, height: number): void {
  box.scrollTop = clamp(box.scrollTop, top + height - box.clientHeight, top);
}

/** Whether the element that has the focus does something of its own with this key. */
export function usesKey({ target, key }: KeyboardEvent): boolean {
  const typed = "select, textarea, [contenteditable=true], input:not([type=range], [type=checkbox])";
  return (target as Element).matches(key === " " ? `${typed}, button, summary, [type=checkbox]` : typed);
}
