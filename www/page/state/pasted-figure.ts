// A figure that comes back in one of the forms in which it was taken.

import { readFence } from "../../figure/fence";
import type { Figure } from "../../figure/figure";
import { fromFragment } from "../../figure/link";
import { writtenOptionsOf } from "../../figure/options";

const SCRIPT_TAG = /<script[^<>]*><\/script>/g;
const FENCE = /^(`{3,}|~{3,})[ \t]*dice-maze.*\r?\n([\s\S]*?)\1\s*$/;

function fromAddress(address: string): Figure | undefined {
  const { maze, options } = fromFragment(/^\S*?(#\S*)$/.exec(address)?.[1] ?? "");
  return maze !== null || options.mode === "die" ? { maze: maze ?? "", options } : undefined;
}

/** The figure of a fence, with or without its markers, of an element, of a frame or of a link. */
export function pastedFigure(pasted: string): Figure | undefined {
  const text = pasted.replace(SCRIPT_TAG, "").trim();
  if (/^<(dice-maze|iframe)[\s>]/.test(text)) {
    // A parsed document runs no script and loads nothing.
    const { children } = new DOMParser().parseFromString(text, "text/html").body;
    const [tag] = children;
    if (!tag || children.length > 1) return;
    const maze = tag.getAttribute("maze") ?? tag.textContent.trimStart();
    return tag.matches("iframe")
      ? fromAddress(tag.getAttribute("src") ?? "")
      : { maze, options: writtenOptionsOf(tag) };
  }
  const [, marker, inside = text] = FENCE.exec(text) ?? [];
  if (inside.includes(marker ?? "```") || (!marker && inside.includes("~~~"))) return;
  const { maze, options, optionLines } = readFence(inside);
  return marker || optionLines[0]?.from === 0 ? { maze, options } : fromAddress(text);
}
