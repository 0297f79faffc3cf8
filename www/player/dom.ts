export type Child = Node | string;

/** Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return Object.assign(element, properties);
}

export function select(choices: [value: string, label: string][], choose: (value: string) => void): HTMLSelectElement {
  const element = h("select", {}, ...choices.map(([value, label]) => h("option", { value }, label)));
  element.onchange = () => choose(element.value);
  return element;
}

/** Lets the browser paint and answer input. */
export function breathe(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** UTF-8, or UTF-16 where a byte order mark says so. */
export function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob, "utf-8");
  });
}
