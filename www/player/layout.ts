// Where the parts go. The board is on the stage, with whatever fits beside it; the rest is in the panel.
// In a low player the board shrinks as far as it stays readable, and then the panel scrolls.

import type { Part } from "./parts/part";

/** In pixels. */
export const WIDE = 540;
const GAP = 14;
const PADDING = 24;
/** What is left for the panel, however low the player is: the sentence and the controls. */
const LEAST_PANEL = 100;

/** A search with its code, on a phone: the figure is no taller than this, if its board can be as low as that needs. */
const ONE_SCREEN = 540;
const LEAST_BOARD = 140;

export interface Regions {
  frame: HTMLElement;
  stage: HTMLElement;
  panel: HTMLElement;
}

/** Returns false if the parts had to be squeezed or made to scroll. */
export function arrange(regions: Regions, parts: Part[]): boolean {
  const { frame, stage, panel } = regions;
  const isWide = frame.offsetWidth >= WIDE;
  frame.classList.toggle("wide", isWide);
  frame.classList.remove("low");
  place(regions, parts, isWide);
  const fits = panel.scrollHeight <= panel.clientHeight + 1;
  if (!fits && stage.firstChild && isWide) {
    // Low and wide, as on a phone on its side: the panel goes beside the board.
    const height = frame.clientHeight;
    frame.classList.replace("wide", "low");
    place(regions, parts, false);
    Object.assign(stage.style, { height: `${height - 2 * stage.offsetTop}px`, minHeight: "" });
  }
  return fits;
}

function place({ frame, stage, panel }: Regions, parts: Part[], hasAsides: boolean): void {
  const board = parts.find((part) => part.leastWidth);
  const onStage = board ? [board] : [];
  const width = frame.clientWidth - PADDING;
  let room = width - (board?.leastWidth?.(width) ?? Infinity);
  for (const part of [...parts].sort((a, b) => (b.asideWidth ?? 0) - (a.asideWidth ?? 0))) {
    const { asideWidth = Infinity } = part;
    const fits = hasAsides && asideWidth + GAP <= room;
    if (fits) room -= asideWidth + GAP;
    if (fits) onStage.splice(1, 0, part);
    if (part !== board) part.element.style.width = fits ? `${asideWidth}px` : "";
  }
  fill(stage, onStage);
  fill(
    panel,
    parts.filter((part) => !onStage.includes(part)),
  );

  const across = panel.clientWidth;
  for (const part of parts) part.fit?.(across);

  // All sizes are read before any is set, since each change costs the next reading a new layout.
  const { usual = 0, least = 0 } = board?.surface?.heights() ?? {};
  const canvases = parts.flatMap(({ surface }) => (surface && surface !== board?.surface ? surface : []));
  const heights = canvases.map((surface) => surface.heights().usual);
  canvases.forEach(({ canvas }, place) => {
    canvas.style.height = `${heights[place]}px`;
  });
  const beside = Math.max(0, ...onStage.slice(1).map(({ element }) => element.offsetHeight));
  const most = frame.matches(".with-code:not(.wide)") ? Math.max(LEAST_BOARD, ONE_SCREEN - foldedHeight(panel)) : usual;
  stage.style.height = `${Math.max(Math.min(usual, most), beside)}px`;
  stage.style.minHeight = `${Math.max(Math.min(least, most), beside)}px`;
  const spare = frame.clientHeight - 2 * stage.offsetTop - Math.min(LEAST_PANEL, panel.scrollHeight);
  if (spare < stage.offsetHeight) stage.style.minHeight = `${Math.max(spare, frame.clientHeight * 0.6)}px`;
}

/** The panel's height with the settings folded, and without the graph, which may stand below the screen. */
function foldedHeight(panel: HTMLElement): number {
  const others = [...panel.querySelectorAll<HTMLElement>("[open] .menus, .graph")];
  return others.reduce((height, { offsetHeight }) => height - offsetHeight, panel.scrollHeight);
}

/** Does nothing if the children are right already, since a moved node loses its focus and its open menu. */
function fill(region: HTMLElement, parts: Part[]): void {
  const isInPlace =
    region.childElementCount === parts.length &&
    parts.every(({ element }, place) => region.children[place] === element);
  if (!isInPlace) region.replaceChildren(...parts.map(({ element }) => element));
}
