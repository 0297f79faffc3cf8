// Where a player's maze comes from.

import { type Puzzle, readMazes, startEngine, TEXT_LIMIT } from "../engine";
import { type Trouble, tooBig } from "../engine/fault";
import { readText } from "./dom";

export interface Loaded {
  text: string;
  trouble?: Trouble | undefined;
}

/** The text inside `node`, with a line break wherever an element that `breaks` begins or ends. */
export function textOf(node: Node, breaks: (element: Element) => boolean): string {
  let [text, isBroken] = ["", false];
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

export async function fetchText(url: string): Promise<Loaded> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const blob = await response.blob();
    return blob.size > TEXT_LIMIT ? { text: "", trouble: tooBig(TEXT_LIMIT) } : { text: await readText(blob) };
  } catch (error) {
    return { text: "", trouble: { problem: { code: "src-failed", reason: (error as Error).message } } };
  }
}

/** Starts the engine, or says why the page will not have it. */
export function engineTrouble(): Promise<Trouble | undefined> {
  return startEngine().then(
    () => undefined,
    () => ({ problem: { code: "wasm-blocked" } }),
  );
}

/** Maze number `index` if it is good, and the first fault in the text if there is one. */
export function pick(text: string, index: number): { puzzle?: Puzzle | undefined; trouble?: Trouble | undefined } {
  const mazes = readMazes(text);
  const [count, complaint] = [mazes.count(), mazes.complaint()];
  const puzzle = index <= count ? mazes.puzzle(index - 1) : undefined;
  mazes.free();
  return { puzzle, trouble: complaint ?? (puzzle ? undefined : { problem: { code: "no-such-maze", index, count } }) };
}
