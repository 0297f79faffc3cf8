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

/** Returns false if it failed. Text can be copied on plain http too. */
export async function copy(forms: Copied): Promise<boolean> {
  const entries = Object.entries(forms);
  if (!navigator.clipboard?.write) {
    const [format = "", content] = entries[0] ?? [];
    return !(content instanceof Blob) && copyBySelecting((await content) ?? "", { format });
  }
  const blobs = entries.map(([type, content]): [string, Promise<Blob>] => [
    type,
    Promise.resolve(content).then((ready) => new Blob([ready], { type })),
  ]);
  const written = navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  await Promise.all([written, ...blobs.map(([, blob]) => blob)]);
  return true;
}
