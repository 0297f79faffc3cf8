import { h } from "../../common/dom";
import { iconButton } from "./buttons";

/** A button, and the menu that it opens above its row. The menu stays open for one press after another. */
export function moreMenu(name: string): { button: HTMLElement; menu: HTMLElement } {
  const menu = h("div", { className: "folded", role: "group", "aria-label": name });
  let listeners: AbortController | undefined;
  const setOpen = (isOpen: boolean): void => {
    menu.hidden = !isOpen;
    button.setAttribute("aria-expanded", String(isOpen));
    listeners?.abort();
    if (!isOpen) return;
    // It lies in the frame and not in the panel, which may scroll and would cut it off.
    const frame = menu.offsetParent as HTMLElement;
    const above = button.offsetTop - (button.closest(".panel")?.scrollTop ?? 0);
    Object.assign(menu.style, { bottom: `${frame.clientHeight - above}px`, maxHeight: `${Math.max(above, 52)}px` });
    listeners = new AbortController();
    const closeOutside = (event: Event): void => {
      if (!event.composedPath().some((target) => target === menu || target === button)) setOpen(false);
    };
    const { signal } = listeners;
    addEventListener("pointerdown", closeOutside, { signal });
    frame.addEventListener("focusin", closeOutside, { signal });
  };
  const button = iconButton("more", name, () => setOpen(Boolean(menu.hidden)));
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || menu.hidden) return;
    // Or a dialog around the player would close too.
    event.preventDefault();
    setOpen(false);
    button.focus();
  };
  button.onkeydown = closeOnEscape;
  menu.onkeydown = closeOnEscape;
  setOpen(false);
  return { button, menu };
}
