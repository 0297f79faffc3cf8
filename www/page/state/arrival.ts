// What to make of a text that is pasted outside any box, or comes as a file.

import { read } from "../../engine";

export type Arrival = "mazes" | "too-big" | "not-text" | "no-maze";

/** A header alone has so many numbers. With fewer, a fault is no faulty maze but a sentence. */
const HEADER = /(\p{N}\P{N}+){5}\p{N}/u;
const OPENING = 20_000;

export function isText(text: string): boolean {
  return !text.includes("\0");
}

export function sort(text: string): Arrival {
  const { count, fault } = read(text);
  if (fault?.kind.code === "text-too-big") return "too-big";
  if (count) return "mazes";
  if (!isText(text)) return "not-text";
  return fault?.kind.code !== "no-maze" && HEADER.test(text.slice(0, OPENING)) ? "mazes" : "no-maze";
}

export function isPost(name: string, text: string): boolean {
  return /(```|~~~)[ \t]*dice-maze/.test(text) || (/\.(md|mdx|markdown)$/i.test(name) && !read(text).count);
}
