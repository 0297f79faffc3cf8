// Small controls that several views use.

import { type Signal, useSignal } from "@preact/signals";
import copy from "copy-to-clipboard";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { h } from "../../common/dom";
import { replaceOptions, type WrittenOptions } from "../../figure/options";
import type { DiceMazeElement } from "../../player";
import { words } from "../session";

/** In milliseconds. */
const FEEDBACK = 2000;

/** Safari allows copying only while the click lasts, so a text that is not ready is promised to the clipboard. */
function copyText(text: string | Promise<string>): Promise<boolean> {
  // Without a format, the way that plain http allows drops a final newline.
  if (typeof text === "string") return copy(text, { format: "text/plain" });
  if (!navigator.clipboard?.write) return text.then(copyText);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]).then(() => true);
}

export function CopyButton({ label, text }: { label: string; text(): string | Promise<string> }): VNode {
  const state = useSignal<"idle" | "working" | "copied" | "notCopied">("idle");
  const run = async (): Promise<void> => {
    state.value = "working";
    const isCopied = await copyText(text()).catch(() => false);
    state.value = isCopied ? "copied" : "notCopied";
    setTimeout(() => {
      if (state.value !== "working") state.value = "idle";
    }, FEEDBACK);
  };
  return (
    <button type="button" aria-live="polite" onClick={run}>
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

export function setter<Value>(state: Signal<Value>): (value: Value) => void {
  return (value) => {
    state.value = value;
  };
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** The name of each value. */
  names: Record<Value, string>;
  state: Signal<Value>;
}

export function Choice<Value extends string>({ label, names, state }: ChoiceProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={state.value} onChange={({ currentTarget }) => setter(state)(currentTarget.value as Value)}>
        {Object.entries<string>(names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  label: string;
  /** As it is typed, so that it may be empty. */
  state: Signal<string>;
  min: number;
  max: number;
  /** Without one, the number is required. */
  placeholder?: string;
}

export function NumberField({ label, state, ...input }: NumberProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        {...input}
        required={!input.placeholder}
        value={state.value}
        onInput={({ currentTarget }) => setter(state)(currentTarget.value)}
      />
    </label>
  );
}

export function Dialog({
  title,
  close,
  children,
}: {
  title: string;
  close(): void;
  children: ComponentChildren;
}): VNode {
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

/** A player, as a post would have it. */
export function Figure({ maze, options }: { maze: string; options: WrittenOptions }): VNode {
  const player = useRef<DiceMazeElement>(null);
  useLayoutEffect(() => {
    if (player.current) replaceOptions(player.current, options);
  });
  // A new one for each change, so that it starts as a reader would find it.
  return <dice-maze key={JSON.stringify(options)} ref={player} maze={maze} />;
}
