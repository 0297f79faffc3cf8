import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { elementOf } from "../common/dom";
import { words } from "./words";

/** The open dialog. The shell renders it. */
export const dialog = signal<VNode | undefined>(undefined);

export function openDialog(view: VNode): void {
  dialog.value = view;
}

interface DialogProps {
  title: string;
  /** Called when the visitor closes it, but not when a navigation does. */
  onClose?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const close = (): void => {
    dialog.value = undefined;
    onClose?.();
  };
  const element = useRef<HTMLDialogElement>(null);
  const messages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    // A dialog covers the page, so the page's messages move into it while it is open.
    const holder = elementOf("#messages");
    const moved = [...holder.children];
    messages.current?.append(...moved);
    return () => holder.append(...moved);
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={close}>
      <form method="dialog" class="row">
        <h2>{title}</h2>
        <button type="submit">{words.value.close}</button>
      </form>
      {children}
      <div ref={messages} />
    </dialog>
  );
}
