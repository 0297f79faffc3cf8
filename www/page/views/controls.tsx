// Small controls that several views use.

import { useSignal } from "@preact/signals";
import copy from "copy-to-clipboard";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { h } from "../../common/dom";
import type { Figure } from "../../figure/figure";
import { replaceOptions } from "../../figure/options";
import { type DiceMazeElement, internalsOf } from "../../player";
import { dialog as openDialog, words } from "../session";

/** In milliseconds. */
const FEEDBACK = 2000;

/** Safari allows copying only while the click lasts, so a text that is not ready is promised to the clipboard. */
async function copyContent(content: string | Blob | Promise<string>): Promise<boolean> {
  // Without a format, the way that plain http allows drops a final newline.
  if (typeof content === "string") return copy(content, { format: "text/plain" });
  if (content instanceof Promise && !navigator.clipboard?.write) return content.then(copyContent);
  const type = content instanceof Blob ? content.type : "text/plain";
  const blob = Promise.resolve(content).then((ready) => new Blob([ready], { type }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
  return true;
}

interface CopyProps {
  label: string;
  content(): string | Blob | Promise<string>;
  isPrimary?: boolean;
}

export function CopyButton({ label, content, isPrimary }: CopyProps): VNode {
  const state = useSignal<"idle" | "working" | "copied" | "notCopied">("idle");
  const run = async (): Promise<void> => {
    state.value = "working";
    const isCopied = await copyContent(content()).catch(() => false);
    state.value = isCopied ? "copied" : "notCopied";
    setTimeout(() => {
      if (state.value !== "working") state.value = "idle";
    }, FEEDBACK);
  };
  return (
    <button type="button" class={isPrimary ? "primary" : ""} aria-live="polite" onClick={run}>
      {state.value === "idle" ? label : words.value[state.value]}
    </button>
  );
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  // The browser reads it only once the visitor has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function FileButton({ label, take }: { label: string; take(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) take(currentTarget.files[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input type="file" hidden ref={picker} onChange={chosen} />
    </>
  );
}

export function Switch({ label, isOn, set }: { label: string; isOn: boolean; set(isOn: boolean): void }): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** The name of each value. */
  names: Partial<Record<Value, string>>;
  value: Value;
  set(value: Value): void;
}

export function Choice<Value extends string>({ label, names, value, set }: ChoiceProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => set(currentTarget.value as Value)}>
        {Object.entries<string | undefined>(names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const close = (): void => {
    openDialog.value = undefined;
  };
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={close}>
      <form method="dialog" class="row">
        <h2>{title}</h2>
        <button type="submit">{words.value.close}</button>
      </form>
      {children}
    </dialog>
  );
}

/** A player, as a post would have it. A change of its figure keeps its step, unless it changes the walk. */
export function Player({ figure, element }: { figure: Figure; element?: RefObject<DiceMazeElement | null> }): VNode {
  const own = useRef<DiceMazeElement>(null);
  const player = element ?? own;
  useLayoutEffect(() => {
    if (!player.current) return;
    internalsOf(player.current).controller.undoLinks = undefined;
    replaceOptions(player.current, figure.options);
  }, [JSON.stringify(figure.options)]);
  return <dice-maze ref={player} maze={figure.maze} />;
}
