// The only module that uses the clipboard.

import copyBySelecting from "copy-to-clipboard";

/** Undefined where the browser or the visitor refuses. */
export async function readClipboard(): Promise<string | undefined> {
  return navigator.clipboard?.readText?.().catch(() => undefined);
}

/** Fails where there is no clipboard: on plain http, and in some frames. */
export function writeText(text: string): Promise<void> {
  return navigator.clipboard.writeText(text);
}

/** The clipboard's content, by MIME type. A value may be a promise, because Safari allows copying only during the click. */
export type Copied = Partial<Record<"text/plain" | "text/html" | "image/png", string | Blob | Promise<string>>>;

/** Returns false if it failed. Plain http has no Clipboard API, and WeChat and frames refuse it, but text can be selected. */
export async function copy(forms: Copied): Promise<boolean> {
  const entries = Object.entries(forms);
  const blobs = entries.map(async ([type, content]) => new Blob([await content], { type }));
  const write = async (): Promise<boolean> => {
    await navigator.clipboard.write([
      new ClipboardItem(Object.fromEntries(entries.map(([type], place) => [type, blobs[place] ?? ""]))),
    ]);
    return true;
  };
  const writing = write().catch(() => false);
  const [content] = await Promise.all([entries[0]?.[1], ...blobs]);
  return (
    (await writing) || (typeof content === "string" && copyBySelecting(content, { format: entries[0]?.[0] ?? "" }))
  );
}
