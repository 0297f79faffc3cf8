// Adds a player after each `dice-maze` fence. The fence is only hidden, since a framework may own its node.

import { h } from "../common/dom";
import { readFence } from "../figure/fence";
import { replaceOptions } from "../figure/options";
import { textOf } from "./source";

/** How converters name the language on a wrapper. A bare `dice-maze` there could be the class of a whole post. */
const WRAPPER = ".language-dice-maze, .highlight-dice-maze, .highlight-source-dice-maze";
const NAMED = `:is(${WRAPPER}, .dice-maze, .lang-dice-maze, [lang=dice-maze], [data-lang=dice-maze], [data-language=dice-maze])`;
const FENCE = `pre${NAMED}, pre > ${NAMED}, :is(${WRAPPER}) pre`;

/** Elements that belong to the post's content, and never to a theme's wrapper around code. */
const CONTENT = "p,h1,h2,h3,h4,h5,h6,li,pre,table,img,canvas,video,iframe,a[href],input,dice-maze";
/** A title bar has no words, or names the language, or offers to copy. */
const TITLE_BAR = /^$|^.{0,20}(dice-maze|copy|复制).{0,20}$/i;

interface Upgraded {
  player: HTMLElement;
  text: string;
  /** The fence itself, or the box that a theme has put around it. The player stands after it. */
  box: HTMLElement;
}

const upgraded = new Map<HTMLElement, Upgraded>();

export function followFences(): void {
  const gone = new Map(upgraded);
  for (const match of document.querySelectorAll(FENCE)) {
    const pre = match.closest("pre");
    const text = pre && fenceText(pre);
    if (!pre || !text) continue;
    gone.delete(pre);
    upgrade(pre, text);
  }
  for (const [pre, { player, box }] of gone) {
    player.remove();
    for (const hidden of [pre, box]) hidden.style.removeProperty("display");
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

/** The outermost element that adds a title bar or the like to a fence, and no content. Without one, the fence itself. */
function boxOf(pre: HTMLElement, player: Element | null | undefined): HTMLElement {
  const isContent = (node: Node): boolean =>
    node instanceof Element && Boolean(node.matches(CONTENT) || node.querySelector(CONTENT));
  let box = pre;
  for (let inner = pre; inner.parentElement?.matches("div, figure"); inner = inner.parentElement) {
    const others = [...inner.parentElement.childNodes].filter(
      (node) => node !== inner && node !== player && !(node instanceof Comment),
    );
    if (others.some(isContent)) break;
    const words = others
      .map(({ textContent }) => textContent)
      .join("")
      .replace(/\s/g, "");
    if (!TITLE_BAR.test(words)) break;
    if (words || others.some((node) => node instanceof Element) || inner.parentElement.matches(WRAPPER))
      box = inner.parentElement;
  }
  return box;
}

function upgrade(pre: HTMLElement, text: string): void {
  const before = upgraded.get(pre);
  const box = boxOf(pre, before?.player);
  // A copy of the page's markup has a copy of the player too, behind a fence that is hidden already.
  if (!before && box.style.display === "none" && box.nextElementSibling?.matches("dice-maze"))
    box.nextElementSibling.remove();
  const player = before?.player ?? h("dice-maze");
  if (before?.text !== text) {
    const { options, maze, notUnderstood } = readFence(text);
    const lines = text.split("\n");
    const quoted = notUnderstood.map((line) => lines[line]?.trim()).join("\n");
    if (quoted) console.warn(`dice-maze: not understood in a fence: ${quoted}`);
    replaceOptions(player, options);
    player.textContent = maze;
    player.style.margin = "1em 0";
  }
  if (before?.box !== box) {
    before?.box.style.removeProperty("display");
    for (const hidden of [pre, box]) hidden.style.setProperty("display", "none", "important");
  }
  upgraded.set(pre, { player, text, box });
  if (box.nextElementSibling !== player) box.after(player);
}
