import { h, onDismiss } from "../../common/dom";
import { iconButton } from "./buttons";

/** A button, and the menu that it opens above its row. The menu stays open for one press after another. */
export function moreMenu(name: string): { button: HTMLElement; menu: HTMLElement } {
  const menu = h("div", { className: "folded", role: "group", "aria-label": name });
  let stopListening: (() => void) | undefined;
  const setOpen = (isOpen: boolean): void => {
    menu.hidden = !isOpen;
    button.setAttribute("aria-expanded", String(isOpen));
    stopListening?.();
    if (!isOpen) return;
    // The menu is positioned in the frame, because the panel may scroll and would clip it.
    const frame = menu.offsetParent as HTMLElement;
    const above = button.offsetTop - (button.closest(".panel")?.scrollTop ?? 0);
    Object.assign(menu.style, { bottom: `${frame.clientHeight - above}px`, maxHeight: `${Math.max(above, 52)}px` });
    stopListening = onDismiss(button, menu, () => setOpen(false));
  };
  const button = iconButton("more", name, () => setOpen(Boolean(menu.hidden)));
  setOpen(false);
  return { button, menu };
}
