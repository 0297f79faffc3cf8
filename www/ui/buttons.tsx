// Buttons that copy, download or open files.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Copied, copy } from "../common/clipboard";
import { h } from "../common/dom";
import { reportFailure } from "./toast";
import { words } from "./words";

/** In milliseconds: how long a button says "Copied". */
const FEEDBACK = 2000;

interface CopyProps {
  label: string;
  /** A string is plain text. */
  content(): string | Copied;
  isPrimary?: boolean;
}

export function CopyButton({ label, content, isPrimary }: CopyProps): VNode {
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
  // The browser reads the URL only after the visitor has chosen where to save.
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
  const isBusy = useSignal(false);
  const run = async (): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    await make().then((file) => download(name, file), reportFailure);
    isBusy.value = false;
  };
  return (
    <button type="button" class={isPrimary ? "primary" : ""} aria-live="polite" onClick={run}>
      {isBusy.value ? words.value.working : label}
    </button>
  );
}

/** A hidden file input, which must stay rendered while the visitor chooses, and the function that opens it. */
export function useFilePicker(onFiles: (files: File[]) => void): { input: VNode; open(): void } {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) onFiles([...currentTarget.files]);
    currentTarget.value = "";
  };
  return {
    input: <input type="file" multiple hidden ref={picker} onChange={onChange} />,
    open: () => picker.current?.click(),
  };
}

export function FileButton({ label, onFiles }: { label: string; onFiles(files: File[]): void }): VNode {
  const { input, open } = useFilePicker(onFiles);
  return (
    <>
      <button type="button" onClick={open}>
        {label}
      </button>
      {input}
    </>
  );
}
