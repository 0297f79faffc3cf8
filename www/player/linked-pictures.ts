// Puts a player in the place of each linked picture, as it comes near. The link is only hidden, as a fence is.

import { h } from "../common/dom";
import { startEngine } from "../engine/start";
import { fromFragment, PROSE_LINK } from "../figure/link";
import { replaceOptions } from "../figure/options";
import type { Player } from "./element";

export const FIGURE_LINK = `a[href*="${PROSE_LINK}"]`;
/** In pixels. A narrower picture has not loaded, and has no box to keep. */
const LEAST_WIDTH = 100;
/** In pixels: the most that a line of text leaves under a picture. */
const LINE_GAP = 16;

/** Each linked picture, with its player once it has come near. */
const players = new Map<Element, Promise<Player | undefined> | undefined>();
let nearness: IntersectionObserver | undefined;

/** The picture of a link that is a figure: one with a maze, and without words. */
export function pictureOf(link: Element): Element | undefined {
  const picture = link.querySelector("img, svg");
  const hasWords = link.textContent.replace(picture?.textContent ?? "", "").trim();
  const isFigure = picture && !hasWords && fromFragment((link as HTMLAnchorElement).hash).maze !== null;
  return isFigure && !link.closest("[contenteditable]") ? picture : undefined;
}

export function followLinkedPictures(): void {
  nearness ??= new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) void playerFor(target.closest("a") as Element);
    },
    { rootMargin: "25%" },
  );
  for (const link of document.querySelectorAll(FIGURE_LINK)) {
    const picture = !players.has(link) && pictureOf(link);
    if (!picture) continue;
    players.set(link, undefined);
    // The link's own box is only as high as a line of text.
    nearness.observe(picture);
  }
  for (const [link, player] of players) {
    if (link.isConnected) continue;
    players.delete(link);
    void player?.then((own) => own?.remove());
  }
}

/** Resolves to undefined if the engine cannot start. The picture then stays. */
export function playerFor(link: Element): Promise<Player | undefined> {
  const player = players.get(link) ?? replace(link as HTMLAnchorElement);
  players.set(link, player);
  return player;
}

async function replace(link: HTMLAnchorElement): Promise<Player | undefined> {
  const picture = pictureOf(link) as HTMLImageElement;
  picture.loading = "eager";
  const { options, maze } = fromFragment(link.hash);
  const player = h("dice-maze", {}, maze ?? "") as Player;
  const [fault] = await Promise.all([startEngine(), picture.decode?.().catch(() => {})]);
  if (fault || !link.parentElement) return;
  replaceOptions(player, options);
  takeBox(player, picture, link.parentElement);
  link.style.setProperty("display", "none", "important");
  link.after(player);
  return player;
}

/** The player gets the picture's size and place, so that the prose does not move. */
function takeBox({ style }: HTMLElement, picture: HTMLImageElement, parent: Element): void {
  const { width, height, bottom, x } = picture.getBoundingClientRect();
  const around = parent.getBoundingClientRect();
  if (width < LEAST_WIDTH) return;
  const gap = around.bottom - bottom;
  Object.assign(style, {
    width: `min(100%, ${width < around.width ? width : Math.max(width, picture.naturalWidth || 0)}px)`,
    aspectRatio: `${width} / ${height + (gap < LINE_GAP ? gap : 0)}`,
    minHeight: 0,
    maxHeight: "none",
    marginBlock: getComputedStyle(picture).marginBlock,
    marginInline: Math.abs(2 * (x - around.x) + width - around.width) < 2 ? "auto" : 0,
  });
}
