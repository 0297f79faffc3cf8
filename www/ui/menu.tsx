import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onDismiss } from "../common/dom";

interface MenuProps {
  text: string;
  /** What it is for, if its text does not say. */
  label?: string;
  children: ComponentChildren;
}

/** A drop-down menu of buttons and switches. It closes when one of them is used. */
export function Menu({ text, label, children }: MenuProps): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  const summary = (): HTMLElement => menu.current?.firstElementChild as HTMLElement;
  const close = (): void => setOpen(false);
  useLayoutEffect(() => (isOpen ? onDismiss(summary(), menu.current as HTMLElement, close) : undefined), [isOpen]);
  const moveFocus = (event: KeyboardEvent): void => {
    const stops = [...(menu.current?.querySelectorAll<HTMLElement>("summary, button:enabled, a, input") ?? [])];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || !isOpen) return;
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + move]?.focus();
  };
  const toggle = (event: MouseEvent): void => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  const closeAfterChoice = ({ type, target }: Event): void => {
    if (type === "click" && !(target as Element).closest("button, a")) return;
    if (menu.current?.contains(document.activeElement)) summary().focus();
    close();
  };
  return (
    <details
      class="menu"
      ref={menu}
      open={isOpen}
      onKeyDown={moveFocus}
      onClick={closeAfterChoice}
      onChange={closeAfterChoice}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
      <summary class="button" aria-label={label && `${text} ${label}`} title={label} onClick={toggle}>
        <span>{text}</span>
      </summary>
      <div>{isOpen && children}</div>
    </details>
  );
}
