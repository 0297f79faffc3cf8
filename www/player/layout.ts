// Where the parts go. The board is on the stage, with whatever fits beside it; the rest is in the panel.
// In a low player the board shrinks as far as it can be read, and then the panel gives way and scrolls.

import type { Part } from "./parts/part";

/** In pixels. */
const WIDE = 540;
const GAP = 14;
const PADDING = 24;
/** What is left for the panel, however low the player is: the slider and a row of buttons. */
const LEAST_PANEL = 100;

export interface Regions {
  frame: HTMLElement;
  stage: HTMLElement;
  panel: HTMLElement;
}

export function arrange(regions: Regions, parts: Part[]): void {
  const { frame, stage, panel } = regions;
  const isWide = frame.offsetWidth >= WIDE;
  frame.classList.toggle("wide", isWide);
  frame.classList.remove("low");
  place(regions, parts, isWide);
  if (panel.scrollHeight > panel.clientHeight + 1 && stage.firstChild && isWide) {
    // Low and wide, as on a phone on its side: the panel goes beside the board.
    const height = frame.clientHeight;
    frame.classList.replace("wide", "low");
    place(regions, parts, false);
    Object.assign(stage.style, { height: `${height - 2 * stage.offsetTop}px`, minHeight: "" });
  }
  for (const { surface } of parts) surface?.measure();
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

  // All sizes are read before any is set, since each change costs the next reading a new layout.
  const { usual = 0, least = 0 } = board?.surface?.heights() ?? {};
  const canvases = parts.flatMap(({ surface }) => (surface && surface !== board?.surface ? surface : []));
  const heights = canvases.map((surface) => surface.heights().usual);
  canvases.forEach(({ canvas }, place) => {
    canvas.style.height = `${heights[place]}px`;
  });
  const beside = Math.max(0, ...onStage.slice(1).map(({ element }) => element.offsetHeight));
  stage.style.height = `${Math.max(usual, beside)}px`;
  stage.style.minHeight = `${Math.max(least, beside)}px`;
  const spare = frame.clientHeight - 2 * stage.offsetTop - Math.min(LEAST_PANEL, panel.scrollHeight);
  if (spare < stage.offsetHeight) stage.style.minHeight = `${Math.max(spare, frame.clientHeight * 0.6)}px`;
}

/** Leaves alone what is in place, since a node that is moved loses its focus and its open menu. */
function fill(region: HTMLElement, parts: Part[]): void {
  const isInPlace =
    region.childElementCount === parts.length &&
    parts.every(({ element }, place) => region.children[place] === element);
  if (!isInPlace) region.replaceChildren(...parts.map(({ element }) => element));
}
