// Puts a player beside each of Markdown's `dice-maze` fences. The fence's own node stays, for whoever made it.

import { h } from "../common/dom";
import { readFence } from "../figure/fence";
import { replaceOptions } from "../figure/options";
import { pageParsed, textOf } from "./source";

/** The last is what Hexo writes. */
const FENCE = "pre.language-dice-maze, .language-dice-maze pre, pre > .language-dice-maze, pre > code.dice-maze";

const upgraded = new Map<HTMLElement, { player: HTMLElement; text: string }>();

export async function upgradeFences(): Promise<void> {
  await pageParsed();
  const watched = { childList: true, characterData: true, subtree: true, attributeFilter: ["class"] };
  new MutationObserver(followFences).observe(document, watched);
  followFences();
}

function followFences(): void {
  const gone = new Map(upgraded);
  for (const match of document.querySelectorAll(FENCE)) {
    const pre = match.closest("pre");
    const text = pre && fenceText(pre);
    if (!pre || !text) continue;
    gone.delete(pre);
    upgrade(pre, text);
  }
  for (const [pre, { player }] of gone) {
    player.remove();
    pre.style.removeProperty("display");
    upgraded.delete(pre);
  }
}

function fenceText(pre: Element): string | undefined {
  if (pre.closest("dice-maze, [contenteditable]:not([contenteditable=false])")) return;
  // Highlighters put <span>s inside lines, and themes put a copy button beside the code.
  const text = textOf(pre.querySelector("code") ?? pre, (element) => element.matches("br, div, p, li, tr, .line"));
  // A framework may fill the block later; a block of lone numbers is a gutter of line numbers.
  return /^(\s*\d+[^\S\n]*(\n|$))*\s*$/.test(text.slice(0, 200)) ? undefined : text;
}

function upgrade(pre: HTMLElement, text: string): void {
  const before = upgraded.get(pre);
  // A copy of the page's markup has a copy of the player too, behind a fence that is hidden already.
  if (!before && pre.style.display === "none" && pre.nextElementSibling?.matches("dice-maze"))
    pre.nextElementSibling.remove();
  const player = before?.player ?? h("dice-maze");
  if (before?.text !== text) {
    const { options, maze, notUnderstood } = readFence(text);
    const lines = text.split("\n");
    const quoted = notUnderstood.map((line) => lines[line]?.trim()).join("\n");
    if (quoted) console.warn(`dice-maze: not understood in a fence: ${quoted}`);
    replaceOptions(player, options);
    player.textContent = maze;
    player.style.margin = "1em 0";
    pre.style.setProperty("display", "none", "important");
    upgraded.set(pre, { player, text });
  }
  if (pre.nextElementSibling !== player) pre.after(player);
}
