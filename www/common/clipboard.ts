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

/** One thing to copy, in each of its forms. A form that is not ready is promised: Safari copies only while the click lasts. */
export type Copied = Partial<Record<"text/plain" | "text/html" | "image/png", string | Blob | Promise<string>>>;

/** Says whether it worked. It does on plain http too, for text. */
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
