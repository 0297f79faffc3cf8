// Recognizes a pasted figure, in any of the forms that Share gives.

import { isFenceInfo, readFence } from "../../figure/fence";
import type { Figure } from "../../figure/figure";
import { fromFragment } from "../../figure/link";
import { writtenOptionsOf } from "../../figure/options";

const SCRIPT_TAG = /<script[^<>]*><\/script>/g;
const FENCE = /^(`{3,}|~{3,})(.*)\r?\n([\s\S]*?)\1$/;

/** A link from `dice-maze run` has an output too. */
type Pasted = Figure & { answer?: string };

function fromUrl(url: string): Pasted | undefined {
  const { maze, options, answer } = fromFragment(/^[^\s#]*(#\S*)$/.exec(url)?.[1] ?? "");
  return maze !== null || options.mode === "die"
    ? { maze: maze ?? "", options, ...(answer !== undefined && { answer }) }
    : undefined;
}

/** The figure, if the text is one of our fences, elements, frames or links, and nothing else. */
export function pastedFigure(pasted: string): Pasted | undefined {
  const text = pasted.replace(SCRIPT_TAG, "").trim();
  if (/^<(dice-maze|iframe)[\s>]/.test(text)) {
    // A parsed document runs no script and loads nothing.
    const { children } = new DOMParser().parseFromString(text, "text/html").body;
    const [tag] = children;
    if (!tag || children.length > 1) return;
    const maze = tag.getAttribute("maze") ?? tag.textContent.trimStart();
    return tag.matches("iframe") ? fromUrl(tag.getAttribute("src") ?? "") : { maze, options: writtenOptionsOf(tag) };
  }
  const [, marker = "", info = "", inside] = FENCE.exec(text) ?? [];
  if (inside === undefined) return fromUrl(text);
  return !isFenceInfo(info) || inside.includes(marker) ? undefined : readFence(inside);
}
