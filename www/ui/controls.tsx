// Small controls that several views use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Copied, copy } from "../common/clipboard";
import { h } from "../common/dom";
import { read } from "../engine";
import type { Figure } from "../figure/figure";
import { optionsOf } from "../figure/options";
import type { Player as PlayerElement } from "../player";
import { covered } from "../shell/board/viewer";
import { elementOf } from "../shell/header/header";
import { useTools } from "../shell/tools";
import type { Job } from "./job";

/** In milliseconds. */
const FEEDBACK = 2000;

interface CopyProps {
  label: string;
  /** A string is plain text. */
  content(): string | Copied;
  isPrimary?: boolean;
}

export function CopyButton({ label, content, isPrimary }: CopyProps): VNode {
  const { words } = useTools();
  const state = useSignal<"idle" | "working" | "copied" | "notCopied">("idle");
  const run = async (): Promise<void> => {
    state.value = "working";
    const copied = content();
    const isCopied = await copy(typeof copied === "string" ? { "text/plain": copied } : copied).catch(() => false);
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

interface DownloadProps {
  label: string;
  name: string;
  make(): Promise<Blob>;
  isPrimary?: boolean;
}

/** For a file that takes a while to make, or may fail. */
export function DownloadButton({ label, name, make, isPrimary }: DownloadProps): VNode {
  const { page, words } = useTools();
  const isBusy = useSignal(false);
  const run = async (): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    await make().then(
      (file) => download(name, file),
      (error: Error) => page.reportFailure(error),
    );
    isBusy.value = false;
  };
  return (
    <button type="button" class={isPrimary ? "primary" : ""} aria-live="polite" onClick={run}>
      {isBusy.value ? words.value.working : label}
    </button>
  );
}

export function FileButton({ label, take }: { label: string; take(files: File[]): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) take([...currentTarget.files]);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input type="file" multiple hidden ref={picker} onChange={chosen} />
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

interface MenuProps {
  text: string;
  /** What it is for, if its text does not say. */
  label?: string;
  children: ComponentChildren;
}

/** A button that unfolds others. Nothing happens until one of those is pressed, and then it folds again. */
export function Menu({ text, label, children }: MenuProps): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const isOpen = useSignal(false);
  const close = (): void => menu.current?.removeAttribute("open");
  useEffect(() => {
    const listeners = new AbortController();
    const closeOutside = (event: Event): unknown =>
      event.composedPath().includes(menu.current as EventTarget) || close();
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeOutside, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  const press = (event: KeyboardEvent): void => {
    const stops = [...(menu.current?.querySelectorAll<HTMLElement>("summary, button:enabled, a") ?? [])];
    const move = { ArrowDown: 1, ArrowUp: -1, Escape: 0 }[event.key];
    if (move === undefined || !menu.current?.open) return;
    event.preventDefault();
    if (!move) close();
    stops[move && stops.indexOf(event.target as HTMLElement) + move]?.focus();
  };
  const toggled = (): void => {
    isOpen.value = Boolean(menu.current?.open);
  };
  const chosen = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest("button, a")) return;
    if (menu.current?.contains(document.activeElement)) menu.current.querySelector("summary")?.focus();
    close();
  };
  return (
    <details class="menu" ref={menu} onKeyDown={press} onToggle={toggled} onClick={chosen}>
      <summary class="button" aria-label={label && `${text} ${label}`} title={label}>
        <span>{text}</span>
      </summary>
      <div>{isOpen.value && children}</div>
    </details>
  );
}

export function JobProgress({ job, label, cancel }: { job: Job; label: string; cancel?(): void }): VNode | null {
  const { words } = useTools();
  if (job.progress.value === undefined) return null;
  return (
    <span class="row start">
      <progress value={job.progress.value} aria-label={label} />
      <button type="button" onClick={cancel ?? (() => job.cancel())}>
        {words.value.cancel}
      </button>
    </span>
  );
}

interface DialogProps {
  title: string;
  /** Hears that the visitor has closed it. */
  closed?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, closed, children }: DialogProps): VNode {
  const { dialog: openDialog, words } = useTools();
  const close = (): void => {
    openDialog.value = undefined;
    closed?.();
  };
  const dialog = useRef<HTMLDialogElement>(null);
  const messages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A dialog covers the page, so the page's messages move into it while it is open.
    const holder = elementOf("#messages");
    const moved = [...holder.children];
    messages.current?.append(...moved);
    return () => holder.append(...moved);
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={close}>
      <form method="dialog" class="row">
        <h2>{title}</h2>
        <button type="submit">{words.value.close}</button>
      </form>
      {children}
      <div ref={messages} />
    </dialog>
  );
}

/** A player, as a post would have it. A change of its figure keeps its step, unless it changes the walk. */
export function Player({ figure, element }: { figure: Figure; element?: RefObject<PlayerElement | null> }): VNode {
  const { games, words } = useTools().page;
  const own = useRef<PlayerElement>(null);
  const player = element ?? own;
  const { mode, index } = optionsOf(figure.options);
  const board = useMemo(() => read(figure.maze, index - 1).board ?? undefined, [figure.maze, index]);
  const hidden = (mode === "watch" || mode === "search") && games.hidesSolution(board) ? board : undefined;
  const options = hidden ? { ...covered(hidden, figure.options), index: `${index}` } : figure.options;
  useLayoutEffect(() => player.current?.setFigure(options), [JSON.stringify(options)]);
  return (
    <>
      <dice-maze ref={player} maze={figure.maze} />
      {hidden && (
        <p class="cover">
          <button type="button" class="primary" onClick={() => games.change(hidden, { hidesSolution: false })}>
            {words.value.showSolution}
          </button>
        </p>
      )}
    </>
  );
}
