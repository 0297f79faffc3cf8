// Turns Markdown's `dice-maze` fences into players.

import { fenceOption, type OptionName, writeOptions } from "./options";
import { pageParsed, textOf } from "./source";

/** The last is what Hexo writes. */
const FENCE = "pre.language-dice-maze, .language-dice-maze pre, pre > .language-dice-maze, pre > code.dice-maze";

export async function upgradeFences(): Promise<void> {
  await pageParsed();
  const upgradeAll = (): void => {
    for (const match of document.querySelectorAll(FENCE)) upgrade(match.closest("pre"));
  };
  new MutationObserver(upgradeAll).observe(document, { childList: true, characterData: true, subtree: true });
  upgradeAll();
}

function upgrade(pre: Element | null): void {
  if (!pre?.isConnected || pre.closest("dice-maze, [contenteditable]:not([contenteditable=false])")) return;
  // Highlighters put <span>s inside lines, and themes put a copy button beside the code.
  const text = textOf(pre.querySelector("code") ?? pre, (element) => element.matches("br, div, p, li, tr, .line"));
  // A framework may fill the block later; a block of lone numbers is a gutter of line numbers.
  if (/^(\s*\d+[^\S\n]*(\n|$))*\s*$/.test(text.slice(0, 200))) return;

  const lines = text.trimStart().split(/\r?\n/);
  const options = new Map<OptionName, string>();
  for (let option = fenceOption(lines[0] ?? ""); option; option = fenceOption(lines[0] ?? "")) {
    options.set(...option);
    lines.shift();
  }
  const player = document.createElement("dice-maze");
  writeOptions(player, (name) => options.get(name));
  player.textContent = lines.join("\n");
  player.style.margin = "1em 0";
  pre.replaceWith(player);
}
