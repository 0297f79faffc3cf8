// Where a player's maze comes from.

import { readBlob } from "../common/dom";
import { type Fault, TEXT_LIMIT, TOO_BIG } from "../engine";

export interface Source {
  text: string;
  fault?: Fault | undefined;
}

/** The text inside `node`, with a line break wherever an element that `breaks` begins or ends. */
export function textOf(node: Node, breaks: (element: Element) => boolean): string {
  let text = "";
  let isBroken = false;
  const visit = (child: Node): void => {
    if (child instanceof Text && child.data) {
      text += (isBroken && /[^\n]$/.test(text.slice(-1)) && !child.data.startsWith("\n") ? "\n" : "") + child.data;
      isBroken = false;
    } else if (child instanceof Element) {
      isBroken ||= breaks(child);
      child.childNodes.forEach(visit);
      isBroken ||= breaks(child);
    }
  };
  node.childNodes.forEach(visit);
  return text;
}

/** Until the page is parsed, an element may have only some of its children. */
export async function pageParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

/** Fetches and caches the file at `src`. A failed request is not cached. */
export class Download {
  #latest: { url: string; source: Promise<Source>; request: AbortController } | undefined;

  fetch(url: string, onStart: () => void): Promise<Source> {
    if (this.#latest?.url === url) return this.#latest.source;
    this.abort();
    onStart();
    const request = new AbortController();
    const source = fetchSource(url, request.signal).catch((error: Error): Source => {
      if (!request.signal.aborted) this.#latest = undefined;
      return { text: "", fault: { kind: { code: "src-failed", reason: error.message } } };
    });
    this.#latest = { url, source, request };
    return source;
  }

  abort(): void {
    this.#latest?.request.abort();
    this.#latest = undefined;
  }
}

async function fetchSource(url: string, signal: AbortSignal): Promise<Source> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const blob = await response.blob();
  return blob.size > TEXT_LIMIT ? { text: "", fault: TOO_BIG } : { text: await readBlob(blob) };
}
